"""Turns any format's rows into records. `normalise` does it, and each other module reads one part."""
