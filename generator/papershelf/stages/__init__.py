"""The steps of a build that join several layers, with their caching and their workers."""
