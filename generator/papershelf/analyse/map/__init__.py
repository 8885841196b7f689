"""The map: where each paper lies, and what the regions are called."""
