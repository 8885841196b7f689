"""Each paper's id, and the memory by which addresses outlast edits."""
