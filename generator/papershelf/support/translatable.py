"""Marks a string that readers will see, where it is written before the site's language is known."""


def translatable(text: str) -> str:
    """The text itself. `make messages` collects it, and the page that shows it translates it."""
    return text
