"""BibTeX's syntax. bibtexparser splits what is well formed; the rest is mended here, not dropped."""

import logging
import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from bibtexparser import model
from bibtexparser.splitter import Splitter

# It logs each broken entry, which we report ourselves.
logging.getLogger("bibtexparser").addHandler(logging.NullHandler())


class Part(NamedTuple):
    """One of the pieces of a value that `#` joins."""

    text: str
    is_macro: bool = False


class Block(NamedTuple):
    line: int
    kind: str
    key: str
    fields: Sequence[tuple[str, Sequence[Part]]]
    fault: str = ""
    """What had to be mended."""


_START = re.compile(r"[ \t]*@[ \t]*([A-Za-z]+)\s{0,20}[{(]")
_BEFORE_START = re.compile(rf"\n(?={_START.pattern})")
_COMMENTED_OUT = re.compile(
    r"\n[ \t]*%+[ \t]*(?:@\w+[ \t]*[{(]|[\w-]+[ \t]*=[ \t]*[{\"\w]|\},?$).*", re.MULTILINE
)
DISABLED = "disabled"
"""The kind of an entry switched off by its first line alone: `%article{`, `%@article{` or `article{`."""
_DISABLED = re.compile(
    r"\n[ \t]*+(?:%++[ \t]*+@?[A-Za-z]++|(?i:article|book|in(?:book|collection|proceedings)|misc|techreport))"
    r"[ \t]*+\{(?=[^\s,{}]*+,[ \t]*+\n[ \t]*+[\w-]++[ \t]*+=)"
)
_KEY = re.compile(r"\s*+([^\s,={}\"]*+(?: [^\s,={}\"]++)*?)\s*+(?:,|(?=[})]|[\w-]{1,40}\s{0,40}=))")
# Scopus numbers the fields that it repeats: `funding_text 1`.
_NAME = r"[A-Za-z][\w:+.-]{0,60}(?:[ \xa0]\d{1,3})?"
_WHOLE_NAME = re.compile(_NAME)
_FIELD = re.compile(rf"({_NAME})\s*+=\s*+")
_FIELD_ON_NEW_LINE = re.compile(
    rf"\n[ \t]*+{_NAME}[ \t]*+=[ \t]*+(?:[{{\"]|\w++[ \t]*+(?:,|$))", re.MULTILINE
)
_LOOSE_FIELD = re.compile(rf"(?<![\w:+.-]){_NAME}\s{{0,40}}=\s{{0,40}}[{{\"]")
_FIELD_AFTER_COMMA = re.compile(rf",\s{{0,40}}{_LOOSE_FIELD.pattern}")
_ENDS_AS_ENTRY = re.compile(r"\}(?:,\s*+|[ \t]*+\n\s*+)\}\s*+\Z")
_GAP = re.compile(r"(?:[\s,]|%[^\n]*+)*+")
_JOIN = re.compile(r"\s*+#\s*+")
_BARE = re.compile(r"[^\s,{}\"#=)]+")
_MARK = re.compile(r"[\\{}\"](?:(?<=\\).)?", re.DOTALL)
_ANY_BRACE = re.compile(r"[{}]")
_PLAIN_START = re.compile(r"@(?!(?i:comment|preamble|string))([A-Za-z]++)\{([^\s,={}\"]++),")
_PLAIN_FIELD = re.compile(
    r"\s*+([A-Za-z][\w-]{0,60}+)\s*+=\s*+(\{(?:[^{}]++|\{[^{}]*+\})*+\}|\"[^{}\"\\]*+\"|\w++)\s*+(?:,|(?=\}))"
)
_NO_PAPERS = ("comment", "preamble")
_MOST_QUOTED_ENTRIES = 5
_UNBALANCED = "its braces or quotes do not pair up"


def blocks(text: str) -> Iterator[Block]:
    # As entries of their own, the fields of those cannot join the entry above.
    text = _DISABLED.sub(f"\n@{DISABLED}{{", f"\n{text}")
    for line, chunk in _chunks(_COMMENTED_OUT.sub("\n", text)[1:]):
        yield from _plain(chunk, line) or _well_formed(chunk, line) or [_mended(chunk, line)]


