"""`papershelf add` and `papershelf fill`, which look papers up on the web and keep the answers in files."""
