"""TeX formulas: where they start and end, their macros, their MathML and their plain text."""
