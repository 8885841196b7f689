"""The parser for titles and abstracts, which mix TeX, Markdown and HTML even within one sentence."""
