"""Lists in which each paper is a section: a heading, a byline and an abstract. Our own export is one."""

import re
from collections import Counter
from collections.abc import Container, Sequence
from itertools import pairwise

from papershelf.read.formats.markdown.blocks import Block, text_of
from papershelf.read.formats.markdown.entry import Entry, is_labelled, read_details, read_entry

_LABELLED = re.compile(r"([^\W\d][\w ]{0,40}?)[:：] ?(.+)")
_ABSTRACT_LABEL = re.compile(r"(?:abstract|摘要)[:：]?\s*", re.IGNORECASE)


def level_of_papers(blocks: Sequence[Block], common_words: Container[str]) -> int:
    """The level at which most headings stand directly above a byline, or 0 if there is none."""
    levels = Counter(block.level for block in blocks if block.kind == "heading")
    above_byline = Counter(
        block.level
        for block, following in pairwise(blocks)
        if block.kind == "heading" and following.kind == "paragraph" and _is_byline(following, common_words)
    )
    return max((level for level, count in above_byline.items() if 2 * count > levels[level] > 1), default=0)


def _is_byline(block: Block, common_words: Container[str]) -> bool:
    """A citation has authors and a venue too, but also a title."""
    found = read_details(block.spans, common_words)
    is_parted = " · " in text_of(block.spans) and not read_entry(block.spans, common_words).is_marked
    return (
        not found.title
        and bool(found.cells.keys() & {"authors", "venue"})
        and (is_parted or not found.unread)
    )


def read_section(heading: Block, body: Sequence[Block], common_words: Container[str]) -> Entry:
    entry = read_entry(heading.spans, common_words, is_cell=True, title_first=True)
    abstract = []
    is_in_note = False
    for at, block in enumerate(body):
        text = text_of(block.spans)
        labelled, details = _LABELLED.fullmatch(text), read_details(block.spans, common_words)
        # A quotation with a label of its own, such as "My note:", is not the paper's text.
        is_in_note = block.is_quote and (is_in_note or bool(labelled and not _ABSTRACT_LABEL.match(text)))
        if is_in_note:
            continue
        if _ABSTRACT_LABEL.match(text) and (labelled or _ABSTRACT_LABEL.fullmatch(text)):
            abstract.append(_ABSTRACT_LABEL.sub("", text, count=1))
        elif block.kind == "item" and labelled and not is_labelled(text):
            entry.cells[labelled[1]] = labelled[2]
        elif (
            block.kind != "paragraph"
            or is_labelled(text)
            or not details.unread
            or (at == 0 and (" · " in text or details.links or "authors" in details.cells))
        ):
            entry.add(details)
        else:
            abstract.append(text)
    entry.prose = "\n\n".join(filter(None, abstract))
    return entry
