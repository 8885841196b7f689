"""Makes one paper of the records that describe it.

`grouping` decides which records belong together, `combining` makes one record of them, and `messages` tells
the user. `merging` offers the result as papers, and joins those that the curator or new facts show to be one.
"""
