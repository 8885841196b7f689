remove: [Position paper]
areas:
  Ceramics:
    Glazes:
      aliases: glazing
      strong: celadon, ash glaze
      medium: crazing, vitrif*
      except: glaze over
facets:
  Has video:
    link: video
