"""Plugins: Python modules that add formats, fields and files."""

import sys
import traceback
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from importlib.util import find_spec, module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType

from papershelf.fields import Field
from papershelf.model import Catalogue
from papershelf.reader import Reader
from papershelf.support.diagnostics import InputError, Location, Stopped, display_path
from papershelf.support.digests import file_digest, folder_digest
from papershelf.support.file import File


@dataclass(frozen=True, slots=True, kw_only=True)
class Plugin:
    """What a module adds. The module keeps it under the name `plugin`."""

    readers: Sequence[Reader] = ()
    fields: Sequence[Field] = ()
    files: Callable[[Catalogue], Iterable[File]] = lambda catalogue: ()


@dataclass(frozen=True, slots=True)
class LoadedPlugin:
    plugin: Plugin
    code: Path | None
    """Its module's file or its package's folder. A plugin that was handed to the API has none."""
    digest: str
    """The digest of that code, so that nothing is reused from a build with an earlier version."""


def load_plugin(name: str, root: Path, where: Location) -> LoadedPlugin:
    """A module in the folder `root` comes before an installed one. `where` is the line that names it."""
    if not all(part.isidentifier() for part in name.split(".")):
        raise InputError(where, f'"{name}" is not the name of a module; for our_plugin.py, write our_plugin')
    for file, code in ((root / f"{name}.py",) * 2, (root / name / "__init__.py", root / name)):
        if file.is_file():
            version = _version(code)
            with explaining_plugin_faults([code]):
                return LoadedPlugin(_plugin_of(_run(file, version)), code, version)
    return _installed(name, where)


def _run(file: Path, version: str) -> ModuleType:
    """Each version runs under a name of its own: it hides no other module, and `serve` sees an edit."""
    spec = spec_from_file_location(f"_papershelf_plugin_{version}", file)
    assert spec is not None
    module = sys.modules[spec.name] = module_from_spec(spec)
    # Compiled here, since Python's stored bytecode misses an edit made within a second of the last.
    exec(compile(file.read_bytes(), str(file), "exec"), vars(module))
    return module


def _installed(name: str, where: Location) -> LoadedPlugin:
    package = find_spec(name.partition(".")[0])
    if package is None or not package.has_location or package.origin is None:
        raise InputError(where, f'there is no module "{name}"; put {name}.py beside this file, or install it')
    code = Path(package.origin).parent if package.submodule_search_locations else Path(package.origin)
    with explaining_plugin_faults([code]):
        if find_spec(name) is None:
            raise InputError(where, f'{package.name} has no module "{name}"; check the name')
        return LoadedPlugin(_plugin_of(import_module(name)), code, _imported_version(code))


def _plugin_of(module: ModuleType) -> Plugin:
    if not isinstance(plugin := getattr(module, "plugin", None), Plugin):
        advice = "end it with `plugin = papershelf.Plugin(...)`"
        raise InputError(
            Location(display_path(Path(module.__file__ or ""))), f"it defines no plugin; {advice}"
        )
    return plugin


def _version(code: Path) -> str:
    return folder_digest(code) if code.is_dir() else file_digest(code)


# An imported module stays as it was when its file is edited, so its digest must too.
_imported_version = cache(_version)


@contextmanager
def explaining_plugin_faults(code: Sequence[Path]) -> Iterator[None]:
    """Turn an exception in these files and folders into a message with its line. Others pass through."""
    try:
        yield
    except (InputError, Stopped):
        raise
    except Exception as error:
        places = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
        if isinstance(error, SyntaxError):
            places.append((error.filename or "", error.lineno))
        for file, line in reversed(places):
            if any(Path(file).is_relative_to(path) for path in code):
                cause = error.msg if isinstance(error, SyntaxError) else error
                text = f"{type(error).__name__}: {cause}; mend the plugin"
                raise InputError(Location(display_path(Path(file)), line), text) from error
        raise
