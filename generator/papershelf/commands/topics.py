"""`papershelf topics` writes today's topics out as a vocabulary, for the curator to edit."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import yaml

from papershelf.analyse.tag_keys import name_key
from papershelf.config import Config
from papershelf.model import Catalogue, Tag
from papershelf.support import textfile, yamlfile
from papershelf.support.diagnostics import InputError, Location, Report, display_path

_INTRODUCTION = """\
# The catalogue's topics, each with its number of papers. Edit them, and build again.
#
#   To remove one:      delete its line, and add its name under `remove`
#   To rename one:      New name: {formerly: Old name}
#   To merge several:   Kept name: {formerly: [One name, Another]}
#   To move one:        put its line under another area. Areas can be renamed and added too.
#   To describe one:    Name: {description: What it is, in everyday words}
"""


def write_topics(catalogue: Catalogue, config: Config, path: Path, report: Report) -> int:
    """Gives the number of topics. What the catalogue's own vocabulary already says is written too."""
    own: dict[str, Any] = {}
    if config.vocabulary:
        text = textfile.read_text(config.vocabulary, report)
        own = yamlfile.parse_one(text, display_path(config.vocabulary)).plain() or {}
    sizes = Counter(
        tag for paper in catalogue.papers for tag in paper.tags if tag.kind not in ("facet", "area")
    )
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(_INTRODUCTION + "\n".join(_lines(catalogue, sizes, own)) + "\n")
    except OSError as error:
        problem = (
            "exists already"
            if isinstance(error, FileExistsError)
            else f"cannot be written ({error.strerror})"
        )
        raise InputError(Location(display_path(path)), f"{problem}; name another file with -o") from None
    return len(sizes)


def _lines(catalogue: Catalogue, sizes: Counter[Tag], own: Mapping[str, Any]) -> Iterator[str]:
    kept = {"remove": [], **{key: value for key, value in own.items() if key not in ("areas", "topics")}}
    yield "\n" + yaml.safe_dump(kept, allow_unicode=True, sort_keys=False).rstrip()
    if "learn" not in own and any(tag.kind == "phrase" for tag in sizes):
        yield "learn: false  # With true, papers that none of these topics fit learn others."

    areas: dict[str, dict[str, Any]] = defaultdict(dict)
    for area, topics in {**(own.get("areas") or {}), "": own.get("topics")}.items():
        names = topics.split(",") if isinstance(topics, str) else topics or ()
        areas[area] = topics if isinstance(topics, dict) else {name.strip(): "" for name in names if name}
    named = {name_key(name) for topics in areas.values() for name in topics}
    for tag in sorted(sizes, key=lambda tag: (tag.position, -sizes[tag], tag.name)):
        if name_key(tag.name) not in named:
            aliases = list(catalogue.tag_details[tag.name].aliases) if tag.kind != "topic" else []
            areas[tag.area][tag.name] = {"aliases": aliases} if aliases else ""

    counts = {name_key(tag.name): size for tag, size in sizes.items()}
    loose = areas.pop("")
    yield "\nareas:"
    for area, topics in areas.items():
        yield f"  {_scalar(area)}:"
        yield from _topic_lines(topics, counts, "    ")
    yield "\ntopics:  # Those that lie in no area."
    yield from _topic_lines(loose, counts, "  ")


def _topic_lines(topics: Mapping[str, Any], counts: Mapping[str, int], indent: str) -> Iterator[str]:
    for name, settings in topics.items():
        written = yaml.safe_dump(
            settings, default_flow_style=True, allow_unicode=True, sort_keys=False, width=10**6
        )
        line = f"{indent}{_scalar(name)}: {written.strip() if settings else ''}"
        yield f"{line:<62}  # {counts.get(name_key(name), 0)}"


def _scalar(name: str) -> str:
    """In quotes, unless it is plain words."""
    is_plain = name[:1].isalnum() and all(each.isalnum() or each in " -,'’" for each in name)
    return name if is_plain else json.dumps(name, ensure_ascii=False)