def _depth(text: str) -> int:
    return text.count("{") - text.count("}")


def _chunks(text: str) -> Iterator[tuple[int, str]]:
    """The text from each line that starts an entry, so that a fault in one cannot spread to the next."""
    starts = [0, *(found.end() for found in _BEFORE_START.finditer(text))]
    pieces = [text[start:end] for start, end in pairwise([*starts, len(text)])]
    at, line = 0, 1
    while at < len(pieces):
        count = _pieces_in_entry(pieces[at : at + _MOST_QUOTED_ENTRIES + 1])
        # The space keeps bibtexparser from seeing the start of an entry. The normaliser removes it.
        chunk = "\u200b".join(pieces[at : at + count])
        if at or _START.match(chunk) or re.search(r"@\w{1,30}\{[^\s,]{0,200},", chunk):
            yield line, chunk
        at, line = at + count, line + chunk.count("\n")


def _pieces_in_entry(pieces: Sequence[str]) -> int:
    """More than one if a line of its abstract starts like an entry, or if a comment holds entries."""
    depth = _depth(pieces[0])
    if depth >= 2 or (depth == 1 and pieces[0].lstrip()[:8].lower() == "@comment"):
        for count, piece in enumerate(pieces[1:], 2):
            if (depth := depth + _depth(piece)) == 0:
                return count
    return 1


def _plain(chunk: str, line: int) -> list[Block]:
    """A shortcut for one simple entry, as programs write them: bibtexparser takes four times as long."""
    start = _PLAIN_START.match(chunk)
    if not start or "\\{" in chunk or "\\}" in chunk:
        return []
    fields, position = [], start.end()
    while field := _PLAIN_FIELD.match(chunk, position):
        value = field[2]
        fields.append((field[1].lower(), [Part(value[1:-1])] if value[0] in '{"' else _parts(value)))
        position = field.end()
    return [Block(line, start[1].lower(), start[2], fields)] if chunk[position:].strip() == "}" else []


def _well_formed(chunk: str, line: int) -> list[Block]:
    """The chunk's blocks, or none if anything in it is amiss."""
    found = []
    for block in Splitter(chunk).split().blocks:
        if isinstance(block, model.DuplicateBlockKeyBlock) and block.ignore_error_block:
            block = block.ignore_error_block
        if isinstance(block, model.Entry):
            kind, key, raw = block.entry_type, block.key, [(field.key, field.value) for field in block.fields]
        elif isinstance(block, model.String):
            kind, key, raw = "string", "", [(block.key, block.value)]
        elif isinstance(block, model.ExplicitComment | model.Preamble):
            kind, key, raw = "comment", "", []
        elif isinstance(block, model.ImplicitComment) and not _LOOSE_FIELD.search(block.comment):
            continue
        else:
            return []
        fields = [(name.lower(), _parts(value)) for name, value in raw]
        if not all(parts and _WHOLE_NAME.fullmatch(name) for name, parts in fields):
            return []
        found.append(Block(line + (block.start_line or 0), kind.lower(), key, fields))
    return found


def _parts(value: str) -> list[Part]:
    parts, end = _Scanner(value).value(0)
    return parts if end == len(value) else []


class _Scanner:
    """Reads values. Braces are paired beforehand, so that trying a value that never ends costs nothing."""

    def __init__(self, text: str, marks: re.Pattern[str] = _MARK) -> None:
        self._text = text
        self._closers: dict[int, int] = {}
        braces: list[int] = []
        quotes: dict[int, int] = {}
        for mark in marks.finditer(text):
            group = braces[-1] if braces else -1
            if mark[0] == "{":
                braces.append(mark.start())
            elif mark[0] == "}" and braces:
                self._closers[braces.pop()] = mark.start()
            elif mark[0] == '"':
                if group in quotes:
                    self._closers[quotes[group]] = mark.start()
                quotes[group] = mark.start()

    def value(self, start: int) -> tuple[list[Part], int]:
        """The parts of the value at `start` and where it ends, or no parts."""
        parts = []
        while True:
            if start in self._closers:
                end = self._closers[start] + 1
                parts.append(Part(self._text[start + 1 : end - 1]))
            elif bare := _BARE.match(self._text, start):
                end = bare.end()
                parts.append(Part(bare[0], is_macro=not bare[0][0].isdigit()))
            else:
                return [], start
            if not (join := _JOIN.match(self._text, end)):
                return parts, end
            start = join.end()


