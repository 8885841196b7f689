"""The curator's Markdown pages, static files and styles: finding them, and choosing those to publish."""
