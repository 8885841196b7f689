"""Plain text: an optional heading, then one abstract a paragraph or one a line, or a list of titles."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from papershelf.reader import Reader, Row, SourceFile
from papershelf.readers.venues import conference_in


class _Line(NamedTuple):
    number: int
    text: str


_Block = list[_Line]

_RULE = re.compile(r"[-=_*~#]{3,}|[\s\u200b\ufeff\x00-\x1f]*")
_SENTENCE_END = re.compile(r"[.!?。！？…][\"'”’)\]}*_$]{0,4}$")
_SENTENCE = re.compile(r"\bWe [a-z]|, we |\b[Tt]his (?:paper|work|study)\b|[?？]$")
_SECTION = re.compile(
    r"(?:methods?|materials and methods|results?|findings|conclusions?|discussion|keywords?|significance)"
    r" ?[:：]",
    re.IGNORECASE,
)
_LABEL = re.compile(r"(title|authors?|abstract|keywords|tags|year|venue|url|doi|pdf|code) ?[:：] ?", re.I)
_FIRST_LABEL = re.compile(r"(?:title|authors?|abstract) ?[:：]", re.IGNORECASE)
_BROKEN_AT_DASH = re.compile(r"[^\s-](?:-{1,3}|[–—])$")
_STARTS_AT_DASH = re.compile(r"(?:---?|—)\w")
_AFTER_OPEN_HYPHEN = re.compile(r"(?:and|or|to|nor|versus|vs\.?|and/or),? ")
_UNSPACED = re.compile("[\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]{2}")
_BULLET = re.compile(r"^(?:[-*•]|\d{1,4}[.)]|\[\d{1,4}\]) +")
_IDENTIFIER = re.compile(r"(?:https?://|(?:doi: ?)?10\.\d{4,9}/|(?:arxiv: ?)?\d{4}\.\d{4})\S*", re.IGNORECASE)
_PROSE = re.compile(r"[.,;，；]$|。|[A-Za-z]{3}\. [A-Z]|(?:^|, )[Ww]e [a-z]")
_HEADING_CHARACTERS = 150
_HEADING_WORDS = 20
_WIDEST_WRAP = 250
_WHOLE_ABSTRACT = 500


def read(file: SourceFile) -> Iterator[Row]:
    blocks = _blocks(file.text)
    if blocks and all(_IDENTIFIER.fullmatch(_unlisted(line)) for block in blocks for line in block):
        advice = "add them to a reference manager such as Zotero, and export BibTeX"
        raise file.error(None, f"holds only links or identifiers, which a build cannot look up; {advice}")
    if titles := _listed_titles(blocks):
        file.note(titles[0].line, f"read as a list of {len(titles):,} titles with no abstracts")
        return iter(titles)
    return _paragraph_rows(blocks, file)


def _listed_titles(blocks: Sequence[_Block]) -> list[Row]:
    """One run of lines, each a phrase of its own. Most lines of a wrapped paragraph start in lower case."""
    if not blocks or sum(map(len, blocks[:-1])) > 1:
        return []
    lines = [line for block in blocks for line in block]
    first, heading = lines[0].text, {}
    if len(blocks) == 2 or first.startswith("#") or _is_collection(first):
        heading, lines = _heading_cells(first), lines[1:]
    texts = [_unlisted(line) for line in lines]
    if (
        len(texts) < 3
        or _PROSE.search(first)
        or any(len(t) > _WIDEST_WRAP or _FIRST_LABEL.match(t) for t in texts)
    ):
        return []
    if 10 * sum(text[0].islower() or bool(_PROSE.search(text)) for text in texts) > len(texts):
        return []
    return [Row(line.number, heading | {"title": text}) for line, text in zip(lines, texts, strict=True)]


def _unlisted(line: _Line) -> str:
    return _BULLET.sub("", line.text)


def _paragraph_rows(blocks: list[_Block], file: SourceFile) -> Iterator[Row]:
    heading: dict[str, str] = {}
    if blocks and not _have_titles(blocks) and _has_heading(blocks):
        heading = _heading_cells(blocks[0].pop(0).text)
        blocks = [block for block in blocks if block]
    titled = _have_titles(blocks)
    title: _Line | None = None
    for at, block in enumerate(blocks):
        is_last = at == len(blocks) - 1
        if _starts_with_heading(block) and title is None and not (is_last and len(block) == 1):
            if _is_collection(block[0].text) and not (titled and len(block[0].text.split()) > 4):
                heading = _heading_cells(block.pop(0).text)
            elif titled:
                title = block.pop(0)
        if block and title:
            yield Row(title.number, {**heading, "title": _unmarked(title.text), **_cells(block)})
            title = None
        elif block:
            for lines in _abstracts(block, file, alone=len(blocks) == 1):
                yield Row(lines[0].number, heading | _cells(lines))


def _blocks(text: str) -> list[_Block]:
    lines = (_Line(number, line.strip()) for number, line in enumerate(text.split("\n"), 1))
    runs = groupby(lines, key=lambda line: _RULE.fullmatch(line.text) is None)
    return [list(run) for has_text, run in runs if has_text]


def _starts_with_heading(block: _Block) -> bool:
    text = block[0].text
    words = len(text.split())
    if len(text) > _HEADING_CHARACTERS or words > _HEADING_WORDS or _FIRST_LABEL.match(text):
        return False
    if text[-1] in ",;，" or (text[-1] in ".。" and not (words <= 4 and conference_in(text))):
        return False
    if len(block) == 1:
        return "。" not in text and not (_SENTENCE_END.search(text) and ". " in text)
    # The first line of a wrapped paragraph is as full as the others.
    following = block[1].text
    width = max(len(line.text) for line in block[1:8])
    return not following[0].islower() and _ends_early(text, following, width)


def _has_heading(blocks: Sequence[_Block]) -> bool:
    """A short first line may also be a short abstract, which must not be lost."""
    text = blocks[0][0].text
    if not _starts_with_heading(blocks[0]) or _SENTENCE.search(text):
        return False
    if conference_in(text) or text.startswith("#") or len(blocks[0]) > 1:
        return True
    return any(len(block) > 1 or not _starts_with_heading(block) for block in blocks[1:])


def _ends_early(line: str, following: str, width: int) -> bool:
    """Whether the next word would have fitted on `line` with room to spare."""
    word = following.split(maxsplit=1)[0]
    return len(line) + 1 + (len(word) if word.isascii() else 2) < 0.8 * width


def _is_collection(text: str) -> bool:
    return len(text.split()) <= 8 and conference_in(text) is not None


def _have_titles(blocks: Sequence[_Block]) -> bool:
    """Whether the text is a run of titles, each with one abstract under it."""
    shape = "".join(
        "a" if not _starts_with_heading(block) else "t" if len(block) == 1 else "ta" for block in blocks
    )
    pairs = shape.count("ta")
    if pairs < 2 or not shape.startswith("ta") or 2 * pairs < 0.8 * len(shape):
        return False
    in_titles = sum(len(block[0].text) for block in blocks if _starts_with_heading(block))
    in_all = sum(len(line.text) for block in blocks for line in block)
    return 3 * in_titles < in_all and not _is_collection(blocks[0][0].text)


def _unmarked(text: str) -> str:
    text = re.sub(r"^#{1,6} ", "", text)
    return text[2:-2] if text.startswith("**") and text.find("**", 2) == len(text) - 2 else text


def _heading_cells(text: str) -> dict[str, str]:
    text = _unmarked(text).strip(" #=:：")
    venue = conference_in(text)
    if venue is None:
        return {"collection": text}
    collection = text if "workshop" in text.lower() else f"{venue.name} {venue.year}"
    return {"collection": collection, "venue": venue.name, "year": str(venue.year)}


def _abstracts(block: _Block, file: SourceFile, *, alone: bool) -> list[_Block]:
    """A run of lines is one abstract, unless the file has no blank lines to part them."""
    if len(block) == 1:
        return [block]
    if _FIRST_LABEL.match(block[0].text):
        opener = block[0].text[:5].lower()
        return _cut(block, [line.text[:5].lower() == opener for line in block[1:]])
    lengths = sorted(len(line.text) for line in block)
    median = lengths[len(lengths) // 2]
    whole = sum(_ends_sentence(line.text) or len(line.text) > _WHOLE_ABSTRACT for line in block)
    opens = [not line.text[0].islower() and not _SECTION.match(line.text) for line in block[1:]]
    unwrapped = whole >= 0.7 * len(block) and (median > _WIDEST_WRAP or all(opens))
    if unwrapped and (alone or (len(block) > 3 and median > _WHOLE_ABSTRACT)):
        return _cut(block, [_opens_abstract(*pair) for pair in pairwise(block)])
    if unwrapped and lengths[0] > _WHOLE_ABSTRACT and all(opens):
        advice = "put a blank line between them if they are several"
        file.note(block[0].number, f"these {len(block)} lines are read as one abstract; {advice}")
    if alone and not unwrapped and sum(lengths) > 6 * _WHOLE_ABSTRACT:
        width = lengths[len(lengths) * 9 // 10]
        ends = [
            _ends_sentence(line.text) and _ends_early(line.text, following.text, width) and is_open
            for (line, following), is_open in zip(pairwise(block), opens, strict=True)
        ]
        problem = "wrapped text with no blank lines, so where each abstract ends is a guess"
        file.warn(block[0].number, f"{problem}; put a blank line between abstracts")
        return _cut(block, ends)
    return [block]


def _ends_sentence(text: str) -> bool:
    return bool(_SENTENCE_END.search(text[-5:])) or "://" in text.rpartition(" ")[2]


def _opens_abstract(before: _Line, line: _Line) -> bool:
    continues = line.text[0].islower() and not _ends_sentence(before.text) and len(line.text) < _WIDEST_WRAP
    return not continues and not _SECTION.match(line.text)


def _cut(block: _Block, starts: Sequence[bool]) -> list[_Block]:
    parts = [[block[0]]]
    for line, starts_part in zip(block[1:], starts, strict=True):
        if starts_part:
            parts.append([])
        parts[-1].append(line)
    return parts


def _cells(lines: _Block) -> dict[str, str]:
    """A paragraph is an abstract, unless it labels its lines "Title:", "Authors:" and so on."""
    if not _FIRST_LABEL.match(lines[0].text):
        return {"abstract": unwrap([line.text for line in lines])}
    parts: dict[str, list[str]] = {}
    name = ""
    for _, text in lines:
        if (label := _LABEL.match(text)) and label[1].lower() not in parts:
            name, text = label[1].lower(), text[label.end() :]
        elif name != "abstract" and "abstract" not in parts and len(text) > _WIDEST_WRAP:
            name = "abstract"
        parts.setdefault(name, []).append(text)
    return {name: unwrap(texts) for name, texts in parts.items()}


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


PLAIN_TEXT = Reader("plain text", (".txt", ".text", ".md", ".markdown"), read)
