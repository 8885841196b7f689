# Every setting is optional. Paths start at this file's folder.
# To use one below, remove the "# " before it.

# title: My papers
# description: One line under the title.

## Markdown, shown on the home page and at the foot of every page.
# introduction: |
#   What we read this year, **by topic**.
# footer: Kept by our reading group.
# language: en

## Files or folders: plain abstracts, BibTeX, RIS, CSL-JSON, CSV, xlsx, JSON, YAML and more.
## `papershelf check` shows what was read from each.
# sources:
#   - seeds

## What `papershelf sync` fetches: zotero, orcid, openalex, or a query for arxiv or pubmed.
# follow:
#   - orcid: 0000-0002-1825-0097

## Show each paper's reference in a CSL style. Needs the extra papershelf[styles], which the workflow installs.
# citation_style: apa

## The order of the lists, and a field to group them by, such as year or type.
# sort: newest
# group: year

## Where the programme takes place.
# timezone: Europe/Vienna

## Readers can keep the whole site on their device.
# offline: true

## Also write a redirect at each address that a paper might have had, for a host that shows no 404.html.
# redirects: all

## Where `papershelf build` puts the site.
# output: site

## The published address. The GitHub Pages workflow sets this by itself.
# base_url: https://example.org/papers/

## The site as last published, whose addresses a build keeps alive. The workflow sets this too.
# previous: https://example.org/papers/

## Bibliographies in which bare abstracts find their titles and authors. They add no papers.
# metadata:
#   - conference.bib

## Columns that papershelf does not know, and the field that each holds.
# columns:
#   Kurzfassung: abstract

## Further columns to publish.
# fields:
#   institution: {from: institutions, type: list, filter: true}

## A paper is published only if each column named here holds one of its values.
# publish:
#   Decision: [Accept, Oral]

## Also publish papers that a source marks as rejected or withdrawn.
# include_rejected: false

## Your own TeX commands.
# macros:
#   risk: \mathcal{R}

## Your corrections, and your own topics. Files with these two names are found without being listed.
# curation: curation.yaml
# vocabulary: vocabulary.yaml

## The look.
# logo: logo.svg
# accent: "#1f5fa8"
# css:
#   - extra.css

## Folders: Markdown pages (about.md becomes about.html), files copied as they are (PDFs, CNAME),
## and templates that replace or extend papershelf's.
# pages: pages
# static: static
# templates: templates

## Two filters to cross in the evidence matrix.
# matrix: {rows: tag, columns: year}

## Lists to put into another site.
# embed:
#   recent: {sort: newest, limit: 5}

## Python modules that add formats, fields or files.
# plugins: []

## More links in the header.
# navigation:
#   About: about.html
#   Our lab: https://example.org/
