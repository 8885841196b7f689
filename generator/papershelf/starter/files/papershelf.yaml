# Every setting is optional. Paths start at this file's folder.
# To use one below, remove the "# " before it.

title: My papers
description: A searchable catalogue of papers.

## Markdown, shown on the home page and at the foot of every page.
# introduction: |
#   What we read this year, **by topic**.
# footer: Kept by our reading group.
# language: en

## Files or folders: plain abstracts, BibTeX, RIS, CSL-JSON, CSV, xlsx, JSON, YAML and more.
## `papershelf check` shows what was read from each.
sources:
  - seeds

## Where `papershelf build` puts the site.
# output: site

## The published address. The GitHub Pages workflow sets this by itself.
# base_url: https://example.org/papers/

## Bibliographies in which bare abstracts find their titles and authors. They add no papers.
# metadata:
#   - conference.bib

## Columns that papershelf does not know, and the field that each holds.
# columns:
#   Kurzfassung: abstract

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

## More links in the header.
# navigation:
#   About: about.html
#   Our lab: https://example.org/
