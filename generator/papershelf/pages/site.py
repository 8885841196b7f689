"""What every template knows as `site`."""

import dataclasses
from dataclasses import dataclass
from urllib.parse import quote

from papershelf import urls
from papershelf.config import Config, NavLink
from papershelf.fields import Field
from papershelf.model import Paper
from papershelf.pages.field_values import ShownField, index_route, index_title, shown_fields
from papershelf.pages.groups import Groups
from papershelf.pages.page import ALL_PAPERS
from papershelf.pages.user_files import UserFiles
from papershelf.translation import Translator

_AUTHORS_IN_A_LIST = 6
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
    paper_count: int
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

    def byline(self, paper: Paper) -> str:
        names = [person.name for person in paper.authors[: _AUTHORS_IN_A_LIST + 1]]
        if len(names) > _AUTHORS_IN_A_LIST:
            rest = len(paper.authors) - _AUTHORS_IN_A_LIST + 1
            names[-2:] = [self.translator.ngettext("and {count} more", "and {count} more", rest)]
        return " · ".join(filter(None, (", ".join(names), self.origin(paper))))


def venue_and_year(paper: Paper) -> str:
    venue, year = paper.publication.venue, str(paper.publication.year or "")
    return venue if year in venue else f"{venue} {year}".strip()


def describe_site(config: Config, groups: Groups, own: UserFiles) -> Site:
    gettext = groups.translator.gettext
    only_collection = "" if groups.collections or not groups.papers else groups.papers[0].collection
    sections = [
        (gettext("Papers"), ALL_PAPERS, True),
        (gettext("Topics"), "topics/index.html", bool(groups.tags)),
        (gettext("Authors"), "authors/index.html", any(paper.authors for paper in groups.papers)),
        *((gettext(index_title(field)), index_route(field), True) for field in groups.values),
        (gettext("Map"), "map.html", True),
    ]
    # With no navigation configured, a Markdown page would otherwise be out of reach.
    further = config.navigation or [
        NavLink(page.title, quote(page.route)) for page in own.pages if "/" not in page.route
    ]
    return Site(
        title=config.title or only_collection or gettext("Papers"),
        description=config.description,
        introduction=config.introduction,
        footer=config.footer,
        language=config.language,
        base_url=config.base_url,
        logo=own.logo,
        styles=tuple(own.styles),
        navigation=(*(NavLink(title, route) for title, route, shown in sections if shown), *further),
        fields=groups.catalogue.fields,
        translator=groups.translator,
        paper_count=len(groups.papers),
        single_origin=len({venue_and_year(paper) for paper in groups.papers}) == 1,
    )
