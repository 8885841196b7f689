remove: [Finance]
areas:
  Crafts:
    Ceramics:
      aliases: pottery
      strong: kiln, porcelain
      medium: crazing, vitrif*
      weak: slip
      except: slip fault
    Weaving:
      strong: loom, weaving, warp yarn
  Nature:
    Reefs:
      strong: coral, reef
facets:
  Has data:
    link: data
