"""Record -> Entry: from what the sources say to one entry for each paper that may be published.

`gather.gather` is the whole stage. It merges `duplicates`, gives each paper its `addresses`, adds `metadata`
and the `curation`, and passes the result through the `gate`. All of them find papers through `matching`.
`match` is the command that keeps metadata in the curator's file.
"""
