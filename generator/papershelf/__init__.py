"""Turn a pile of abstracts, or any bibliography, into a static paper catalogue."""
