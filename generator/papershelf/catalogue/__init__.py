"""Records -> one entry for each paper: identity, duplicates, curation and addresses."""
