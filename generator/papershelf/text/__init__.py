"""Source text to RichText."""

from papershelf.text.richtext import RichText

__all__ = ["RichText"]
