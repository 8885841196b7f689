"""Papers as people list them in a README.

`blocks` cuts the text up, `entry` reads one block with the help of `titles` and `links`, and `reader` decides
which entries are papers and gives them what their `headings` say.
"""
