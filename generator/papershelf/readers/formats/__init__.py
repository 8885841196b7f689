"""One reader for each format. Each turns a file into rows, and knows nothing of records."""
