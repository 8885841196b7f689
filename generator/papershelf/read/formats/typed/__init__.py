"""Text as people type it: abstracts, titles and references.

`paragraphs` finds the lines and undoes their wrapping, `parts` says which are titles, bylines, labels and
prose, and `reader` puts those together as papers.
"""
