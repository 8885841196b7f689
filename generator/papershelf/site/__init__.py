"""Catalogue -> pages and data files. Nothing here writes to disk."""
