"""Papers as people list them in a README: in items, paragraphs and tables, under headings."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from papershelf.read.formats.markdown.blocks import Block, blocks, text_of, undecorated
from papershelf.read.formats.markdown.entry import Entry, is_labelled, read_details, read_entry
from papershelf.read.formats.markdown.headings import (
    ABOUT_THE_LIST,
    OTHER_THINGS,
    Headings,
    are_divided_by_years,
    heading_cells,
    section,
    under,
    under_title,
)
from papershelf.read.formats.markdown.layout import ListLayout
from papershelf.read.formats.markdown.sections import level_of_papers, read_section
from papershelf.read.formats.markdown.tables import Table
from papershelf.read.values.names import bylines
from papershelf.reader import Reader, Row, SourceFile, quoted

_TABLE = re.compile(r"^(?=.*\|)(?=.*-)[ |:-]++$|<table", re.MULTILINE)
_LISTED_LINK = re.compile(
    r"^[ \t]*+(?:[-*+] |\d+[.)] |#|\*\*|\[|<li|<a ).*(?:\]\(|\]\[|https?://)|\[(?i:paper|pdf)\]"
    r"|^#+ .*\n\n.* · ",
    re.MULTILINE,
)
_ITEM = re.compile(r"^[ \t]*+(?:[-*+]|\d+[.)]) +\S(.*\b(?:19|20)\d\d\b)?", re.MULTILINE)
_ADVICE = re.compile(r"(?:We|Our|Please|If you|Feel free|Check out|Note|This (?:list|repo\w*))\b")
_SENTENCES = re.compile(r".*[a-z]\. [A-Z].*\.")
_ABSTRACT_WORDS = 30
_BELOW_HEADINGS = 8
"""The level of bold text or an item that serves as a heading."""


class _Candidate(NamedTuple):
    block: Block
    entry: Entry
    headings: Headings
    is_declared: bool = False
    """Whether its place shows that it is a paper: a table's column of titles, or a level of headings."""


def _sniff(file: SourceFile) -> bool:
    """Markdown that is mostly a list, and not abstracts with a link here and there."""
    text = file.head
    if file.suffix in ("", ".txt", ".md", ".markdown") and _TABLE.search(text):
        return True
    if file.suffix not in (".md", ".markdown") and not (
        file.suffix in ("", ".txt") and text.count("](http") > 1
    ):
        return False
    abstracts = sum(
        len(part) > 400 and not re.search(r"\]\(|\n *[-*\d]", part) for part in text.split("\n\n")
    )
    items = _ITEM.findall(text)
    has_sections = len(re.findall(r"^#{1,6} ", text, re.MULTILINE)) > 1
    listed = len(_LISTED_LINK.findall(text)) + sum(has_sections or bool(dated) for dated in items) // 2
    return 2 * listed > abstracts


def read(file: SourceFile) -> Iterator[Row]:
    """Read each entry alone, learn the list's layout from them all, and read them again by that layout."""
    found = blocks(file.text)
    candidates = _Outline(file, found, ListLayout()).candidates()
    layout = ListLayout.of(
        [
            (one.block, one.entry)
            for one in candidates
            if _is_surely_paper(one) and not ABOUT_THE_LIST.fullmatch(section(one.headings))
        ]
    )
    if layout.title_first and any(one.entry.has_authors_first for one in candidates):
        candidates = _Outline(file, found, layout).candidates()
    for candidate in _papers(candidates, layout, file):
        entry = candidate.entry
        is_set_off = entry.is_marked or candidate.is_declared
        if layout.marks_titles and not is_set_off and (entry.has_paper_link or not entry.cells):
            title = quoted(entry.title)
            problem = f"this entry is not laid out like the others, so its title {title} is a guess"
            advice = "set the title off as they do, or take a remark out of the list"
            file.warn_once("layout", candidate.block.line, f"{problem}; {advice}")
        yield _row(candidate)


