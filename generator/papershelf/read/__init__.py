"""Source files to records.

`sources.read_sources` is the entry: it finds the files (`folders`) and calls `sources.read_file` on each.
There a reader of `formats` cuts the text into rows, `columns` says what each cell holds, `deciding` marks the
rows that may not be published, and `records` turns rows into records, with `values` reading single cells.
"""
