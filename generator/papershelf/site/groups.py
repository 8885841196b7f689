"""The catalogue's papers in the groups that get pages: by tag, by author and by the value of a field."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import quote_plus

from papershelf.fields import Field
from papershelf.model import Catalogue, Paper, Person, Tag, Value
from papershelf.site.shown_fields import name_of, value_route, values_of
from papershelf.support import urls
from papershelf.support.buckets import buckets
from papershelf.support.translation import Translator

COLLECTION = "collection"

_LARGE = 20_000
_PAPERS_FOR_A_PAGE = 2
_PAPERS_FOR_A_PAGE_IF_LARGE = 5

_Identity = tuple[str, str]
"""An author's name, and the label that tells namesakes apart."""


@dataclass(frozen=True, slots=True)
class Group:
    """The papers of one topic, author, session or value, with the route that its name links to."""

    name: str
    route: str
    papers: Sequence[Paper]


@dataclass(frozen=True, slots=True, eq=False)
class Author:
    person: Person
    group: Group
    has_page: bool
    """Without one, the group's route is a search for the name."""


class Groups:
    """Each grouping is made when it is first asked for, and then kept."""

    def __init__(self, catalogue: Catalogue, translator: Translator) -> None:
        self.translator = translator
        self.catalogue = catalogue
        self.papers = catalogue.papers
        self.is_large = len(self.papers) > _LARGE
        """Such a site repeats less. Written in full, 50,000 papers would pass GitHub Pages' 1 GB."""
        self.position = {paper.id: number for number, paper in enumerate(self.papers)}

    @cached_property
    def tags(self) -> dict[Tag, Group]:
        """A list's headings in their order, then the largest first."""
        members: dict[Tag, list[Paper]] = defaultdict(list)
        for paper in self.papers:
            for tag in paper.tags:
                members[tag].append(paper)
        ordered = sorted(
            members,
            key=lambda tag: (tag.kind != "heading", tag.position, -len(members[tag]), tag.name.casefold()),
        )
        return {tag: Group(self.translator.gettext(tag.name), tag.route, members[tag]) for tag in ordered}

    @cached_property
    def tag_named(self) -> dict[str, Group]:
        """By the tag's own name, which its group may have in translation."""
        return {tag.name: group for tag, group in self.tags.items()}

    @cached_property
    def areas(self) -> dict[str, Group]:
        """The largest first, if most papers have one. An area that is no tag leads to its topics."""
        members = buckets((paper.area, paper) for paper in self.papers if paper.area)
        if 2 * sum(map(len, members.values())) < len(self.papers):
            return {}
        tagged = {
            tag.name: group
            for tag, group in self.tags.items()
            if tag.name == tag.area and tag.kind != "topic"
        }
        return {
            name: tagged.get(name)
            or Group(self.translator.gettext(name), f"topics/index.html#{urls.slug(name)}", members[name])
            for name in sorted(members, key=lambda name: (-len(members[name]), name))
        }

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
    def authors(self) -> dict[_Identity, Author]:
        people: dict[_Identity, Person] = {}
        members: dict[_Identity, list[Paper]] = defaultdict(list)
        for paper in self.papers:
            for key, person in dict(zip(self._identities[paper.id], paper.authors, strict=True)).items():
                people.setdefault(key, person)
                members[key].append(paper)
        namesakes = {name for name, label in people if label}
        # Most names have one paper and nothing more to show, and a page for each would double the site.
        enough = _PAPERS_FOR_A_PAGE_IF_LARGE if self.is_large else _PAPERS_FOR_A_PAGE
        return {
            key: _author(person, members[key], len(members[key]) >= enough or key[0] in namesakes)
            for key, person in people.items()
        }

    @cached_property
    def authors_of(self) -> dict[str, list[Author]]:
        """By a paper's id."""
        authors = self.authors
        return {paper_id: [authors[key] for key in keys] for paper_id, keys in self._identities.items()}

    @cached_property
    def _identities(self) -> dict[str, list[_Identity]]:
        return {
            paper.id: [(urls.fold(person.name), urls.fold(person.label)) for person in paper.authors]
            for paper in self.papers
        }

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


def _author(person: Person, papers: list[Paper], needs_page: bool) -> Author:
    name = f"{person.name} ({person.label})" if person.label else person.name
    if needs_page or person.member or person.homepage or person.orcid:
        return Author(person, Group(name, f"authors/{urls.slug(name)}.html", papers), has_page=True)
    query = quote_plus('author:"{}"'.format(name.replace('"', '""')))
    return Author(person, Group(name, f"index.html?q={query}", papers), has_page=False)
