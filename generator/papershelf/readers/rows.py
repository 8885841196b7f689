"""Former names of the types in `papershelf.reader`."""

from papershelf.reader import Row, quoted
from papershelf.reader import SourceFile as Ledger

__all__ = ["Ledger", "Row", "quoted"]
