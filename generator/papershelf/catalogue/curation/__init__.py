"""The curator's file, which has the last word on every paper.

`instructions` reads it, with `values` for the single values. `targets` finds each entry's paper, `applying`
carries the entries out, and `hiding` makes sure that what was hidden stays so. `people` applies the
profiles of authors, and `appending` adds entries to the file.
"""
