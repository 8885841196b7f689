title: Kiln Days 2026
description: Papers on firing, glazing and weaving.
introduction: See [the venue](venue.html).
footer: Kept by the programme chairs.
sources: [sources/papers.csv, sources/programme.csv, sources/lab.bib, sources/notes.colons]
base_url: https://example.org/days/
timezone: Asia/Seoul
columns:
  Zusammenfassung: abstract
fields:
  method: {filter: true, pages: true}
  institution: {from: [institutions, aff], type: list, filter: true}
  citations: {type: number, sort: true, card: true}
  blinded: {type: flag, filter: true}
  venue: {pages: true}
plugins: [kiln_plugin]
sort: newest
group: year
embed:
  quast: {author: Ada Quast, group: none}
  recent: {year: 2026.., limit: 2, sort: title}
pages: pages
static: static
templates: theme
offline: true
