"""Formats with one tagged field a line, such as RIS and MEDLINE."""
