# Papers that `papershelf add` found. Every build reads this file, so commit it.
# You may correct or delete entries. New ones go at the end.

- title: Kiln schedules for glaze 10.5555/added
  authors: [Ada Okafor]
  editors: [Bo Li]
  doi: 10.5555/ADDED
  type: article-journal
  venue: Journal of Kilns
  year: 2021
  month: 8
  day: 14
  volume: '7'
  pages: 10–19
  abstract: We fire glaze 10.5555/added at $T^2$ degrees &amp; find that it cracks less when it cools
    slowly.

- title: Kiln schedules for glaze 2401.00001
  authors: [Zoë van der Quast, Ada Okafor]
  type: article
  venue: arXiv
  year: 2024
  month: 1
  day: 2
  arxiv: '2401.00001'
  links:
    pdf: https://arxiv.org/pdf/2401.00001v2
  abstract: We fire glaze 2401.00001 at $T^2$ degrees & find that it cracks less when it cools slowly.

- title: Kiln schedules for glaze 23000001.
  authors: [Inês Costa]
  venue: Kiln medicine
  year: 2013
  doi: 10.5555/pm23000001
  pmid: '23000001'
  links:
    paper: https://pubmed.ncbi.nlm.nih.gov/23000001/
  abstract: We fire glaze 23000001 at $T^2$ degrees & find that it cracks less when it cools slowly.
