"""The search index. This is the only package that knows Pagefind."""
