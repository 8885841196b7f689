"""The settings that this stage depends on."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from papershelf.fields import BUILT_IN, Field
from papershelf.support.diagnostics import Location


@dataclass(frozen=True, slots=True)
class CatalogueSettings:
    """The first seven are the config's values of the same names."""

    fields: tuple[Field, ...] = BUILT_IN
    columns: Mapping[str, str] = field(default_factory=dict)
    publish: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    include_rejected: bool = False
    redirects: str = "published"
    sources_replaced: bool = False
    places: Mapping[str, Location] = field(default_factory=dict)
    config_file: str = "papershelf.yaml"
    added_file: str = ""
    """The name of the file that `add` writes, whose papers need no decision."""
