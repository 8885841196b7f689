"""Cuts BibTeX into entries for bibtexparser, and saves what it can of an entry that the parser refuses.

Each entry is parsed alone, so that a fault in one can neither harm the next nor be blamed on the last.
"""

import logging
import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from papershelf.reader import SourceFile, quoted

# It logs each broken entry, which we report ourselves.
logging.getLogger("bibtexparser").addHandler(logging.NullHandler())


class Part(NamedTuple):
    """One of the pieces of a value that `#` joins."""

    text: str
    is_macro: bool = False


class Block(NamedTuple):
    """An entry or a `@string`."""

    line: int
    kind: str
    key: str
    fields: list[tuple[str, list[Part]]]

    @property
    def name(self) -> str:
        return f"entry {quoted(self.key)}" if self.key else "this entry"


class _Parsed(NamedTuple):
    """What bibtexparser finds in a chunk. Lines count from the chunk's first, which is 0."""

    blocks: list[Block]
    strays: list[int]
    """The lines of fields that are in no entry."""
    is_well_formed: bool = True


_BROKEN = _Parsed([], [], is_well_formed=False)
_KINDS = (
    "article|booklet|book|conference|inbook|incollection|inproceedings|manual|mastersthesis|misc|online"
    "|patent|phdthesis|proceedings|report|software|techreport|thesis|unpublished"
)
# Scopus writes `funding_text 1`, and Web of Science `Early Access Date`.
_NAME = r"[A-Za-z][\w:+.-]{0,60}+(?:(?:[ \xa0]\d{1,3}|(?: [A-Z][a-z]{1,20}){1,3})(?=\s*=))?"
_THEN_FIELD = rf"[^\s,{{}}]*+,\s*+{_NAME}[ \t]*+="
_BEFORE_ENTRY = re.compile(
    rf"\n(?=[ \t]*+(?:@[ \t]*+[A-Za-z]++\s{{0,20}}[{{(]"
    rf"|@[A-Za-z]++[ \t]*+{_THEN_FIELD}"  # It lacks its brace.
    rf"|(?:%++[ \t]*+@?)?[A-Za-z]++[ \t]*+\{{{_THEN_FIELD}))"  # It lacks its @, or is commented out.
    rf"|[}},][ \t]*+(?=@[A-Za-z]++\{{{_THEN_FIELD})"
)
_HEAD = re.compile(
    rf"[ \t]*+(?P<mark>%++[ \t]*+@?|@[ \t]*+)?(?P<kind>[A-Za-z]++(?=\s*+[{{(])|(?i:{_KINDS})|[A-Za-z]++)"
    r"\s*+(?P<brace>[{(])?\s*+(?:(?P<key>[^\s,={}\"]*+(?: [^\s,={}\"]++)*?)\s*+(?:(?P<comma>,)|(?!=)))?"
)
_COMMENTED_OUT = re.compile(
    r"\n[ \t]*%+[ \t]*(?:@\w+[ \t]*[{(]|[\w-]+[ \t]*=[ \t]*[{\"\w]|\},?$).*", re.MULTILINE
)
_COMMON_FIELDS = (
    "title|author|editor|year|journal|booktitle|abstract|keywords|volume|pages|url|doi|note|annote"
)
_AFTER_COMMON_NAME = "|".join(rf"(?<=\b{name})" for name in _COMMON_FIELDS.split("|"))
_FIELD = re.compile(
    rf"(?:\A\s*+|\n[ \t]*+,?[ \t]*+|(?<=[}}\"\d])[, ] ?(?=\w{{3}}))(?P<name>{_NAME})"
    r"(?:\s{0,40}+(?P<equals>=)\s*+(?=[{\"]|\w++[ \t]*+[,}#\n]|[^\n]{0,2000}?[}\"],?\n)"
    rf"|(?i:{_AFTER_COMMON_NAME})[ \t]*+(?=[{{\"]|\d++,?\n))"  # It lacks its equals sign.
)
_LOOSE_FIELD = re.compile(rf"(?<![\w:+.-]){_NAME}\s{{0,40}}=\s{{0,40}}[{{\"\d]")
_GAP = re.compile(r"(?:[\s,]|%[^\n]*+)*+")
_CLOSER = re.compile(r"(?<=[,\n])[ \t]*+[})](?=\s*+\Z|[ \t]*+\n(?![\s\S]*\}))")
_JOIN = re.compile(r"\s*+#\s*+")
_BARE = re.compile(r"[^\s,{}\"#=)]+")
_UNESCAPED_MARK = re.compile(r"[\\{}\"](?:(?<=\\).)?", re.DOTALL)
_ANY_BRACE = re.compile(r"[{}]")
_MOST_QUOTED_ENTRIES = 5


