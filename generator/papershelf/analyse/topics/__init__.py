"""Each paper's tags: from a vocabulary, from the source's keywords and headings, and from the text."""
