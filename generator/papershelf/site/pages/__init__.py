"""Which pages a site has, and what the template of each receives. Each module gives `Page` values."""
