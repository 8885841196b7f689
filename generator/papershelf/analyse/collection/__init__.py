"""The one model of the collection: its words, the terms that papers share, and a vector for each paper."""
