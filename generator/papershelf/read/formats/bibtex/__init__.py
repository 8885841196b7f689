"""BibTeX and BibLaTeX. `syntax` parses the text, and `reader` expands macros and crossrefs into rows."""
