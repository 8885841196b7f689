"""The commands beside `build` and `check`, and how the terminal shows what they do."""
