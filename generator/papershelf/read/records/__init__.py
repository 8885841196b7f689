"""Rows of any format to records.

`normalise` goes through a file's rows, `paper` makes the record of one, and the others each read one part.
"""
