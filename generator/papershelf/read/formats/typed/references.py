"""Typed references, which give authors and a title in one run of text, with or without an abstract below."""

import re
from collections.abc import Container, Sequence
from itertools import pairwise

from papershelf.read.formats.markdown.blocks import Span
from papershelf.read.formats.markdown.entry import read_entry
from papershelf.read.formats.typed.labels import PRIVATE
from papershelf.read.formats.typed.paragraphs import BULLET, Paragraph, cut, ends_sentence, joined, room_left
from papershelf.read.formats.typed.parts import IDENTIFIER, SENTENCE, Layout, Part, is_list_name
from papershelf.read.values.names import bylines
from papershelf.reader import SourceFile, quoted

_SAMPLE = 60
_LONGEST = 1500
_LONGEST_HEADING = 60
_WORDS_OF_PROSE = 25
_HANGING_INDENT = 8
_WIDEST_PAGE = 100
_YEAR = re.compile(r"\b(?:1[5-9]|20)\d\d[a-z]?\b")
_FIRST_SENTENCE = re.compile(r"(.{5,60}?[a-z])\. (.+)")


def reference_cells(text: str, common_words: Container[str]) -> dict[str, str]:
    """Nothing, unless the text has both a title and authors."""
    text, author = BULLET.sub("", text), {}
    if len(text) > _LONGEST:
        return {}
    # In a README one name before a full stop could be a short title. Here a longer one must follow it.
    found = _FIRST_SENTENCE.fullmatch(text)
    if found and bylines.count_names(re.sub(r"^(\w+), (\w+)$", r"\2 \1", found[1]), common_words) == 1:
        rest = read_entry([Span(found[2])], common_words)
        if "authors" not in rest.cells and len(rest.title.split()) > 2:
            text, author = found[2], {"authors": found[1]}
    entry = read_entry([Span(text)], common_words)
    cells = entry.cells | author
    is_first_name = text.startswith(f"{entry.title},") and bylines.count_names(entry.title, common_words)
    if " " not in entry.title or "authors" not in cells or is_first_name:
        return {}
    links = " ".join(link.url for link in entry.links)
    return cells | {"title": entry.title} | ({"url": links} if links else {})


def reference_parts(found: Sequence[Paragraph], layout: Layout, file: SourceFile) -> list[Part]:
    """The parts of a list of references, or none if the text is something else."""
    runs = [run for lines in found[:_SAMPLE] for run in _runs(lines, layout)]
    sample = [part for run in runs[:_SAMPLE] if (part := _part(run, layout)).kind != "heading"]
    count = sum(bool(part.cells) for part in sample)
    prose = sum(part.kind == "prose" for part in sample)
    # Under a title on a line of its own, a line of authors may read like a reference.
    titles = sum(
        part.kind == "phrase" or bool(part.label and "title" in part.label.fields) for part in sample
    )
    if all(part.kind != "reference" for part in sample[:2]) or 2 * titles >= count or prose > 3 * count:
        return []
    parts = [_part(run, layout) for lines in found for run in _runs(lines, layout)]
    for at, part in enumerate(parts):
        if part.kind in ("phrase", "reference") and not part.cells:
            problem = f"no authors can be told apart in {quoted(joined(part.lines))}, so all of it is a title"
            file.warn_once("reference", part.lines[0].number, f"{problem}; write it as the others are")
            parts[at] = part._replace(cells={"title": BULLET.sub("", joined(part.lines))})
    return parts


def _runs(lines: Paragraph, layout: Layout) -> list[Paragraph]:
    """A paragraph cut at each further reference, abstract or label."""
    longest = max(len(line.text) for line in lines)
    # References are mostly capitalised words, so a few of them may not show how they were wrapped.
    are_whole = _YEAR.search(lines[0].text) and all(ends_sentence(line.text) for line in lines)
    is_cut = longest <= _WIDEST_PAGE and not are_whole
    width, starts = layout.width or longest * is_cut, []
    for (_, before), (_, line) in pairwise(lines):
        has_ended = ends_sentence(before) and not re.search(r"\b[A-Z]\.$|\d{4}\)\.$", before)
        is_wrapped = room_left(before, line, width) < _HANGING_INDENT and len(before) <= width + 3
        is_apart = has_ended and (BULLET.match(line) or not is_wrapped)
        starts.append(bool(not width or is_apart or layout.labels.find(line, before, width)))
    return cut(lines, starts)


def _part(run: Paragraph, layout: Layout) -> Part:
    """A phrase may be a title. A reference with no cells could not be taken apart."""
    text = joined(run)
    if IDENTIFIER.fullmatch(text):
        return Part("byline", run)
    label, is_dated = layout.labels.parse(run[0].text), _YEAR.search(text)
    is_prose = SENTENCE.search(text) or sum(map(str.islower, text.split())) > _WORDS_OF_PROSE
    is_field = label and (label.fields or PRIVATE.fullmatch(label.name))
    if is_dated and not (is_prose or is_field) and (cells := reference_cells(text, layout.common_words)):
        return Part("reference", run, cells=cells)
    if label and (is_field or not (is_prose or is_dated)):
        return Part("label", [run[0]._replace(text=label.value), *run[1:]], label)
    if is_prose or ends_sentence(text):
        return Part("reference" if is_dated and not is_prose else "prose", run)
    is_named = len(text.split()) <= 3 or is_list_name(text) or text.startswith("#")
    return Part("heading" if is_named and len(text) <= _LONGEST_HEADING else "phrase", run)
