"""Text as people type it: abstracts, titles and references."""
