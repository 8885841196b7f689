"""What the headings of a README say of the entries below them: a topic, or a venue and a year."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from papershelf.read.formats.markdown.blocks import undecorated
from papershelf.read.values.names import bylines
from papershelf.read.values.venues import conference_in, is_conference

ABOUT_THE_LIST = re.compile(
    r"(?:table of )?contents?|toc|outline|quick links?"
    r"|what.?s new|(?:latest |recent )?(?:news|updates?)(?: log)?"
    r"|change ?log|(?:how to )?contribut(?:e|ing|ions?|ors)(?: guide\w*)?|licen[cs]e|citations?|citing|bibtex"
    r"|(?:how to )?cite(?: us| this.*)?|acknowledge?ments?|star history|contacts?(?: us)?|legend|todo"
    r"|(?:other|related|more) (?:awesome )?(?:lists|repos\w*)|目录|更新|更新日志|贡献|致谢|引用",
    re.IGNORECASE,
)
"""Sections that hold no papers, whatever they link to."""
OTHER_THINGS = re.compile(
    r"(?:^|[&/,] ?|\b(?:and|other|useful|related|open.source|llm|video|online) )"
    r"(?:workshops|tutorials?|courses?|talks|lectures|blogs?|blog ?posts|videos|tool(?:s|kits|boxes)"
    r"|libraries"
    r"|software|codebases|frameworks|projects|resources|researchers|competitions|conferences|journals)$",
    re.IGNORECASE,
)
"""Sections whose entries are papers only on good evidence."""

_NO_TOPIC = re.compile(
    r"(?:(?:the|all|full|main|research|related|our|selected|accepted|list of|paper|reading) )*"
    r"(?:papers?|lists?|publications|literature|references|bibliography|readings?)(?: (?:from|since|by) .*)?"
    r"|awesome\b.*"
    r"|(?:click|show|see) .*|more(?: papers)?|expand|details|更多|展开|论文|论文列表|",
    re.IGNORECASE,
)
_TRIMMINGS = re.compile(
    r"^(?:\d{1,2}(?:\.\d+)*[.)]?|[IVX]+\.|[A-Z][.)]) | ?\(\d+(?: papers)?\)$| ?\(\W*\)$|\W*back to top\W*$",
    re.I,
)
_FILLER = re.compile(r"\b(?:accepted|papers?|publications|venues|year|in)\b|年", re.IGNORECASE)
_PERIOD = re.compile(r"(?:before|after|pre|since|and|or|earlier|older|prior|to|now|[\W\d])+", re.IGNORECASE)


@dataclass(eq=False)
class Heading:
    """A heading that is in force at some place of the README."""

    level: int
    topic: str = ""
    cells: dict[str, str] = field(default_factory=dict)
    """The venue and the year that it gives the papers below it."""
    has_content: bool = False
    """Whether it has papers or text of its own, so that a year at its level is no part of it."""


Headings = tuple[Heading, ...]
"""The headings above a place in the README, the outermost first."""


def under_title(title: str) -> Headings:
    """The README's own title is no topic, but may name a conference."""
    venue = conference_in(title)
    return (Heading(0, "", {"venue": venue.name, "year": str(venue.year)} if venue else {}),)


def under(headings: Headings, level: int, text: str) -> Headings:
    """The headings that are in force once a new one is added to `headings`."""
    text = _TRIMMINGS.sub("", undecorated(text)).strip(" .:：*[]↑").lstrip("# ")
    dated = _FILLER.sub("", text).strip()
    is_venue = conference_in(dated) or not re.search(r"[a-z]{4}", dated.lower().replace("arxiv", ""))
    if _PERIOD.fullmatch(dated) and re.search(r"\d{4}", dated):
        new = Heading(
            level, cells={"year": dated[:4]} if re.fullmatch(r"\d{4}(?:[./-]\d\d?)?", dated) else {}
        )
    elif is_venue and bylines.is_venue(dated):
        new = Heading(level, cells=bylines.venue_and_year(dated))
    elif is_conference(text) and any("year" in above.cells and above.level < level for above in headings):
        new = Heading(level, cells={"venue": text})
    else:
        new = Heading(level, text)
    return (*(above for above in headings if above.level < level or _is_divided_by(above, new)), new)


def _is_divided_by(above: Heading, new: Heading) -> bool:
    """Lists put "2024" at the level of the topic that it divides."""
    is_empty_topic = above.topic and not above.has_content and not ABOUT_THE_LIST.fullmatch(above.topic)
    return above.level == new.level and bool(is_empty_topic) and not new.topic


def are_divided_by_years(headings: Sequence[tuple[int, str]]) -> bool:
    """Whether several topics are followed by a year at their own level. `headings` are levels and texts."""
    read = [under((), level, text)[-1] for level, text in headings]
    return sum(_is_divided_by(*pair) for pair in pairwise(read)) > 1


def section(headings: Headings) -> str:
    """The nearest heading that names a topic."""
    return next((heading.topic for heading in reversed(headings) if heading.topic), "")


def heading_cells(headings: Sequence[Heading]) -> dict[str, object]:
    """The venue, the year, and the topic as "Area > Topic"."""
    cells: dict[str, object] = {name: value for heading in headings for name, value in heading.cells.items()}
    topics = [
        h.topic
        for h in headings
        if not _NO_TOPIC.fullmatch(h.topic) and not ABOUT_THE_LIST.fullmatch(h.topic)
    ]
    return cells | ({"headings": [" > ".join(topics[-2:])]} if topics else {})
