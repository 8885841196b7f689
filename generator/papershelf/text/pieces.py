"""The pieces that source text is parsed into. They form a flat list, so deep nesting needs no recursion."""

from dataclasses import dataclass
from enum import Enum


@dataclass(frozen=True, slots=True, eq=False)
class Style:
    tag: str
    """Its HTML element."""
    command: str
    """Its TeX command."""
    attributes: str = ""
    url: str = ""


EMPHASIS = Style("em", "emph")
BOLD = Style("strong", "textbf")
UNDERLINE = Style("u", "underline")
CODE = Style("code", "texttt")
SMALL_CAPS = Style("span", "textsc", ' style="font-variant:small-caps"')
SUBSCRIPT = Style("sub", "textsubscript")
SUPERSCRIPT = Style("sup", "textsuperscript")


@dataclass(frozen=True, slots=True)
class Start:
    style: Style


@dataclass(frozen=True, slots=True)
class End:
    style: Style


@dataclass(frozen=True, slots=True)
class Formula:
    html: str
    text: str
    tex: str
    """Its source, without the delimiters."""
    display: bool = False


@dataclass(frozen=True, slots=True)
class Problem:
    message: str


class Break(Enum):
    PARAGRAPH = "paragraph"
    BULLET = "bullet"


Piece = str | Start | End | Formula | Problem | Break
"""A string is plain text. Styles may overlap, and need not end."""


def styled(style: Style, *pieces: Piece) -> list[Piece]:
    return [Start(style), *pieces, End(style)]
