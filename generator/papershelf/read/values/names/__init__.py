"""People's names: a list of them, the parts of one, the marks after one, and bylines in running text."""