def blocks(file: SourceFile) -> Iterator[Block]:
    for line, chunk in _chunks(file.text):
        parsed = _parsed(chunk)
        head = _HEAD.match(chunk)
        if head and head["brace"] and not (head["mark"] or "").startswith("@"):
            _leave_out(Block(line, "", head["key"] or "", []), chunk, file, on_purpose=bool(head["mark"]))
        elif parsed.is_well_formed:
            for at in parsed.strays:
                advice = "add a line like `@misc{key,`"
                file.reject(line + at, f"these fields are in no entry, so they are left out; {advice}")
            yield from (block._replace(line=line + block.line) for block in parsed.blocks)
        elif not head or not head["mark"]:
            file.reject(
                line, "this text has fields but starts no entry, so it is left out; mend its first line"
            )
        elif head["kind"].lower() not in ("comment", "preamble"):
            yield from _recovered(head, _uncommented(chunk), line, file)


def _chunks(text: str) -> Iterator[tuple[int, str]]:
    """Each entry's line, and the text from there to the next entry."""
    starts = [0, *(found.end() for found in _BEFORE_ENTRY.finditer(text))]
    pieces = [text[start:end] for start, end in pairwise([*starts, len(text)])]
    at, line = 0, 1
    while at < len(pieces):
        count = _pieces_in_entry(pieces[at : at + _MOST_QUOTED_ENTRIES + 1])
        # A zero-width space, which the normaliser removes, hides the quoted entry from bibtexparser.
        chunk = "\u200b".join(pieces[at : at + count])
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


def _depth(text: str) -> int:
    return text.count("{") - text.count("}")


def _has_fields(text: str) -> bool:
    return bool(_LOOSE_FIELD.search(re.sub("%.*", "", text)))


def _leave_out(block: Block, chunk: str, file: SourceFile, *, on_purpose: bool) -> None:
    """BibTeX itself skips an entry with no @, and some people switch one off that way."""
    if not on_purpose:
        advice = "put it back, or write % in its place if that is meant"
        file.reject(block.line, f"{block.name} is left out, as its @ is missing; {advice}")
    elif _has_fields(chunk):
        file.note(block.line, f"{block.name} is left out, as it is commented out")
        file.omit("commented out")


def _uncommented(chunk: str) -> str:
    return _COMMENTED_OUT.sub("\n", f"\n{chunk}")[1:]


def _parsed(chunk: str) -> _Parsed:
    # It is slow to load, and many builds need it for no entry.
    from bibtexparser import model
    from bibtexparser.entrypoint import parse_string

    found = _Parsed([], [])
    raw = ""
    for block in parse_string(_uncommented(chunk), parse_stack=[]).blocks:
        at = block.start_line or 0
        if isinstance(block, model.Entry):
            kind, key, fields = (
                block.entry_type,
                block.key,
                [(field.key, field.value) for field in block.fields],
            )
        elif isinstance(block, model.String):
            kind, key, fields = "string", "", [(block.key, block.value)]
        elif isinstance(block, model.ExplicitComment | model.Preamble):
            continue
        elif not isinstance(block, model.ImplicitComment):
            return _BROKEN
        elif not _has_fields(block.comment):
            continue
        elif raw.endswith("\n}") and not block.comment.startswith(","):
            found.strays.append(at)
            continue
        else:
            return _BROKEN
        raw = block.raw or ""
        values = [_value(value) for _, value in fields]
        if any(rest for _, rest in values) or not all(re.fullmatch(f"{_NAME}=", f"{n}=") for n, _ in fields):
            return _BROKEN
        named = [(name.lower(), parts) for (name, _), (parts, _) in zip(fields, values, strict=True)]
        found.blocks.append(Block(at, kind.lower(), key, named))
    return found


