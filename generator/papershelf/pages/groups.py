"""The catalogue's papers in the groups that get pages: by tag, by author and by the value of a field."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import quote

from papershelf import urls
from papershelf.fields import Field
from papershelf.model import Catalogue, Paper, Person, Tag, Value
from papershelf.pages.field_values import name_of, value_route, values_of
from papershelf.translation import Translator

COLLECTION = "collection"


@dataclass(frozen=True, slots=True)
class Group:
    """The papers under one name, and where that name leads."""

    name: str
    route: str
    papers: Sequence[Paper]


class Groups:
    def __init__(self, catalogue: Catalogue, translator: Translator) -> None:
        self.translator = translator
        self.catalogue = catalogue
        self.papers = catalogue.papers
        self.position = {paper.id: number for number, paper in enumerate(self.papers)}

    @cached_property
    def tags(self) -> dict[Tag, Group]:
        """The largest first."""
        members: dict[Tag, list[Paper]] = defaultdict(list)
        for paper in self.papers:
            for tag in paper.tags:
                members[tag].append(paper)
        ordered = sorted(members, key=lambda tag: (-len(members[tag]), tag.name.casefold()))
        return {tag: Group(self.translator.gettext(tag.name), tag.route, members[tag]) for tag in ordered}

    @cached_property
    def values(self) -> dict[Field, dict[Value, Group]]:
        """For each field that has pages, the papers of each value."""
        found = {}
        for field in self.catalogue.fields:
            if field.pages or field.name == COLLECTION:
                groups = self._by_value(field)
                # The page of a collection that holds every paper would repeat the list of all papers.
                if groups and (field.pages or any(len(g.papers) < len(self.papers) for g in groups.values())):
                    found[field] = groups
        return found

    @cached_property
    def collections(self) -> dict[str, Group]:
        """By folded name."""
        found = (groups for field, groups in self.values.items() if field.name == COLLECTION)
        return {urls.fold(str(name)): group for name, group in next(found, {}).items()}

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

    def author_route(self, name: str) -> str:
        return self.authors[urls.fold(name)][1].route

    def _by_value(self, field: Field) -> dict[Value, Group]:
        """Spellings that differ only in case share a page, under the first one."""
        first: dict[str, Value] = {}
        members: dict[str, list[Paper]] = defaultdict(list)
        for paper in self.papers:
            for key, value in {urls.fold(str(value)): value for value in values_of(paper, field)}.items():
                first.setdefault(key, value)
                members[key].append(paper)
        return {
            value: Group(name_of(field, value, self.translator), value_route(field, value), members[key])
            for key, value in sorted(first.items())
        }


def _author_group(name: str, papers: list[Paper]) -> Group:
    if len(papers) > 1:
        return Group(name, f"authors/{urls.slug(name)}.html", papers)
    phrase = quote(name.replace('"', " "), safe=" ").replace(" ", "+")
    return Group(name, f"index.html?q=%22{phrase}%22", papers)
