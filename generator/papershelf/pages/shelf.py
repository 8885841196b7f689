"""The catalogue as pages look it up: by id, tag, collection and author."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import quote

from papershelf import urls
from papershelf.model import Catalogue, Paper, Person, Tag


@dataclass(frozen=True, slots=True)
class Group:
    """The papers under one name, and where that name leads."""

    name: str
    route: str
    papers: Sequence[Paper]


class Shelf:
    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self.papers = catalogue.papers

    @cached_property
    def position(self) -> dict[str, int]:
        return {paper.id: number for number, paper in enumerate(self.papers)}

    @cached_property
    def tags(self) -> dict[Tag, Group]:
        """The largest first."""
        members: dict[Tag, list[Paper]] = defaultdict(list)
        for paper in self.papers:
            for tag in paper.tags:
                members[tag].append(paper)
        ordered = sorted(members, key=lambda tag: (-len(members[tag]), tag.name.casefold()))
        return {tag: Group(tag.name, tag.route, members[tag]) for tag in ordered}

    @cached_property
    def collections(self) -> dict[str, Group]:
        """By folded name; empty where one collection, or none, holds every paper."""
        members: dict[str, list[Paper]] = defaultdict(list)
        for paper in self.papers:
            members[urls.fold(paper.collection)].append(paper)
        if len(members) < 2:
            return {}
        return {
            key: Group(papers[0].collection, f"collections/{urls.slug(key)}.html", papers)
            for key, papers in sorted(members.items())
            if key
        }

    @cached_property
    def authors(self) -> dict[str, tuple[Person, Group]]:
        """By folded name. A name with one paper leads to a search."""
        people: dict[str, Person] = {}
        members: dict[str, list[Paper]] = defaultdict(list)
        for paper in self.papers:
            for person in paper.authors:
                written = members[key := urls.fold(person.name)]
                if not written:
                    people[key] = person
                if not written or written[-1] is not paper:
                    written.append(paper)
        return {key: (person, _author_group(person.name, members[key])) for key, person in people.items()}

    def collection_of(self, paper: Paper) -> Group | None:
        return self.collections.get(urls.fold(paper.collection))

    def author_route(self, name: str) -> str:
        return self.authors[urls.fold(name)][1].route


def _author_group(name: str, papers: list[Paper]) -> Group:
    if len(papers) > 1:
        return Group(name, f"authors/{urls.slug(name)}.html", papers)
    phrase = name.replace('"', " ")
    if not (phrase.isascii() and phrase.replace(" ", "").isalpha()):
        phrase = quote(phrase, safe=" ")
    return Group(name, f"index.html?q=%22{phrase.replace(' ', '+')}%22", papers)