def _after_gap(text: str, position: int) -> int:
    gap = _GAP.match(text, position)
    return gap.end() if gap else position


def _mended(chunk: str, line: int) -> Block:
    start = _START.match(chunk)
    kind = start[1].lower() if start else ""
    if not start or kind in _NO_PAPERS:
        return Block(line, kind, "", [], "" if start else "it does not start its line")
    key = _KEY.match(chunk, start.end())
    position = key.end() if key else start.end()
    faults = [] if key and (key[0].endswith(",") or not key[1]) else ["a comma is missing after its key"]
    # BibTeX itself counts `\}` as a brace, so `{C:\papers\}` is whole.
    escaped_alone = _depth(chunk) == 0 and chunk.count("\\{") != chunk.count("\\}") and '= "' not in chunk
    scanner = _Scanner(chunk, _ANY_BRACE if escaped_alone else _MARK)
    breaks = [found.start() for found in _FIELD_ON_NEW_LINE.finditer(chunk)][::-1]
    fields: list[tuple[str, Sequence[Part]]] = []
    while (position := _after_gap(chunk, position)) < len(chunk):
        field = _FIELD.match(chunk, position)
        while breaks and breaks[-1] < (field.end() if field else position):
            breaks.pop()
        if field:
            parts, position, fault = _field_value(chunk, scanner, field.end(), breaks[-1] if breaks else None)
            fields.append((field[1].lower(), parts))
            faults += [f'{fault} at "{field[1]}"'] if fault else []
        elif chunk[position] in "})" and not breaks:
            if _LOOSE_FIELD.search(chunk, position):
                faults.append("the fields after its closing brace are lost")
            return Block(line, kind, key[1] if key else "", fields, "".join(faults[:1]))
        else:
            faults.append("it holds text that is no field")
            position = breaks.pop() if breaks else len(chunk)
    return Block(line, kind, key[1] if key else "", fields, [*faults, "its closing brace is missing"][0])


def _field_value(
    chunk: str, scanner: _Scanner, start: int, next_field: int | None
) -> tuple[list[Part], int, str]:
    """A field's parts, where it ends, and what was wrong with it."""
    parts, end = scanner.value(start)
    following = _after_gap(chunk, end)
    if parts and _FIELD.match(chunk, following):
        return parts, end, "" if "," in chunk[end:following] else "a comma is missing"
    is_last = next_field is None or next_field < end
    if parts and is_last and chunk.startswith(("}", ")"), following):
        rest = chunk[following + 1 :]
        if not (_depth(rest) < 0 and _LOOSE_FIELD.search(rest)):
            return parts, end, ""
    # Either the entry's closing brace is missing, or a brace left open in the value has taken it.
    if parts and next_field is None and following == len(chunk) and not _ENDS_AS_ENTRY.search(chunk, start):
        return parts, end, ""
    if parts and end < (next_field or 0) and chunk.startswith(",", end) and "}" not in chunk[end:next_field]:
        return parts, end, ""
    # The value runs to the next line that starts a field, or to the brace that closes the entry.
    closer = chunk.rfind("}")
    end = next_field if next_field is not None else closer if closer >= start else len(chunk)
    if next_field is None and (loose := _FIELD_AFTER_COMMA.search(chunk, start, end)):
        end = loose.start()
    text = chunk[start:end].strip().removesuffix(",").rstrip()
    if text.startswith(("{", '"')):
        return [Part(text[1:].removesuffix("}" if text[0] == "{" else '"'))], end, _UNBALANCED
    return [Part(text)], end, "braces are missing" if text else ""
