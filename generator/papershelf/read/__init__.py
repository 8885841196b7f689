"""Source files -> records, through one normaliser."""
