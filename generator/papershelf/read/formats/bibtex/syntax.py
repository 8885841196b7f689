"""The BibTeX parser: text to entries, with their fields as written.

Real files are full of missing commas and braces, where BibTeX libraries drop the entry or swallow the next
one. So the text is first cut wherever a line starts an entry, and no fault can reach past that cut. Within
an entry, a value that does not end properly is taken to end where the next field seems to start.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from papershelf.reader import SourceFile, quoted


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
_ENTRY_IN_LINE = re.compile(r"@[A-Za-z]++[ \t]*+[{(]")
_ASSIGNMENT = re.compile(rf"(?P<name>{_NAME})\s*+=\s*+")
_AFTER_VALUE = re.compile(r"\s*+(?:,(?:[\s,]|%[^\n]*+)*+|(?=[})]))")
_LOOSE_FIELD = re.compile(rf"(?<![\w:+.-]){_NAME}\s{{0,40}}=\s{{0,40}}[{{\"\d]")
_GAP = re.compile(r"(?:[\s,]|%[^\n]*+)*+")
_CLOSER = re.compile(r"(?<=[,\n])[ \t]*+[})](?=\s*+\Z|[ \t]*+\n(?![\s\S]*\}))")
_JOIN = re.compile(r"\s*+#\s*+")
_BARE = re.compile(r"[^\s,{}\"#=)]+")
_UNESCAPED_MARK = re.compile(r"[\\{}\"](?:(?<=\\).)?", re.DOTALL)
_ANY_BRACE = re.compile(r"[{}]")
_MOST_QUOTED_ENTRIES = 5


def blocks(file: SourceFile) -> Iterator[Block]:
    """The entries and `@string`s of a file. What is mended or left out is reported at its line."""
    for line, chunk in _chunks(file.text):
        head = _HEAD.match(chunk)
        if head and head["brace"] and not (head["mark"] or "").startswith("@"):
            _leave_out(Block(line, "", head["key"] or "", []), chunk, file, on_purpose=bool(head["mark"]))
        else:
            yield from _blocks_in(_uncommented(chunk), line, file)


def _blocks_in(chunk: str, line: int, file: SourceFile) -> Iterator[Block]:
    """A chunk is usually one entry, but more can follow on the line where that ends."""
    at = 0
    while True:
        found = _ENTRY_IN_LINE.search(chunk, at)
        is_at_entry = not at and chunk.lstrip(" \t").startswith("@") and _HEAD.match(chunk)
        start = 0 if is_at_entry else found.start() if found else len(chunk)
        if _has_fields(between := chunk[at:start]):
            where = line + between.count("\n", 0, len(between) - len(between.lstrip()))
            advice = "add a line like `@misc{key,`"
            file.reject(where, f"these fields are in no entry, so they are left out; {advice}")
        if not (head := _HEAD.match(chunk, start)):
            return
        line += between.count("\n")
        block = Block(line, head["kind"].lower(), head["key"] or "", [])
        if block.kind in ("comment", "preamble"):
            at = _end_of_group(chunk, head.start("brace"), _ANY_BRACE) or len(chunk)
        else:
            at = _read_fields(block, head, chunk, file)
            if block.fields:
                yield block
        line += chunk.count("\n", start, at)


def _read_fields(block: Block, head: re.Match[str], chunk: str, file: SourceFile) -> int:
    """Add an entry's fields to `block`, and give the position where the entry ends."""
    faults = [] if head["brace"] else ["its opening brace is missing"]
    lacks_comma = bool(head["key"]) and not head["comma"]
    at = last = head.end("key") if lacks_comma else head.end()
    at = _skip(_GAP, chunk, at)
    while field := _ASSIGNMENT.match(chunk, at):
        parts, end = _value(chunk, field.end())
        if not parts or not (gap := _AFTER_VALUE.match(chunk, end)):
            break
        block.fields.append((field["name"].lower(), parts))
        last, at = field.start(), gap.end()
    faults += ["a comma is missing after its key"] * lacks_comma
    end = at + 1
    if not _closes_entry(chunk, at):
        # The last value that looked whole may have been cut short by a stray brace, so it is read again.
        del block.fields[-1:]
        fields, problems = _mended_fields(chunk[last:])
        block.fields.extend(fields)
        faults, end = faults + problems, len(chunk)
    if not block.fields:
        file.reject(block.line, f"{block.name} is left out, as it has no field that can be read; mend it")
    elif faults:
        problem = f"{block.name} is read as well as can be, but {', and '.join(faults[:3])}"
        file.warn(block.line, f"{problem}; mend it")
    return end


