format: 1
papers:
  - id: marin2024
    tags: [Ceramics, Glazes, Has code]
    links:
      code: https://example.org/thin-glazes
      pdf: pdf/kiln.pdf
    note: |
      Read **section 3** first.
    day: 14
    collection: Spring list
  - id: Kiln1Net2
    tags: Ceramics, Prediction
  - starts: An embargoed recipe
    hide: true
  - id: 0123456789ab
    starts: Basket makers soak willow rods before they weave them
    title: Soaking Willow for $n$ Days
    abstract: Five days of soaking are enough for willow rods of every thickness.
    authors: [Wil Osier, "Van Oolen, Mieke", {family: The Basket Society}]
    tags: [Weaving]
    year: 2021
    month: 6
    doi: https://doi.org/10.1000/willow
    arxiv: "2106.00002"
    openreview: Will0wRod
    venue: Basketry Letters
    volume: "4"
    issue: "2"
    pages: 7-9
    publisher: Withy House
    decision: Spotlight
    type: article-journal
