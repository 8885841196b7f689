"""papershelf.yaml, the caller's arguments and the defaults, put together as one Config."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from papershelf.config import follow, lists, parsers
from papershelf.config.declarations import declarations, parse_fields
from papershelf.config.settings import FOLLOWED_NAME, CitationStyle, Config, Followed
from papershelf.fields import BUILT_IN, Field
from papershelf.plugins import LoadedPlugin, Plugin, load_plugin
from papershelf.read.columns.table import FieldTable
from papershelf.support import yamlfile
from papershelf.support.diagnostics import InputError, Location, Report, display_path, suggestion
from papershelf.support.textfile import read_bytes, read_text
from papershelf.support.yamlfile import Node

Parser = Callable[[Node], object]

CONFIG_NAME = "papershelf.yaml"
# `add` and `fill` write these beside the config, and a build reads them whatever the settings say.
ADDED_NAME = "papershelf-added.yaml"
FILLED_NAME = "papershelf-filled.yaml"
PDFS_NAME = "papershelf-pdfs"
_FOUND_BY_NAME = ("curation", "vocabulary")


def load_config(
    file: Path | None,
    report: Report,
    *,
    sources: Sequence[Path] = (),
    plugins: Iterable[str | Plugin] = (),
    may_be_empty: bool = False,
    **arguments: Any,
) -> Config:
    """`arguments` are config keys from the command line or the API, whose paths start at the working folder.

    They win over the file, except that `metadata` and `plugins` add to it.
    """
    file = _absolute(file) if file else _default_file()
    root = file.parent if file else Path.cwd()
    written = _keys_in(file, report) if file else {}
    has_own_sources = "sources" in written or (root / "seeds").is_dir()
    if sources:
        written.pop("sources", None)
    further_metadata = arguments.pop("metadata", ())
    given = {key: _node(value, Location(key)) for key, value in arguments.items() if value is not None}

    known = ["fields", *_parsers(root), *_list_parsers(())]
    for key, node in (written | given).items():
        if key not in known:
            report.error(node.location, f'unknown key "{key}"; {suggestion(key, known)}')

    settings: dict[str, Any] = {"sources": (root / "seeds",), "output": root / "site"}
    settings |= {
        key: path
        for key in _FOUND_BY_NAME
        if not _is_set(key, written | given) and (path := _by_name(root, key))
    }
    settings |= _parsed(written, _parsers(root), report) | _parsed(given, _parsers(Path.cwd()), report)
    settings["metadata"] = (*settings.get("metadata", ()), *_paths(further_metadata))
    settings["plugins"] = (*settings.get("plugins", ()), *(_loaded(plugin) for plugin in plugins))
    fields = {field.name: field for field in BUILT_IN}
    fields |= {field.name: field for loaded in settings["plugins"] for field in loaded.plugin.fields}
    settings["fields"] = tuple(fields.values())
    for declared in filter(None, (written.get("fields"), given.get("fields"))):
        settings["fields"] = parse_fields(declared, settings["fields"], report)
    settings |= _parsed(written | given, _list_parsers(settings["fields"]), report)
    settings["places"] = _places(written | given)
    for column, fault in FieldTable(settings.get("columns", {}), settings["fields"]).faults.items():
        report.error(settings["places"][f"columns.{column}"], fault)
    report.stop_on_faults()

    added, filled, pdfs = (_if_there(root / name) for name in (ADDED_NAME, FILLED_NAME, PDFS_NAME))
    followed = _synced(settings.get("follow", ()), root, None if may_be_empty else report)
    is_default = settings["sources"] == (root / "seeds",)
    if sources:
        settings["sources"], settings["sources_replaced"] = _paths(sources), has_own_sources
    elif is_default and (added or followed or may_be_empty) and not any((root / "seeds").glob("[!.]*")):
        settings["sources"] = ()
    elif is_default and "follow" in settings and not (root / "seeds").exists():
        raise InputError(Location(FOLLOWED_NAME), "there are no papers yet; run `papershelf sync`")
    elif is_default and not (root / "seeds").exists():
        advice = (
            "name a file, as in `papershelf build papers.bib`, list your `sources` in papershelf.yaml, "
            "or start with `papershelf init`"
        )
        raise InputError(Location(display_path(root / "seeds")), f"no such folder; {advice}")
    settings["sources"] += (*followed, *added)
    settings["metadata"] += filled
    return Config(root=root, file=file, pdfs=pdfs[0] if pdfs else None, **settings)


def _synced(followed: Sequence[Followed], root: Path, report: Report | None) -> tuple[Path, ...]:
    """The files in which `sync` has put papers. One that nothing under `follow` names is not read."""
    for one in followed:
        if report and not (root / one.file).is_file():
            report.warn(one.location, f"{one} has not been fetched yet; run `papershelf sync`")
    files = (root / one.file for one in followed)
    return tuple(path for path in files if path.is_file() and b"\n- " in read_bytes(path))


def _citation_style(node: Node, root: Path) -> CitationStyle:
    name = parsers.line(node)
    return CitationStyle(
        name, parsers.file(node, root) if name.lower().endswith(".csl") else None, node.location
    )


def _is_set(key: str, nodes: Mapping[str, Node]) -> bool:
    return key in nodes and bool(nodes[key].value)


def _by_name(root: Path, key: str) -> Path | None:
    """A file that was passed over could be the one that hides a paper, so two are refused."""
    found = [path for path in (root / f"{key}.yaml", root / f"{key}.yml") if path.is_file()]
    if len(found) > 1:
        raise InputError(Location(display_path(found[1])), f"{found[0].name} is here too; make them one file")
    return found[0] if found else None


def _places(nodes: Mapping[str, Node]) -> dict[str, Location]:
    keys = (key for key in ("columns", "fields", "publish") if key in nodes)
    return {f"{key}.{name}": node.location for key in keys for name, node in declarations(nodes[key])}


def _if_there(path: Path) -> tuple[Path, ...]:
    return (path,) if path.exists() else ()


def _parsers(root: Path) -> dict[str, Parser]:
    return {
        "title": parsers.line,
        "description": parsers.line,
        "introduction": parsers.text,
        "language": parsers.language,
        "base_url": parsers.base_url,
        "sources": partial(parsers.sources, root=root),
        "output": partial(parsers.path, root=root),
        "follow": follow.followed,
        "citation_style": partial(_citation_style, root=root),
        "metadata": partial(parsers.sources, root=root),
        "curation": partial(parsers.file, root=root),
        "vocabulary": partial(parsers.file, root=root),
        "columns": parsers.mapping,
        "publish": parsers.publish,
        "timezone": parsers.timezone,
        "offline": parsers.flag,
        "redirects": partial(parsers.one_of, words=("all", "published")),
        "previous": partial(parsers.site, root=root),
        "plugins": partial(parsers.plugins, root=root),
        "include_rejected": parsers.flag,
        "macros": parsers.macros,
        "logo": partial(parsers.file, root=root),
        "accent": parsers.colour,
        "navigation": parsers.navigation,
        "footer": parsers.text,
        "pages": partial(parsers.folder, root=root),
        "static": partial(parsers.folder, root=root),
        "css": partial(parsers.files, root=root),
        "templates": partial(parsers.folder, root=root),
    }


def _list_parsers(fields: Sequence[Field]) -> dict[str, Parser]:
    """These keys name fields, so they are read once every field is known."""
    return {
        "sort": partial(lists.order, fields=fields),
        "group": partial(lists.group, fields=fields),
        "matrix": partial(lists.matrix, fields=fields),
        "embed": partial(lists.embedded_lists, fields=fields),
    }


def _default_file() -> Path | None:
    candidates = (Path.cwd() / CONFIG_NAME, Path.cwd() / "papershelf.yml")
    return next((path for path in candidates if path.exists()), None)


def _keys_in(file: Path, report: Report) -> dict[str, Node]:
    document = yamlfile.parse_one(read_text(file, report), display_path(file))
    if document.value == "":
        return {}
    if not isinstance(document.value, dict):
        raise document.error('expected settings; write them as "title: My papers"')
    return dict(document.value)


def _parsed(nodes: Mapping[str, Node], known: Mapping[str, Parser], report: Report) -> dict[str, object]:
    settings: dict[str, object] = {}
    for key, node in nodes.items():
        # YAML reads an unquoted `#1f5fa8` as a comment, so an empty accent is a slip and not "unset".
        # An empty argument, such as `--base-url ""`, takes back what the file says.
        if key in known and (node.value or key == "accent" or node.location.line is None):
            try:
                settings[key] = known[key](node)
            except InputError as fault:
                named = f"{key}: " if fault.message.location.file == node.location.file != key else ""
                report.error(fault.message.location, named + fault.message.text)
    return settings


def _node(value: object, where: Location) -> Node:
    """An argument as if it stood in the file, so that the same parser checks it."""
    if isinstance(value, Mapping):
        return Node({str(key): _node(item, where) for key, item in value.items()}, where)
    if isinstance(value, list | tuple):
        return Node([_node(item, where) for item in value], where)
    return Node("" if value is None else str(value), where)


def _loaded(plugin: str | Plugin) -> LoadedPlugin:
    if isinstance(plugin, str):
        return load_plugin(plugin, Path.cwd(), Location("plugins"))
    # Its functions may read anything in the caller's program, so no earlier build can stand in for this one.
    return LoadedPlugin(plugin, None, os.urandom(16).hex())


def _paths(given: str | Path | Iterable[str | Path]) -> tuple[Path, ...]:
    return tuple(_absolute(Path(path)) for path in ([given] if isinstance(given, str | Path) else given))


def _absolute(path: Path) -> Path:
    return Path(os.path.normpath(path.absolute()))
