title: Crafts reading group
description: What we read about kilns, reefs and looms.
introduction: Read **slowly**, then see [about](about.html).
footer: Kept by the [reading group](about.html).
language: en
sources: [sources/papers.bib, sources/table.csv, sources/abstracts.txt]
output: public
base_url: https://example.org/crafts/
metadata: [titles.bib]
curation: corrections.yaml
vocabulary: topics.yaml
columns:
  Kurzfassung: abstract
include_rejected: true
macros:
  RR: \mathbb{R}
logo: logo.svg
accent: "#1f5fa8"
navigation:
  - {title: About, url: about.html}
  - {title: Write to us, url: "mailto:group@example.org"}
pages: pages
static: static
css: [extra.css]
templates: theme
