"""The lines and paragraphs of typed text, and which line breaks only come from wrapping."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

WIDEST_WRAP = 250
BULLET = re.compile(r"^(?:[-*•]|\d{1,4}[.)]|\[\d{1,4}\]|\(\d{1,3}\)|Paper #?\d{1,5}[:.]) +")

_RULE = re.compile(
    r"[-=_*~#]{3,}|(?:Paper|Record|Entry|Submission) #?\d+:?|[\s\u200b\ufeff\x00-\x1f]*"
    r"|\\\\(?: \( \S+ ?, +\d+kb\))?"  # The rules of arXiv's daily mail.
)
_SENTENCE_END = re.compile(r"[.!?。！？…][\"'”’)\]}*_$]{0,4}$")
_BROKEN_AT_DASH = re.compile(r"[^\s-](?:-{1,3}|[–—])$")
_STARTS_AT_DASH = re.compile(r"(?:---?|—)\w")
_AFTER_OPEN_HYPHEN = re.compile(r"(?:and|or|to|nor|versus|vs\.?|and/or),? ")
_UNSPACED = re.compile("[\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]{2}")


class Line(NamedTuple):
    number: int
    text: str


Paragraph = list[Line]


def paragraphs(text: str) -> list[Paragraph]:
    """The runs of lines between blank lines, rules and counters such as "Paper 2"."""
    text = unicodedata.normalize("NFC", text)  # An accent apart from its letter would end a name.
    lines = (Line(number, line.strip()) for number, line in enumerate(text.split("\n"), 1))
    runs = groupby(lines, key=lambda line: _RULE.fullmatch(line.text) is None)
    return [list(run) for has_text, run in runs if has_text]


def wrap_width(lines: Sequence[Line]) -> int:
    """The width that the lines were wrapped to, going by those that break in mid-sentence. 0 if none does."""
    lengths = sorted(
        len(line.text)
        for line, following in pairwise(lines)
        if following.number == line.number + 1 and _breaks_in_sentence(line.text, following.text)
    )
    return lengths[len(lengths) * 19 // 20] if lengths else 0


def _breaks_in_sentence(line: str, following: str) -> bool:
    if _UNSPACED.fullmatch(line[-1] + following[0]):
        return "。" in line[:-1] and not ends_sentence(line) and len(line) <= WIDEST_WRAP
    starts_with_word = re.match(r"[a-zà-ÿа-я]+[ ,.]", following)
    return bool(starts_with_word) and " " in line and len(line) <= WIDEST_WRAP


def room_left(line: str, following: str, width: int) -> int:
    """The room that would be left on `line` if the next word were put there. Wrapping leaves less than 0."""
    word = following.split(maxsplit=1)[0]
    return width - len(line) - 1 - (1 if _UNSPACED.match(word) else len(word))


def is_hard_break(line: str, following: str, width: int) -> bool:
    """Whether someone ended the line: the next word would have fitted, or the line was never wrapped."""
    return room_left(line, following, width) >= 0 or len(line) > width + 3


def ends_sentence(text: str) -> bool:
    return bool(_SENTENCE_END.search(text[-5:])) or "://" in text.rpartition(" ")[2]


def cut(lines: Paragraph, starts: Sequence[bool]) -> list[Paragraph]:
    """The lines in parts. `starts` says of each but the first whether it starts one."""
    parts = [[lines[0]]]
    for line, starts_part in zip(lines[1:], starts, strict=True):
        if starts_part:
            parts.append([])
        parts[-1].append(line)
    return parts


def joined(lines: Sequence[Line]) -> str:
    """The lines as one text, unwrapped."""
    return unwrap([line.text for line in lines if line.text])


def unwrap(lines: Sequence[str]) -> str:
    """Wrapped lines as one. A line that broke at a hyphen, or within Chinese, gains no space."""
    pieces = list(lines[:1])
    pieces += [line if _touch(before, line) else f" {line}" for before, line in pairwise(lines)]
    return "".join(pieces)


def _touch(before: str, line: str) -> bool:
    if _BROKEN_AT_DASH.search(before[-4:]):
        return not _AFTER_OPEN_HYPHEN.match(line)
    if _STARTS_AT_DASH.match(line):
        return before[-1:].isalnum()
    return _UNSPACED.fullmatch(before[-1:] + line[:1]) is not None
