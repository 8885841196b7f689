"""The former home of `papershelf.textfile`."""

from papershelf.textfile import read_bytes, read_text

__all__ = ["read_bytes", "read_text"]