def _papers(candidates: Sequence[_Candidate], layout: ListLayout, file: SourceFile) -> Iterator[_Candidate]:
    """The candidates that are papers. Each of the others that might have been one is named."""
    has_evidence = any(map(_is_surely_paper, candidates))
    for (headings, kind), group in groupby(candidates, lambda found: (found.headings, found.block.kind)):
        siblings = list(group)
        if ABOUT_THE_LIST.fullmatch(name := section(headings)):
            if linked := [found.block.line for found in siblings if found.entry.has_paper_link]:
                file.note(
                    linked[0], f"skipped the links under {quoted(name)}, a heading that is about the list"
                )
            continue
        is_in_section = any(heading.level for heading in headings)
        among_papers = not has_evidence or 2 * sum(map(_is_surely_paper, siblings)) >= len(siblings)
        for candidate in siblings:
            entry, line = candidate.entry, candidate.block.line
            is_paper = _is_surely_paper(candidate) or (among_papers and _may_be_paper(candidate))
            if is_paper and (
                candidate.is_declared or layout.admits(candidate.block, entry, is_in_section=is_in_section)
            ):
                yield candidate
            elif is_paper:
                problem = (
                    f"skipped {quoted(text_of(candidate.block.spans))}, which is not laid out like the papers"
                )
                # Above the first section stand credits and introductions.
                (file.warn if is_in_section else file.note)(
                    line, f"{problem}; if it is one, write it as they are"
                )
            elif kind in ("item", "row") and entry.has_paper_link and not entry.title:
                advice = "add its title, or look it up with `papershelf add`"
                file.reject(line, f"this link has no title beside it; {advice}", "no title or abstract")
            elif kind in ("item", "row") and entry.title and (entry.links or among_papers):
                file.note(
                    line, f"skipped {quoted(entry.title)}, which has no authors, venue or link to a paper"
                )
                file.omit("not a paper")


def _is_surely_paper(candidate: _Candidate) -> bool:
    block, entry, headings, is_declared = candidate
    if not re.search(r"[^\W\d]", entry.title) or (_ADVICE.match(entry.title) and not entry.is_marked):
        return False
    has_authors = bool(re.search(r"[,，、]| and | et al", entry.cells.get("authors", "")))
    has_venue = "venue" in entry.cells and "year" in entry.cells
    if block.kind == "paragraph" and (entry.unread > 2 or not (entry.is_marked or has_authors or has_venue)):
        return False
    if "abstract" in entry.cells or (has_authors and has_venue):
        return True
    if OTHER_THINGS.search(section(headings)):
        return entry.has_paper_link and len(entry.title.split()) > 2
    return (
        entry.has_paper_link
        or has_authors
        or is_declared
        or (has_venue and (block.kind != "heading" or bool(entry.links)))
    )


def _may_be_paper(candidate: _Candidate) -> bool:
    """Among papers, an entry of the same form is one too, if it has a title's length or a date."""
    block, entry, headings, _ = candidate
    is_title = 2 < len(entry.title.split()) < 40 or (entry.is_marked and bool(entry.cells))
    is_set_off = (
        block.kind in ("item", "row")
        or bool(entry.prose and block.kind == "heading")
        or (entry.is_marked and bool(entry.links or entry.cells))
    )
    is_contents = not entry.links and any(span.url for span in block.spans)
    is_remark = _ADVICE.match(entry.title) or entry.unread > 2 or OTHER_THINGS.search(section(headings))
    return is_title and is_set_off and not is_contents and not is_remark


def _row(candidate: _Candidate) -> Row:
    block, entry, headings, _ = candidate
    cells = heading_cells(headings)
    if "venue" in cells and entry.cells.get("venue", cells["venue"]) != cells["venue"]:
        cells.pop("year", None)
    links = [{"url": link.url, "kind": link.kind} for link in entry.links]
    return Row(
        block.line,
        cells
        | ({"abstract": entry.prose} if entry.prose else {})
        | entry.cells
        | {"title": entry.title, "links": links},
    )


