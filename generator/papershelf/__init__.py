"""Turn a pile of abstracts, or any bibliography, into a static paper catalogue.

The names in `__all__` are the public interface, which docs/python.md describes. The modules are not public.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from papershelf.api import BuildError, Built, Loaded, build, load
    from papershelf.fields import Field
    from papershelf.model import Catalogue, Paper
    from papershelf.plugins import Plugin
    from papershelf.reader import Reader, Row, SourceFile
    from papershelf.support.diagnostics import Message
    from papershelf.support.file import File

__all__ = [
    "BuildError",
    "Built",
    "Catalogue",
    "Field",
    "File",
    "Loaded",
    "Message",
    "Paper",
    "Plugin",
    "Reader",
    "Row",
    "SourceFile",
    "build",
    "load",
]

_MODULES = ("support.diagnostics", "reader", "fields", "support.file", "model", "plugins", "api")


def __getattr__(name: str) -> object:
    """Import each name when it is first used, so that `papershelf --help` answers at once."""
    if name in __all__:
        for module in (import_module(f"papershelf.{module}") for module in _MODULES):
            if name in vars(module):
                return vars(module)[name]
    raise AttributeError(f"module 'papershelf' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
