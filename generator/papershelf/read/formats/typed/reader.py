"""Typed text: abstracts with or without titles, authors and labels, or a list of titles."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from papershelf.read.formats.typed.clutter import without_clutter
from papershelf.read.formats.typed.labels import MAIN_FIELDS, SECTION, Label
from papershelf.read.formats.typed.paragraphs import (
    BULLET,
    WIDEST_WRAP,
    Line,
    Paragraph,
    cut,
    ends_sentence,
    joined,
    paragraphs,
    room_left,
)
from papershelf.read.formats.typed.parts import (
    IDENTIFIER,
    SENTENCE,
    Layout,
    Part,
    is_collection,
    is_list_name,
)
from papershelf.read.formats.typed.references import reference_parts
from papershelf.read.formats.typed.titles import with_bare_titles
from papershelf.read.values.names import bylines
from papershelf.read.values.venues import conference_in
from papershelf.reader import Reader, Row, SourceFile, quoted

_MAIN_LABEL = re.compile(r"\W{0,2}(?:title|authors?|abstract|标题|题目|作者|摘要)\W{0,2}[:：]", re.IGNORECASE)
_PROSE = re.compile(r"[.,;，；]$|。|[A-Za-z]{3}\. [A-Z]|(?:^|, )[Ww]e [a-z]")
_LATER_SECTION = re.compile(
    r"(?:methods?|materials and methods|results?|findings|conclusions?|discussion|keywords?|significance"
    r"|notes?|comments?) ?[:：]",
    re.IGNORECASE,
)
_WHOLE_ABSTRACT = 500
_LONG_ABSTRACT = 2500
# A line with a tab between two runs of words, and not one after a number or a label.
_CELLS = re.compile(r"^(?:[^\t\n ]*+\t)?[^\t\n ]++ [^\t\n]*+(?<!:)\t++[^\t\n ]++ ", re.MULTILINE)


def read(file: SourceFile) -> list[Row]:
    found = without_clutter(paragraphs(file.text))
    if found and all(IDENTIFIER.fullmatch(_without_bullet(line.text)) for lines in found for line in lines):
        advice = "look them up with `papershelf add`"
        raise file.error(None, f"holds only links or identifiers, which a build cannot look up; {advice}")
    in_cells = [match.start() for match in _CELLS.finditer(file.text)]
    if 2 * len(in_cells) > sum(map(len, found)):
        problem = "this looks like a table with no header, so its cells are run together"
        line = file.text.count("\n", 0, in_cells[0]) + 1
        file.warn(line, f'{problem}; add a first row that names the columns, such as "title" and "abstract"')
    layout = Layout(found, file)
    parts = reference_parts(found, layout, file)
    if not parts and (titles := _listed_titles(found)):
        file.note(titles[0].line, f"read as a list of {len(titles):,} titles with no abstracts")
        return with_bare_titles(titles, layout.common_words, file)
    if not parts:
        parts = list(layout.parts(found) if layout.is_structured else _bare_parts(found, layout, file))
    papers = _Papers(file, layout)
    for part, following in zip(parts, [*parts[1:], None], strict=False):
        papers.add(part, following)
    return with_bare_titles(papers.rows, layout.common_words, file)


@dataclass
class _Paper:
    cells: dict[str, str]
    """Under the labels that the text gives them."""
    fields: set[str] = field(default_factory=set)
    """The fields that the text has given so far."""
    phrase: str = ""
    """Its title as typed, if that has no label."""
    last_label: Label | None = None


class _Papers:
    """Puts the parts of a text together. A paper ends where a field that it has is given again."""

    def __init__(self, file: SourceFile, layout: Layout) -> None:
        self.rows: list[Row] = []
        self._file = file
        self._layout = layout
        self._heading: dict[str, str] = {}
        self._paper: _Paper | None = None
        self._first_label = ""

    def add(self, part: Part, following: Part | None) -> None:
        line, text, paper = part.lines[0].number, joined(part.lines), self._paper
        if part.kind == "heading":
            self._heading, self._paper = _heading_cells(text), None
        elif part.cells:
            paper = self._start(line)
            paper.cells |= part.cells
            paper.fields |= part.cells.keys()
        elif part.label:
            self._add_labelled(line, part.label, _value(part.label, part.lines))
        elif paper and paper.last_label and not paper.cells[paper.last_label.name]:
            paper.cells[paper.last_label.name] = text  # The label stood alone, above its value.
        elif part.kind == "prose":
            self._add_prose(line, text)
        elif paper and part.kind == "phrase" and paper.fields.isdisjoint(("title", "abstract")):
            self._set_title(paper, text)
        elif paper and (part.kind == "byline" or self._is_byline_of(paper, text, following)):
            self._add_byline(paper, part.lines)
        elif part.kind == "byline":
            self._file.warn(line, f"{quoted(text)} belongs to no paper and is left out; put it under a title")
        elif paper and self._layout.has_labelled_titles and not (text.startswith("#") or is_list_name(text)):
            self._add_prose(line, text)
        else:
            self._take_back_heading()
            self._set_title(self._start(line), text)

    def _set_title(self, paper: _Paper, text: str) -> None:
        paper.phrase, paper.cells["title"] = text, _without_emphasis(_without_bullet(_without_emphasis(text)))
        paper.fields.add("title")

    def _start(self, line: int) -> _Paper:
        self._paper = _Paper(dict(self._heading))
        self.rows.append(Row(line, self._paper.cells))
        return self._paper

    def _take_back_heading(self) -> None:
        """A phrase with only the next title under it was a heading, if it is the first or looks like one."""
        paper = self._paper
        if not paper or not paper.phrase or paper.fields != {"title"}:
            return
        if len(self.rows) == 1 or paper.phrase.startswith("#") or is_list_name(paper.phrase):
            self.rows.pop()
            self._heading, self._paper = _heading_cells(paper.phrase), None

    def _is_byline_of(self, paper: _Paper, text: str, following: Part | None) -> bool:
        """Whether a phrase in a paragraph of its own tells more of the paper above it."""
        if "abstract" in paper.fields or (paper.fields == {"title"} and is_list_name(paper.phrase)):
            return "@" in text and bool(bylines.INSTITUTION.search(text)) and len(text.split()) < 4
        cells, unread = bylines.byline_cells(text.strip("*_"), self._layout.common_words)
        is_above_abstract = following and following.is_abstract and bylines.may_be_affiliation(text)
        is_address = "authors" in paper.fields and (is_above_abstract or bylines.INSTITUTION.search(text))
        return bool(is_address or (cells.keys() - paper.fields and unread <= 1))

    def _add_byline(self, paper: _Paper, lines: Paragraph) -> None:
        layout = self._layout
        text = before = ""
        for _, line in lines:
            if IDENTIFIER.fullmatch(line):
                name = "url" if "//" in line else "doi" if "/" in line else "arxiv"
                paper.cells[name] = f"{paper.cells.get(name, '')} {line.strip('<>')}".strip()
            elif layout.continues_names(before, line) and not bylines.INSTITUTION.search(line):
                text += f" {line}"
            elif text and not layout.has_name_lists and bylines.count_names(line, layout.common_words) == 1:
                text += f", {line}"
            else:
                text += f"\n{line.strip('*_')}"
            before = line
        for name, value in bylines.byline_cells(text, layout.common_words)[0].items():
            if name not in paper.fields:
                paper.cells[name] = value
                paper.fields.add(name)

    def _add_labelled(self, line: int, label: Label, text: str) -> None:
        name, _, fields = label
        if "title" in fields:
            self._take_back_heading()
        paper = self._paper
        if not paper:
            self._first_label = name
        if not paper or self._starts_paper(label, paper):
            paper = self._start(line)
        if not fields:
            problem = f"the label {quoted(name)} is unknown, so its text is left out"
            advice = "to publish it, map it under `columns` or declare it under `fields`"
            self._file.warn_once(f"label {name}", line, f"{problem}; {advice}")
        for inherited in fields & self._heading.keys() - paper.fields:
            paper.cells.pop(inherited, None)
        paper.cells[name] = f"{paper.cells[name]}; {text}" if name in paper.cells else text
        paper.fields |= fields
        paper.last_label = label

    def _starts_paper(self, label: Label, paper: _Paper) -> bool:
        if label.name not in paper.cells:
            # A second title or abstract must not take the place of one that had no label.
            return any(name in label.fields and name in paper.cells for name in ("title", "abstract"))
        if paper.last_label and paper.last_label.name == label.name and "authors" in label.fields:
            return False
        return label.name == self._first_label or bool(label.fields & paper.fields & MAIN_FIELDS)

    def _add_prose(self, line: int, text: str) -> None:
        paper = self._paper
        if paper and "title" in paper.fields and "abstract" in paper.fields:
            label, so_far = paper.last_label, paper.cells.get("abstract", "")
            # Two long paragraphs are two abstracts. What follows an unknown label stays private with it.
            is_whole = min(len(so_far), len(text)) > 1.5 * _WHOLE_ABSTRACT or len(so_far) > _LONG_ABSTRACT
            if label and ("abstract" in label.fields or not label.fields):
                paper.cells[label.name] += f"\n\n{text}"
                return
            if so_far and not label and (SECTION.match(text) or not is_whole):
                paper.cells["abstract"] += f"\n\n{text}"
                return
        if not paper or "abstract" in paper.fields:
            paper = self._start(line)
        paper.cells["abstract"], paper.last_label = text, None
        paper.fields.add("abstract")


def _value(label: Label, lines: Paragraph) -> str:
    """Wrapped lines as one, but authors and keywords that are typed one a line as a list."""
    texts = [_without_bullet(line.text) for line in lines if line.text]
    is_list = label.fields & {"authors", "keywords"} and all(len(text) < 40 for text in texts)
    return "; ".join(text.rstrip(",;") for text in texts) if is_list else joined(lines)


def _listed_titles(found: Sequence[Paragraph]) -> list[Row]:
    """One run of lines, each a phrase of its own. Most lines of a wrapped paragraph start in lower case."""
    if not found or sum(map(len, found[:-1])) > 1:
        return []
    lines = [line for paragraph in found for line in paragraph]
    first, heading = lines[0].text, {}
    if len(found) == 2 or first.startswith("#") or is_collection(first):
        heading, lines = _heading_cells(first), lines[1:]
    texts = [_without_bullet(line.text) for line in lines]
    if (
        len(texts) < 3
        or _PROSE.search(first)
        or any(len(t) > WIDEST_WRAP or _MAIN_LABEL.match(t) for t in texts)
    ):
        return []
    if 10 * sum(text[0].islower() or bool(_PROSE.search(text)) for text in texts) > len(texts):
        return []
    return [Row(line.number, heading | {"title": text}) for line, text in zip(lines, texts, strict=True)]


def _bare_parts(found: list[Paragraph], layout: Layout, file: SourceFile) -> Iterator[Part]:
    """The headings and abstracts of a text that has no titles."""
    count = len(found) - (len(found[0]) == 1 and _has_heading(found)) if found else 0
    for at, lines in enumerate(found):
        text = lines[0].text
        is_named = is_collection(text) or (text.startswith("#") and len(lines) == 1)
        is_heading = _has_heading(found) if at == 0 else is_named and _starts_with_heading(lines)
        if is_heading:
            yield Part("heading", lines[:1])
        if lines[is_heading:]:
            yield from layout.parts(_abstracts(lines[is_heading:], file, alone=count == 1))


def _starts_with_heading(lines: Paragraph) -> bool:
    text = lines[0].text
    words = len(text.split())
    if len(text) > 150 or words > 20 or _MAIN_LABEL.match(text):
        return False
    if text[-1] in ",;，" or (text[-1] in ".。" and not (words <= 4 and conference_in(text))):
        return False
    if len(lines) == 1:
        return "。" not in text and not (ends_sentence(text) and ". " in text)
    # The first line of a wrapped paragraph is as full as the others.
    width = max(len(line.text) for line in lines[1:8])
    return not lines[1].text[0].islower() and room_left(text, lines[1].text, width) > width / 5


def _has_heading(found: Sequence[Paragraph]) -> bool:
    """A short first line may also be a short abstract, which must not be lost."""
    text = found[0][0].text
    if not _starts_with_heading(found[0]) or SENTENCE.search(text) or text[-1] in "?？":
        return False
    if conference_in(text) or text.startswith("#") or len(found[0]) > 1:
        return True
    return any(len(lines) > 1 or not _starts_with_heading(lines) for lines in found[1:])


def _abstracts(lines: Paragraph, file: SourceFile, *, alone: bool) -> list[Paragraph]:
    """A run of lines is one abstract, unless the file has no blank lines to part them."""
    if len(lines) == 1:
        return [lines]
    lengths = sorted(len(line.text) for line in lines)
    median = lengths[len(lengths) // 2]
    whole = sum(ends_sentence(line.text) or len(line.text) > _WHOLE_ABSTRACT for line in lines)
    opens = [not line.text[0].islower() and not _LATER_SECTION.match(line.text) for line in lines[1:]]
    unwrapped = whole >= 0.7 * len(lines) and (median > WIDEST_WRAP or all(opens))
    if unwrapped and (alone or (len(lines) > 3 and median > _WHOLE_ABSTRACT)):
        return cut(lines, [_opens_abstract(*pair) for pair in pairwise(lines)])
    if unwrapped and lengths[0] > _WHOLE_ABSTRACT and all(opens):
        advice = "put a blank line between them if they are several"
        file.note(lines[0].number, f"these {len(lines)} lines are read as one abstract; {advice}")
    if alone and not unwrapped and sum(lengths) > 6 * _WHOLE_ABSTRACT:
        width = lengths[len(lengths) * 9 // 10]
        ends = [
            ends_sentence(line.text) and room_left(line.text, following.text, width) > width / 5 and is_open
            for (line, following), is_open in zip(pairwise(lines), opens, strict=True)
        ]
        problem = "wrapped text with no blank lines, so where each abstract ends is a guess"
        file.warn(lines[0].number, f"{problem}; put a blank line between abstracts")
        return cut(lines, ends)
    return [lines]


def _opens_abstract(before: Line, line: Line) -> bool:
    continues = line.text[0].islower() and not ends_sentence(before.text) and len(line.text) < WIDEST_WRAP
    return not continues and not _LATER_SECTION.match(line.text)


def _without_bullet(text: str) -> str:
    return BULLET.sub("", text)


def _without_emphasis(text: str) -> str:
    text = re.sub(r"^#{1,6} ", "", text)
    marked = re.fullmatch(r'\*\*((?:(?!\*\*).)+)\*\*|"([^"]+)"|“([^“”]+)”', text)
    return next(filter(None, marked.groups())) if marked else text


def _heading_cells(text: str) -> dict[str, str]:
    text = _without_emphasis(text).strip(" #=:：")
    venue = conference_in(text)
    if venue is None:
        return {"collection": text}
    collection = text if "workshop" in text.lower() else f"{venue.name} {venue.year}"
    return {"collection": collection, "venue": venue.name, "year": str(venue.year)}


PLAIN_TEXT = Reader("plain text", (".txt", ".text", ".md", ".markdown"), read)
