"""The parser's place in the source text, with what it has read so far and what is still open."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from papershelf.text.pieces import End, Piece, Start, Style


@dataclass(slots=True)
class Cursor:
    source: str
    read_inner: Callable[[str], list[Piece]]
    """Reads a text inside this one, such as a link's label."""
    position: int = 0
    pieces: list[Piece] = field(default_factory=list)
    groups: list[list[Piece]] = field(default_factory=lambda: [[]])
    """For the whole text and each open brace, the pieces that end it."""
    openers: dict[str, tuple[int, Style | None]] = field(default_factory=dict)
    """For each `**` or `<em>` that waits for its partner: its place in `pieces`, and its style."""
    quotes: set[str] = field(default_factory=set)
    """The TeX quotation marks that are open."""
    lists: list[int | None] = field(default_factory=list)
    """For each open TeX list, the last item's number, or None if it has bullets."""

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        """Move past `pattern` if it comes next."""
        match = pattern.match(self.source, self.position)
        if match:
            self.position = match.end()
        return match

    def add(self, *pieces: Piece) -> None:
        self.pieces += pieces

    def at(self, index: int) -> str:
        """Give the character at `index`, or a space if that is outside the text."""
        return self.source[index] if 0 <= index < len(self.source) else " "

    def open_mark(self, key: str, written: str, style: Style | None) -> None:
        """Add a mark that stays as it was written unless `close_mark` follows."""
        self.openers[key] = (len(self.pieces), style)
        self.add(written)

    def close_mark(self, key: str) -> None:
        index, style = self.openers.pop(key)
        self.pieces[index] = Start(style) if style else ""
        self.add(End(style) if style else "")