def _value(text: str, marks: re.Pattern[str] = _UNESCAPED_MARK) -> tuple[list[Part], str]:
    """The parts of the value that `text` starts with, which bibtexparser leaves joined, and the rest."""
    parts, start = [], 0
    while True:
        if end := _end_of_group(text, start, marks):
            parts.append(Part(text[start + 1 : end - 1]))
        elif bare := _BARE.match(text, start):
            end = bare.end()
            parts.append(Part(bare[0], is_macro=not bare[0][0].isdigit()))
        else:
            return [], text
        if not (join := _JOIN.match(text, end)):
            return parts, text[end:]
        start = join.end()


def _end_of_group(text: str, start: int, marks: re.Pattern[str]) -> int | None:
    """Where the braces or quotes that open at `start` close."""
    closer = {"{": "}", '"': '"'}.get(text[start : start + 1])
    depth = 0
    for mark in marks.finditer(text, start + 1) if closer else ():
        if mark[0] == closer and depth <= 0:
            return mark.end()
        depth += (mark[0] == "{") - (mark[0] == "}")
    return None


def _recovered(head: re.Match[str], chunk: str, line: int, file: SourceFile) -> Iterator[Block]:
    """A broken entry, cut wherever a field seems to start. Its faults are reported in one message."""
    block = Block(line, head["kind"].lower(), head["key"] or "", [])
    body = chunk[head.end("key") if head["key"] and not head["comma"] else head.end() :]
    starts = list(_FIELD.finditer(body))
    if not starts:
        file.reject(line, f"{block.name} is left out, as it has no field that can be read; mend it")
        return
    faults = [] if head["brace"] else ["its opening brace is missing"]
    if block.key and not head["comma"]:
        faults.append("a comma is missing after its key")
    faults += _dropped(body[: starts[0].start()])
    ends = [*(start.start("name") for start in starts[1:]), len(body)]
    for start, end in zip(starts, ends, strict=True):
        name, text, is_last = start["name"].lower(), body[start.end() : end], end == len(body)
        if is_last:
            text, is_closed = _without_closer(text)
            faults += [] if is_closed else ["its closing brace is missing"]
        parts, problems = _recovered_value(text, needs_comma=not is_last)
        block.fields.append((name, parts))
        problems += [] if start["equals"] else ["= is missing"]
        faults += [f'{problem} at "{name}"' for problem in problems]
    if faults:
        file.warn(line, f"{block.name} is read as well as can be, but {', and '.join(faults[:3])}; mend it")
    yield block


def _without_closer(text: str) -> tuple[str, bool]:
    """The last field's text without the brace that closes its entry, and whether there is one."""
    parts, rest = _value(text)
    closer = _CLOSER.search(text[-2000:])
    if closer:
        return text[: closer.start() - len(closer.string)], True
    if (parts and "}" not in rest) or "}" not in text:
        return text, rest.lstrip(", ").startswith(")")
    return text[: text.rindex("}")], True


def _recovered_value(text: str, *, needs_comma: bool) -> tuple[list[Part], list[str]]:
    """A value, and what was wrong with it."""
    # BibTeX itself counts `\}` as a brace, so `{C:\papers\}` is whole.
    for marks in (_UNESCAPED_MARK, _ANY_BRACE):
        parts, rest = _value(text, marks)
        if parts and not _dropped(rest):
            return parts, ["a comma is missing"] if needs_comma and "," not in rest else []
        if parts and text[0] in '{"' and re.match(r",|[ \t]*\n", rest) and _depth(rest) == 0:
            return parts, _dropped(rest)  # It may be a private note, so it must not join the value.
    text = text.strip().removesuffix(",").rstrip()
    inner = re.sub(r'\A[{"]|[}"]\Z', "", text)
    return [Part(inner)], ["braces or quotes do not pair up" if inner != text else "braces are missing"]


def _dropped(text: str) -> list[str]:
    """The fault, if text between fields is more than commas and comments."""
    stray = _GAP.sub("", text, count=1).strip(", \n")
    return [f"the stray text {quoted(stray)} is dropped"] if stray else []
