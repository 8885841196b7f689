"""The settings that decide what a site's pages hold."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from papershelf.config import EmbeddedList, NavLink
from papershelf.config.settings import CitationStyle
from papershelf.fields import Field


@dataclass(frozen=True, slots=True, kw_only=True)
class SiteSettings:
    """Each is the config's value of the same name, which docs/configuration.md describes."""

    root: Path
    file: Path | None
    title: str
    description: str
    introduction: str
    footer: str
    navigation: tuple[NavLink, ...]
    language: str
    timezone: str
    base_url: str
    offline: bool
    fields: tuple[Field, ...]
    macros: Mapping[str, str]
    citation_style: CitationStyle | None
    sort: str
    group: str
    matrix: tuple[str, ...]
    embed: tuple[EmbeddedList, ...]
    logo: Path | None
    accent: str
    css: tuple[Path, ...]
    templates: Path | None
    pages: Path | None
    static: Path | None
    pdfs: Path | None