def _closes_entry(chunk: str, at: int) -> bool:
    """A brace with more fields after it is a stray one, unless it starts its line."""
    if chunk[at : at + 1] not in ("}", ")"):
        return False
    following = _ENTRY_IN_LINE.search(chunk, at)
    rest = chunk[at + 1 : following.start() if following else None]
    return not _has_fields(rest) or (chunk[at - 1] == "\n" and not rest.lstrip().startswith(","))


def _skip(pattern: re.Pattern[str], text: str, at: int) -> int:
    found = pattern.match(text, at)
    return found.end() if found else at


def _chunks(text: str) -> Iterator[tuple[int, str]]:
    """Each entry's line, and the text from there to the next entry."""
    starts = [0, *(found.end() for found in _BEFORE_ENTRY.finditer(text))]
    pieces = [text[start:end] for start, end in pairwise([*starts, len(text)])]
    at, line = 0, 1
    while at < len(pieces):
        count = _pieces_in_entry(pieces[at : at + _MOST_QUOTED_ENTRIES + 1])
        chunk = "".join(pieces[at : at + count])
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
    return "=" in text and bool(_LOOSE_FIELD.search(re.sub("%.*", "", text)))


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


def _value(text: str, start: int = 0, marks: re.Pattern[str] = _UNESCAPED_MARK) -> tuple[list[Part], int]:
    """The parts of the value at `start`, and where it ends. A value that never closes has no parts."""
    parts, at = [], start
    while True:
        if end := _end_of_group(text, at, marks):
            parts.append(Part(text[at + 1 : end - 1]))
        elif bare := _BARE.match(text, at):
            end = bare.end()
            parts.append(Part(bare[0], is_macro=not bare[0][0].isdigit()))
        else:
            return [], start
        if not (join := _JOIN.match(text, end)):
            return parts, end
        at = join.end()


def _end_of_group(text: str, start: int, marks: re.Pattern[str]) -> int | None:
    """Where the braces or quotes that open at `start` close."""
    closer = {"{": "}", '"': '"'}.get(text[start : start + 1])
    depth = 0
    for mark in marks.finditer(text, start + 1) if closer else ():
        if mark[0] == closer and depth <= 0:
            return mark.end()
        depth += (mark[0] == "{") - (mark[0] == "}")
    return None


def _mended_fields(body: str) -> tuple[list[tuple[str, list[Part]]], list[str]]:
    """The rest of a broken entry, cut wherever a field seems to start, and what was wrong with it."""
    starts = list(_FIELD.finditer(body))
    if not starts:
        return [], _dropped(body)
    fields, faults = [], _dropped(body[: starts[0].start()])
    ends = [*(start.start("name") for start in starts[1:]), len(body)]
    for start, end in zip(starts, ends, strict=True):
        name, text, is_last = start["name"].lower(), body[start.end() : end], end == len(body)
        if is_last:
            text, is_closed = _without_closer(text)
            faults += [] if is_closed else ["its closing brace is missing"]
        parts, problems = _mended_value(text, needs_comma=not is_last)
        fields.append((name, parts))
        problems += [] if start["equals"] else ["= is missing"]
        faults += [f'{problem} at "{name}"' for problem in problems]
    return fields, faults


def _without_closer(text: str) -> tuple[str, bool]:
    """The last field's text without the brace that closes its entry, and whether there is one."""
    parts, end = _value(text)
    rest = text[end:]
    closer = _CLOSER.search(text[-2000:])
    if closer:
        return text[: closer.start() - len(closer.string)], True
    if (parts and "}" not in rest) or "}" not in text:
        return text, rest.lstrip(", ").startswith(")")
    return text[: text.rindex("}")], True


def _mended_value(text: str, *, needs_comma: bool) -> tuple[list[Part], list[str]]:
    """A value, and what was wrong with it."""
    # BibTeX itself counts `\}` as a brace, so `{C:\papers\}` is whole.
    for marks in (_UNESCAPED_MARK, _ANY_BRACE):
        parts, end = _value(text, 0, marks)
        rest = text[end:]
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
