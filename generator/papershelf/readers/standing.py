from papershelf.readers.cleaning import is_yes

__all__ = ["is_yes"]
