"""A page for each author who has one, and the index of all authors."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from papershelf.model import Person
from papershelf.site.groups import Author, Group, Groups
from papershelf.site.page import Page, Part, paginate, part_routes
from papershelf.support.digests import digest
from papershelf.support.translatable import translatable

_PAPERS_A_PAGE = 500
_NAMES_A_PAGE = 300
_COAUTHORS = 12
_TOPICS = 8
_INDEX = "authors/index.html"
# Latin letters that Unicode does not decompose.
_BASE_LETTERS = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"})
_HAN = re.compile("[\u3400-\u9fff]")
# These characters are read differently as family names.
_FAMILY_READINGS = {
    "曾": "zeng",
    "单": "shan",
    "解": "xie",
    "仇": "qiu",
    "区": "ou",
    "朴": "piao",
    "查": "zha",
}


class _IndexEntry(NamedTuple):
    key: str
    letter: str
    author: Author


def author_pages(groups: Groups) -> Iterator[Page]:
    bylines = {
        paper_id: digest([(author.group.name, author.group.route) for author in authors])
        for paper_id, authors in groups.authors_of.items()
    }
    for author in groups.authors.values():
        if author.has_page:
            group, about = author.group, partial(_about, author, groups)
            reads = [(paper, bylines[paper.id]) for paper in group.papers]
            for part in paginate(group.papers, _PAPERS_A_PAGE, group.route):
                context = {"group": group, "part": part}
                yield Page(part.route, "author.html", group.name, context=context, details=about, reads=reads)
    if groups.authors:
        yield from _index_pages(groups)


def _about(author: Author, groups: Groups) -> dict[str, object]:
    """Each list holds a name, a route, and how many of this author's papers it applies to."""
    papers = author.group.papers
    together = Counter(other for paper in papers for other in groups.authors_of[paper.id])
    del together[author]
    tags = Counter(tag.name for paper in papers for tag in paper.tags if tag.kind != "facet")
    topics = [(groups.tag_named[name], count) for name, count in tags.most_common()[:_TOPICS]]
    years = Counter(year for paper in papers if (year := paper.publication.year))
    return {
        "person": author.person,
        "coauthors": [(a.group.name, a.group.route, n) for a, n in together.most_common()[:_COAUTHORS]],
        "topics": [(group.name, group.route, count) for group, count in topics],
        "years": sorted(years.items(), reverse=True),
    }


def _index_pages(groups: Groups) -> Iterator[Page]:
    # Japanese and Korean read the same characters in their own ways.
    in_pinyin = groups.translator.locale.language not in ("ja", "ko")
    keyed = ((_sort_key(author.person, in_pinyin), author) for author in groups.authors.values())
    names = [_IndexEntry(key, _letter(key), author) for key, author in keyed]
    names.sort(key=lambda name: (len(name.letter), name.key))
    pages = _split_into_pages(names)
    routes = part_routes(_INDEX, len(pages))
    first_pages = {page[0].letter: route for page, route in reversed(list(zip(pages, routes, strict=True)))}
    for number, page in enumerate(pages, 1):
        letter = page[0].letter
        context = {
            "part": Part((), number, 1, routes),
            "total": len(names),
            "members": [name.author.group for name in names if name.author.person.member]
            if number == 1
            else [],
            "initials": list(reversed(first_pages.items())) if len(pages) > 1 else [],
            "ranges": [
                (_range(s), route) for s, route in zip(pages, routes, strict=True) if s[0].letter == letter
            ],
            "letters": _by_letter(page),
        }
        yield Page(routes[number - 1], "authors.html", groups.translator.gettext("Authors"), context=context)


def _split_into_pages(names: Sequence[_IndexEntry]) -> list[Sequence[_IndexEntry]]:
    """The names on each page. Where one page is not enough, each letter starts its own."""
    if len(names) <= _NAMES_A_PAGE:
        return [names]
    letters = (list(members) for _, members in groupby(names, lambda name: name.letter))
    return [part.items for members in letters for part in paginate(members, _NAMES_A_PAGE, _INDEX)]


def _by_letter(names: Sequence[_IndexEntry]) -> list[tuple[str, list[Group]]]:
    letters = groupby(names, lambda name: name.letter)
    return [(letter, [name.author.group for name in members]) for letter, members in letters]


def _range(names: Sequence[_IndexEntry]) -> str:
    """With the given name's initial, since one family name can fill several pages."""
    first, last = (name.author.person for name in (names[0], names[-1]))
    return " – ".join(f"{person.family} {person.given[:1]}".strip() for person in (first, last))


def _sort_key(person: Person, in_pinyin: bool) -> str:
    name = f"{person.family} {person.given}"
    if in_pinyin and _HAN.match(name):
        from pypinyin import lazy_pinyin  # Its tables take a while to load.

        first, *rest = lazy_pinyin(name.replace(" ", ""))
        name = f"{_FAMILY_READINGS.get(name[0], first)} {''.join(rest)}"
    elif not name.isascii():
        decomposed = unicodedata.normalize("NFKD", name.casefold().translate(_BASE_LETTERS))
        name = unicodedata.normalize("NFC", "".join(c for c in decomposed if not unicodedata.combining(c)))
    return name.lower().lstrip("'’\"(.- ")


def _letter(key: str) -> str:
    return key[0].upper() if "a" <= key[:1] <= "z" else translatable("Other")