class _Outline:
    """Walks the blocks, and gives each entry the headings above it and the details below it."""

    def __init__(self, file: SourceFile, found: Sequence[Block], layout: ListLayout) -> None:
        self._file = file
        self._blocks = found
        self._layout = layout
        self._common_words = bylines.lower_case_words(file.text)
        self._years_divide = are_divided_by_years(
            [(b.level, text_of(b.spans)) for b in found if b.kind == "heading"]
        )
        self._headings: Headings = ()
        self._found: list[_Candidate] = []
        self._open: _Candidate | None = None
        self._fold = 0
        """The `<details>` whose caption is a heading now, if any."""

    def candidates(self) -> list[_Candidate]:
        found = self._blocks
        title = _title_of(found)
        level = level_of_papers(found, self._common_words)
        starts = [at for at, block in enumerate(found) if not at or block.kind == "heading"]
        for first, *body in (found[start:end] for start, end in pairwise([*starts, len(found)])):
            is_paper = first.kind == "heading" and first.level == level and first is not title
            if is_paper and not ABOUT_THE_LIST.fullmatch(undecorated(text_of(first.spans))):
                above = tuple(heading for heading in self._headings if heading.level < level)
                self._found.append(
                    _Candidate(first, read_section(first, body, self._common_words), above, True)
                )
            else:
                self._add_blocks([first, *body], title)
        return self._found

    def _add_blocks(self, found: Sequence[Block], title: Block | None) -> None:
        for (kind, _), group in groupby(found, lambda block: (block.kind, block.level)):
            if kind == "row":
                self._add_table(Table(list(group), self._file, self._common_words))
                continue
            for block in group:
                if self._fold and block.fold < self._fold:
                    self._headings = tuple(h for h in self._headings if h.level < _BELOW_HEADINGS)
                    self._fold = 0
                if block is title:
                    self._headings = under_title(text_of(block.spans))
                elif kind == "heading":
                    self._add_heading(block)
                else:
                    self._add_text(block)

    def _add_heading(self, block: Block) -> None:
        """A heading may also be a paper's title, which shows by what follows it."""
        # A link back to the contents is no part of it, unless the whole heading is one.
        words = [span for span in block.spans if not span.url.startswith("#")]
        text = text_of(words if re.search(r"[^\W\d]", text_of(words)) else block.spans)
        self._headings, self._open = under(self._headings, block.level, text), None
        entry = read_entry(block.spans, self._common_words, is_cell=True)
        if self._headings[-1].topic and (len(entry.title.split()) > 2 or entry.has_paper_link):
            self._start(_Candidate(block, entry, self._headings[:-1]))

    def _add_table(self, table: Table) -> None:
        if self._open and self._open.block.kind == "paragraph":
            self._as_heading(self._open)
        for row in table.rows:
            if table.is_heading(row):
                self._headings = under(self._headings, _BELOW_HEADINGS + 1, text_of(row.spans))
            else:
                self._start(_Candidate(row, table.entry(row), self._headings, table.names_titles))
        self._open = None

    def _add_text(self, block: Block) -> None:
        text = undecorated(text_of(block.spans)).strip(":： ")
        if (
            block.kind == "paragraph"
            and not block.level
            and ABOUT_THE_LIST.fullmatch(text)
            and not self._is_in_paper()
        ):
            self._headings, self._open = under(self._headings, _BELOW_HEADINGS - 1, text), None
            return
        above, entry = (
            self._open,
            read_entry(block.spans, self._common_words, title_first=self._layout.title_first),
        )
        if self._headings and block.kind == "paragraph" and not (self._years_divide or block.is_summary):
            self._headings[-1].has_content = True
        if above and _is_below(block, above.block) and self._add_details(above, block, entry):
            return
        if above and above.block.kind != "heading":
            is_under_bold = above.block.kind == "paragraph" and (entry.links or entry.cells)
            if is_under_bold or block.level > above.block.level:
                self._as_heading(above)
        if block.kind == "item":
            self._headings = tuple(h for h in self._headings if h.level < _BELOW_HEADINGS + block.level)
        self._start(_Candidate(block, entry, self._headings))

    def _is_in_paper(self) -> bool:
        return bool(self._open and _is_surely_paper(self._open))

    def _add_details(self, above: _Candidate, block: Block, entry: Entry) -> bool:
        """Add a block to the entry above it, unless it is an entry itself."""
        text, extra = text_of(block.spans), read_details(block.spans, self._common_words)
        if text.strip(":： ").lower() in ("abstract", "摘要"):
            above.entry.cells["abstract"] = ""
            return True
        if above.entry.cells.get("abstract") == "":
            above.entry.cells["abstract"] = text
            return True
        is_row_of_links = (
            len(extra.links) > 1 and not extra.unread and extra.links[0].label.strip() and not extra.cells
        )
        is_labelled_detail = (is_labelled(text) or is_row_of_links) and not extra.title
        is_title = entry.is_marked and not is_labelled_detail and not entry.unread
        is_title = is_title and bylines.count_names(entry.title, self._common_words) < 2
        is_known = bool(above.entry.links or above.entry.cells)
        if is_title and (entry.has_paper_link or not (is_known and block.level)):
            return False
        if sum(map(str.islower, text.split())) > _ABSTRACT_WORDS and not is_labelled_detail:
            above.entry.prose = above.entry.prose or text
        elif extra.unread <= 1 + 2 * bool(extra.cells) or is_labelled_detail:
            is_list_of_links = above.block.kind == "heading" and bylines.URL.fullmatch(text)
            is_subheading = (
                block.kind == "item"
                and not is_known
                and len(above.entry.title.split()) < 3
                and not extra.links
            )
            if is_list_of_links or is_subheading:
                return False
            above.entry.add(extra)
        else:  # Words nested under a paper, or sentences under it, are a remark on it.
            is_nested = block.level > 0 and above.block.kind == "item"
            is_prose = block.kind == "paragraph" and not (entry.is_marked or entry.links or entry.cells)
            return (is_nested or (is_prose and bool(_SENTENCES.fullmatch(text)))) and _is_surely_paper(above)
        return True

    def _as_heading(self, above: _Candidate) -> None:
        """A few words in bold type, or in an item, with entries under them are a heading."""
        block, text = above.block, text_of(above.block.spans)
        is_set_off = block.kind == "item" or all(
            span.bold or not re.search(r"\w", span.text) for span in block.spans
        )
        if (
            is_set_off
            and not above.entry.links
            and "authors" not in above.entry.cells
            and len(text.split()) <= 8
        ):
            self._found.pop()
            # A fold after a section's first papers only holds the rest of them.
            if not (
                block.is_summary
                and self._found
                and self._found[-1].headings == self._headings
                and self._found[-1].entry.has_evidence
                and not self._fold
            ):
                self._headings = under(self._headings, _BELOW_HEADINGS + block.level, text)
                self._fold = block.fold if block.is_summary else self._fold

    def _start(self, candidate: _Candidate) -> None:
        if self._open and self._open.block.kind == "heading" and candidate.block.kind != "heading":
            self._open.entry.prose *= _is_surely_paper(self._open)  # It introduces a section.
        self._found.append(candidate)
        self._open = candidate
        if candidate.headings and candidate.entry.has_paper_link:
            candidate.headings[-1].has_content = True


def _title_of(found: Sequence[Block]) -> Block | None:
    """The first heading, if it heads the whole README."""
    levels = [block.level for block in found if block.kind == "heading"]
    first = next((block for block in found if block.kind == "heading"), None)
    return first if first and first.level == 1 and (levels.count(1) == 1 or first.line < 4) else None


def _is_below(block: Block, above: Block) -> bool:
    """Whether a block stands where it could tell more of the one above."""
    if above.kind == "heading" or block.level > above.level:
        return True
    return block.kind == "paragraph" and block.level == above.level


MARKDOWN_LIST = Reader("Markdown list", (), read, _sniff)
