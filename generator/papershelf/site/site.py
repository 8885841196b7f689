"""What every template knows as `site`."""

import dataclasses
from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import quote, unquote

from papershelf.config import NavLink
from papershelf.fields import Field
from papershelf.model import Paper, Person
from papershelf.site.filters import Filter
from papershelf.site.groups import Groups
from papershelf.site.link_labels import card_links
from papershelf.site.own_files.loading import UserFiles
from papershelf.site.page import ALL_PAPERS
from papershelf.site.periods import Period, periods_of
from papershelf.site.sections import field_named, sections
from papershelf.site.settings import SiteSettings
from papershelf.site.shown_fields import ShownField, index_route, index_title, shown_fields
from papershelf.support import urls
from papershelf.support.translation import Translator

_AUTHORS_IN_A_LIST = 6
_MOST_AUTHORS = 24
_PREVIEW_IMAGES = (".png", ".jpg", ".jpeg", ".webp", ".gif")


@dataclass(frozen=True, slots=True)
class Site:
    title: str
    description: str
    introduction: str
    footer: str
    language: str
    base_url: str
    logo: str
    styles: tuple[str, ...]
    navigation: tuple[NavLink, ...]
    fields: tuple[Field, ...]
    group: Field | None
    """The field whose values head the parts of a list. A site that has one is a publication list."""
    has_programme: bool
    has_matrix: bool
    """Whether it has two filters to cross. Topics and areas alone would show little."""
    offline: bool
    periods: tuple[Period, ...]
    """The bars of the charts by year. There are none if the papers span too few years for trends."""
    paper_count: int
    is_large: bool
    single_origin: bool
    """Whether all papers share a venue and year, which lists then need not repeat."""
    translator: Translator = dataclasses.field(compare=False)

    @property
    def has_address(self) -> bool:
        """Canonical links, the sitemap and the feed need a host, not only a path."""
        return urls.is_web_url(self.base_url)

    @property
    def image(self) -> str:
        return self.base_url + self.logo if self.has_address and self.logo.endswith(_PREVIEW_IMAGES) else ""

    def origin(self, paper: Paper) -> str:
        return "" if self.single_origin else venue_and_year(paper)

    def card_fields(self, paper: Paper) -> list[ShownField]:
        return shown_fields(paper, (field for field in self.fields if field.card), self.translator)

    def card_links(self, paper: Paper) -> list[tuple[str, str]]:
        return card_links(paper, self.translator, every_kind=self.group is not None or not paper.abstract)

    def venue_badge(self, paper: Paper) -> str:
        """The venue's short name, where the card does not say it anyway."""
        origin = self.origin(paper)
        return paper.short_venue if origin and not origin.startswith(paper.short_venue) else ""

    def credits(self, paper: Paper) -> tuple[Sequence[Person], str]:
        """The people that a card names, and the words after them. The list runs on to the last member."""
        people, ngettext = paper.authors or paper.editors, self.translator.ngettext
        members = (place for place, person in enumerate(people[:_MOST_AUTHORS], 1) if person.member)
        count = max([_MOST_AUTHORS // 2 if self.group else _AUTHORS_IN_A_LIST - 1, *members])
        if len(people) > count + 1:
            return people[:count], " " + ngettext("and {count} more", "and {count} more", len(people) - count)
        if paper.editors and not paper.authors:
            return people, " " + ngettext("(editor)", "(editors)", len(people))
        return people, " " + self.translator.gettext("et al.") if paper.et_al else ""

    def byline(self, paper: Paper) -> str:
        people, rest = self.credits(paper)
        names = ", ".join(person.name for person in people) + rest
        return " · ".join(filter(None, (names, self.origin(paper))))

    def sections(self, papers: Sequence[Paper]) -> list[tuple[str, list[Paper]]]:
        return sections(papers, self.group, self.translator)


def venue_and_year(paper: Paper) -> str:
    venue, year = paper.publication.venue, str(paper.publication.year or "")
    return venue if year in venue else f"{venue} {year}".strip()


def describe_site(settings: SiteSettings, groups: Groups, own: UserFiles, filters: Sequence[Filter]) -> Site:
    gettext = groups.translator.gettext
    only_collection = "" if groups.collections or not groups.papers else groups.papers[0].collection
    slots = (slot for paper in groups.papers for slot in paper.slots)
    has_programme = bool(groups.catalogue.events) or any(slot.session or slot.start for slot in slots)
    periods = periods_of(groups.papers)
    has_matrix = len(filters) > 1 or bool(filters and groups.tags) or bool(settings.matrix and groups.tags)
    # A review leads with its matrix. Other sites link to it from the home page and the trends.
    is_review = bool(settings.matrix) or any(one.is_declared for one in filters)
    parts = [
        (gettext("Papers"), ALL_PAPERS, True),
        (gettext("Schedule"), "schedule.html", has_programme),
        (gettext("Topics"), "topics/index.html", bool(groups.tags)),
        (gettext("Authors"), "authors/index.html", any(paper.authors for paper in groups.papers)),
        *((gettext(index_title(field)), index_route(field), True) for field in groups.values),
        (gettext("Matrix"), "matrix.html", has_matrix and is_review),
        (gettext("Trends"), "trends.html", bool(periods)),
        (gettext("Map"), "map.html", True),
    ]
    # Without a link in the header, a Markdown page would be out of reach.
    linked = {unquote(link.url).partition("#")[0].removeprefix("./") for link in settings.navigation}
    own_pages = [page for page in own.pages if page.in_navigation and "/" not in page.route]
    further = [
        *settings.navigation,
        *(NavLink(page.title, quote(page.route)) for page in own_pages if page.route not in linked),
    ]
    return Site(
        title=settings.title or only_collection or gettext("Papers"),
        description=settings.description,
        introduction=settings.introduction,
        footer=settings.footer,
        language=settings.language,
        base_url=settings.base_url,
        logo=own.logo,
        styles=tuple(own.styles),
        navigation=(*(NavLink(title, route) for title, route, shown in parts if shown), *further),
        fields=groups.catalogue.fields,
        translator=groups.translator,
        group=field_named(settings.group, groups.catalogue.fields),
        has_programme=has_programme,
        has_matrix=has_matrix,
        offline=settings.offline,
        periods=periods,
        paper_count=len(groups.papers),
        is_large=groups.is_large,
        single_origin=len({venue_and_year(paper) for paper in groups.papers}) == 1,
    )
