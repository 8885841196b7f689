"""From a `Page` to its HTML: the templates, and what spares a build from rendering a page again."""
