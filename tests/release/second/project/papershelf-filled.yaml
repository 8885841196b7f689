# What `papershelf fill` found. Every build reads this file, so commit it.
# It adds no papers, and what a source says wins over it. Delete an entry to have it looked up again.

- title: Kiln Schedules for Glaze 2301.00007
  key: '2301.00007'
  links:
    pdf: https://arxiv.org/pdf/2301.00007v2
  abstract: We fire glaze 2301.00007 at $T^2$ degrees & find that it cracks less when it cools slowly.
