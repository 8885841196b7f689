"""Part of the catalogue stage."""
