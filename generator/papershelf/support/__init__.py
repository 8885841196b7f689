"""Plumbing that knows nothing about papers: messages, limits, digests, files, the cache and workers."""
