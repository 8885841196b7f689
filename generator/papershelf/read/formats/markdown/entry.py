"""What one entry of a README says: its title, authors, venue, year and links."""

import re
from collections.abc import Container, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from papershelf.read.formats.markdown.blocks import DECORATION, Span, text_of, undecorated
from papershelf.read.formats.markdown.links import (
    Link,
    is_local_file,
    link_kind,
    runs,
    take_links,
    with_bare_links,
)
from papershelf.read.formats.markdown.titles import find_title, tidied
from papershelf.read.values.names import bylines

_LABEL = re.compile(r"\W{0,3}([^\W\d][\w ;]{0,24}?)(?:[（(][^()（）]{0,30}[)）])? ?[:：](?!//|\d)\s*")
_LABELLED_FIELDS = {
    "title": r"(?:paper )?title|标题|题目",
    "authors": r"authors?|作者",
    "venue": r"venue|conference|journal|publi(?:sher|cation|shed(?: in)?)|year|date|会议|期刊",
    "keywords": r"key ?words?|tags|关键词",
    "abstract": r"abstract|摘要",
    "": r"tl;?dr|summary|description|affiliations?|institut\w+|organi[sz]ations?|comments?|notes?"
    r"|tasks?|env\w*",
}
_VENUE_AT_END = re.compile(r"(?:,| [-–—|@]) ([A-Za-z][^,–—|]{0,30}?[A-Z][ '’,-]{0,2}\d\d(?:\d\d)?)$")
_LONGEST_OPENING = 1500


@dataclass
class Entry:
    """What has been read of one item, row or paragraph that may be a paper."""

    title: str = ""
    is_marked: bool = False
    """Whether the title is set off as one, by bold type, a link, quotes or a label."""
    has_authors_first: bool = False
    """Whether it is written as a citation, with the title after the authors."""
    cells: dict[str, str] = field(default_factory=dict)
    links: list[Link] = field(default_factory=list)
    prose: str = ""
    """A long paragraph below it, which is its abstract if it proves to be a paper."""
    unread: int = 0
    """How many words are none of these, before the title or in an entry without one."""

    @property
    def has_paper_link(self) -> bool:
        return any(link.is_to_paper for link in self.links)

    @property
    def has_evidence(self) -> bool:
        """Whether it links to a paper, or says both who wrote it and where it appeared."""
        return self.has_paper_link or self.cells.keys() >= {"authors", "venue"}

    def add(self, other: "Entry") -> None:
        if self.cells.get("venue") == "arXiv" and other.cells.get("venue", "arXiv") != "arXiv":
            self.cells |= {name: other.cells[name] for name in ("venue", "year") if name in other.cells}
        self.cells = other.cells | self.cells
        self.links += other.links


def is_labelled(text: str) -> bool:
    """Whether text starts with a label that lists use, such as "Authors:" or "Code:"."""
    label = _LABEL.match(text)
    return bool(label and (link_kind(label[1]) or _field_labelled(label[1]) is not None))


def _field_labelled(label: str) -> str | None:
    return next((name for name, words in _LABELLED_FIELDS.items() if re.fullmatch(words, label, re.I)), None)


def read_details(spans: Sequence[Span], common_words: Container[str], kind: str = "") -> Entry:
    """Read the text beside a title. `kind` is the kind of its links, if a table's column names one."""
    entry = Entry()
    for line in _lines(spans):
        label = _LABEL.match(text_of(line))
        name = _field_labelled(label[1]) if label else None
        line_kind = (link_kind(label[1]) if label and name is None else "") or kind
        links, text = take_links(line, line_kind)
        entry.links += links
        if label and name is not None:
            value = undecorated(text_of(line)[label.end() :])
            if name == "venue":
                entry.cells |= bylines.venue_and_year(value)
            elif name:
                entry.cells[name] = value
        elif not (label and line_kind):
            cells, unread = bylines.byline_cells(re.sub(r"<sup>.*?</sup>", "", text), common_words)
            entry.add(Entry(cells=cells))
            entry.unread += unread
    entry.title = entry.cells.pop("title", "")
    entry.is_marked = bool(entry.title)
    return entry


def read_entry(
    spans: Sequence[Span], common_words: Container[str], *, is_cell: bool = False, title_first: bool = False
) -> Entry:
    """Read an entry that starts with its title, or with its authors and then its title.

    `title_first` says that its list opens each entry with a marked title, even one that reads like a name.
    """
    label = _LABEL.match(text_of(spans))
    if label and _field_labelled(label[1]) == "title":
        return read_details(spans, common_words)
    entry = Entry()
    letters: list[Span] = []
    for is_aside, run in runs(with_bare_links(spans)):
        if is_aside:
            entry.add(read_details(run, common_words))
            letters.append(Span("\n"))
        else:
            letters += [
                span._replace(text=letter) for span in run for letter in DECORATION.sub("", span.text)
            ]
    text = "".join(letter.text for letter in letters)
    found = find_title(
        text[:_LONGEST_OPENING],
        letters[:_LONGEST_OPENING],
        common_words,
        is_cell=is_cell,
        title_first=title_first,
    )
    entry.has_authors_first = bool(found.authors)
    entry.title, entry.is_marked = tidied(text[found.start : found.end]), found.is_marked
    urls = dict.fromkeys(letter.url for letter in letters[found.start : found.end])
    entry.links[:0] = [Link(url) for url in urls if bylines.URL.match(url) or is_local_file(url)]
    before = read_details(_spans(letters[: found.start]), common_words)
    if "year" not in before.cells:
        before.cells.pop("venue", None)  # "[BERT]" looks like "[ICLR]".
    if found.authors and "authors" not in before.cells:
        before.cells["authors"], before.unread = found.authors, 0
    after = read_details(_spans(letters[found.end :]), common_words)
    if found.authors and "authors" in after.cells:  # In a citation, that is a journal such as "J Ceram".
        after.cells = {"venue": after.cells.pop("authors")} | after.cells
    entry.add(after)
    entry.add(before)
    entry.unread = before.unread
    dated = re.search(r" ?[(\[]([^()\[\]]{4,50})[)\]]$", entry.title) or _VENUE_AT_END.search(entry.title)
    is_bold_venue = (
        dated and letters[text.rfind(dated[1][-1], 0, found.end)].bold and not letters[found.start].bold
    )
    if dated and (is_bold_venue or bylines.is_venue(dated[1])):
        entry.title = tidied(entry.title[: dated.start()])
        entry.cells = bylines.venue_and_year(dated[1]) | entry.cells
    elif not entry.is_marked and bylines.is_venue(entry.title):
        entry.title = ""
    return entry


def _lines(spans: Sequence[Span]) -> list[list[Span]]:
    """The spans, cut at each line that starts with a label."""
    lines: list[list[Span]] = [[]]
    for at, span in enumerate(spans):
        first, *others = span.text.split("\n")
        lines[-1].append(span._replace(text=first))
        for other in others:
            lines[-1].append(Span(" " if re.search(r"(?:,| and)$", text_of(lines[-1][-1:])) else "\n"))
            if _LABEL.match(other + text_of(spans[at + 1 : at + 3])):
                lines.append([])
            lines[-1].append(span._replace(text=other))
    return lines


def _spans(letters: Sequence[Span]) -> list[Span]:
    runs = groupby(letters, lambda letter: letter._replace(text=""))
    return [style._replace(text="".join(letter.text for letter in run)) for style, run in runs]
