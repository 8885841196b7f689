"""Search inside the PDFs that the site publishes, with an index apart from the papers' own.

`text.read_pdf` takes one file's text, and `index.pdf_index` makes the files that scripts/pdfs/ loads.
"""
