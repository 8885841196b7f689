"""Entries -> Catalogue: all that is worked out from the papers' text.

1. `descriptions.describe_each` renders each paper alone, with its headline and key sentence.
2. `analysis.analyse` compares the papers, for topics, related papers, the map and search's vectors.
3. `catalogue.make_catalogue` puts both results together.
"""
