"""The author index, and a page for each name with two or more papers."""

import unicodedata
from collections.abc import Iterator
from itertools import groupby

from papershelf.pages.groups import Groups
from papershelf.pages.page import Page, paginate
from papershelf.translatable import translatable

_PAPERS_A_PAGE = 500
_NAMES_A_PAGE = 1500
# Latin letters that Unicode does not decompose.
_BASE_LETTERS = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"})


def author_pages(groups: Groups) -> Iterator[Page]:
    if not groups.authors:
        return
    for _, group in groups.authors.values():
        if len(group.papers) > 1:
            for part in paginate(group.papers, _PAPERS_A_PAGE, group.route):
                yield Page(part.route, "author.html", group.name, context={"group": group, "part": part})
    yield from _index_pages(groups)


def _index_pages(groups: Groups) -> Iterator[Page]:
    names = sorted(
        ((_sort_key(f"{person.family} {person.given}"), group) for person, group in groups.authors.values()),
        key=lambda name: name[0],
    )
    parts = list(paginate(names, _NAMES_A_PAGE, "authors/index.html"))
    ranges = [(f"{_stem(part.items[0][0])}–{_stem(part.items[-1][0])}", part.route) for part in parts]
    for part in parts:
        letters = [
            (letter, [group for _, group in members])
            for letter, members in groupby(part.items, key=lambda name: _letter(name[0]))
        ]
        context = {"letters": letters, "ranges": ranges, "total": len(names), "part": part}
        yield Page(part.route, "authors.html", groups.translator.gettext("Authors"), context=context)


def _sort_key(name: str) -> str:
    if not name.isascii():
        decomposed = unicodedata.normalize("NFKD", name.casefold().translate(_BASE_LETTERS))
        name = unicodedata.normalize("NFC", "".join(c for c in decomposed if not unicodedata.combining(c)))
    return name.lower().lstrip("'’\"(.- ")


def _letter(key: str) -> str:
    return key[0].upper() if "a" <= key[:1] <= "z" else translatable("Other")


def _stem(key: str) -> str:
    return key[:3].partition(" ")[0].capitalize()
