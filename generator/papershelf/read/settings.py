"""The settings that reading depends on."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from papershelf.fields import BUILT_IN, Field
from papershelf.reader import Reader


@dataclass(frozen=True, slots=True)
class ReadSettings:
    """The first five are the config's keys of the same names."""

    columns: Mapping[str, str] = field(default_factory=dict)
    fields: tuple[Field, ...] = BUILT_IN
    publish: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    include_rejected: bool = False
    timezone: str = ""
    readers: tuple[Reader, ...] = ()
    """The formats that plugins add."""
    own_paths: Mapping[Path, str] = field(default_factory=dict)
    """The catalogue's other files and folders, which are no sources, each with what it is."""
