"""A catalogue's settings."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from papershelf.fields import BUILT_IN, Field
from papershelf.plugins import LoadedPlugin
from papershelf.read.settings import ReadSettings
from papershelf.support import urls
from papershelf.support.diagnostics import Location

FOLLOWED_NAME = "papershelf-followed"


@dataclass(frozen=True, slots=True)
class NavLink:
    title: str
    url: str


@dataclass(frozen=True, slots=True)
class EmbeddedList:
    """A list for another site to show. None takes the site's own setting."""

    name: str
    location: Location
    filters: Mapping[str, tuple[str, ...]]
    sort: str | None
    group: str | None
    limit: int | None


@dataclass(frozen=True, slots=True)
class Followed:
    """A library, a person or a query, whose papers `sync` fetches."""

    service: str
    value: str
    collection: str
    """The key of a Zotero collection, if only that is followed."""
    location: Location

    def __str__(self) -> str:
        return f"{self.service} {self.value} {self.collection}".strip()

    @property
    def file(self) -> str:
        """Where its papers are kept, from the config's folder. Users commit these, so the names must stay."""
        is_query = self.service in ("arxiv", "pubmed")
        return f"{FOLLOWED_NAME}/{urls.slug(str(self) if is_query else re.sub('[/-]', ' ', str(self)))}.yaml"


@dataclass(frozen=True, slots=True)
class CitationStyle:
    name: str
    file: Path | None
    """The curator's own .csl file, if the name is of one."""
    location: Location


@dataclass(frozen=True, slots=True)
class Config:
    """Every path is absolute. An optional file or folder that is absent is None."""

    root: Path
    """The folder of the config file, or else the working folder."""
    sources: tuple[Path, ...]
    output: Path
    file: Path | None = None
    sources_replaced: bool = False
    """Whether other sources were given in place of the catalogue's own, which its curation file is about."""
    title: str = ""
    description: str = ""
    introduction: str = ""
    base_url: str = ""
    """Empty, or a URL or a root-relative path that ends in a slash."""
    language: str = "en"
    follow: tuple[Followed, ...] = ()
    """Their files are among the `sources`."""
    citation_style: CitationStyle | None = None
    metadata: tuple[Path, ...] = ()
    curation: Path | None = None
    vocabulary: Path | None = None
    columns: Mapping[str, str] = field(default_factory=dict)
    """A source's column name, and the field that it holds."""
    publish: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """A source's column name, and the values for which a row is published."""
    places: Mapping[str, Location] = field(default_factory=dict)
    """The line of each `fields.NAME` and `publish.NAME`, for messages that need the sources."""
    fields: tuple[Field, ...] = BUILT_IN
    """Every field that is published: ours, the plugins' and the config's."""
    plugins: tuple[LoadedPlugin, ...] = ()
    include_rejected: bool = False
    macros: Mapping[str, str] = field(default_factory=dict)
    """A TeX command's name without its backslash, and what it stands for."""
    sort: str = "listed"
    group: str = ""
    """The name of the field whose values head the parts of each list, if any."""
    matrix: tuple[str, ...] = ()
    """The names of the rows and the columns that the matrix opens on, if the curator chose them."""
    embed: tuple[EmbeddedList, ...] = ()
    timezone: str = ""
    """The IANA name of the zone where the programme takes place."""
    offline: bool = False
    redirects: str = "published"
    """Or "published": only from addresses that were once live."""
    previous: str = ""
    """The site as last published, as an absolute path or a URL. Empty means the output folder."""
    logo: Path | None = None
    accent: str = ""
    navigation: tuple[NavLink, ...] = ()
    footer: str = ""
    pages: Path | None = None
    static: Path | None = None
    pdfs: Path | None = None
    """The PDFs that `add` was asked to publish."""
    css: tuple[Path, ...] = ()
    templates: Path | None = None

    @property
    def reading(self) -> ReadSettings:
        """The part of the settings that reading the sources depends on."""
        roles = [
            (self.file, "config"),
            (self.curation, "curation file"),
            (self.vocabulary, "vocabulary"),
            (self.output, "output folder"),
            (self.pages, "folder of pages"),
            (self.static, "folder of static files"),
            (self.templates, "folder of templates"),
            *((path, "metadata") for path in self.metadata),
        ]
        return ReadSettings(
            self.columns,
            self.fields,
            self.publish,
            self.include_rejected,
            self.timezone,
            readers=tuple(reader for loaded in self.plugins for reader in loaded.plugin.readers),
            own_paths={path: role for path, role in roles if path},
        )

    @property
    def plugin_code(self) -> tuple[Path, ...]:
        return tuple(loaded.code for loaded in self.plugins if loaded.code)

    @property
    def inputs(self) -> tuple[Path, ...]:
        """Every file and folder that a build reads."""
        optional = (
            self.file,
            self.curation,
            self.vocabulary,
            self.logo,
            self.citation_style.file if self.citation_style else None,
            self.pages,
            self.static,
            self.pdfs,
            self.templates,
        )
        return (
            *self.sources,
            *self.metadata,
            *self.css,
            *self.plugin_code,
            *(path for path in optional if path),
        )
