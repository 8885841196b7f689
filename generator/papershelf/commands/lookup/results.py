"""The YAML files in which `add`, `fill` and `sync` keep what they find. A build reads them as any source."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml

from papershelf.catalogue.curation.appending import written_form
from papershelf.catalogue.facts import CITING, FIELD, LINK, Facts
from papershelf.fields import ROLES
from papershelf.model import Record
from papershelf.support import textfile, yamlfile
from papershelf.support.diagnostics import InputError, Location, Report, display_path

_COLUMNS = {"place": "publisher_place"}
"""The fields whose own names mean something else in a source."""


def facts_of(record: Record) -> Facts:
    """Give all that a record says, in the form that `entry_of` takes."""
    facts: Facts = {"title": record.title, **{role.name: getattr(record, role.name) for role in ROLES}}
    facts |= {FIELD + name: value for name, value in record.fields.items() if name != "collection"}
    for link in record.links:
        if link.kind not in ("doi", "arxiv"):  # These follow from the identifiers.
            facts[LINK + link.kind] = (*facts.get(LINK + link.kind, ()), link.url)
    lists = {"keywords": list(record.keywords), "headings": list(record.headings)}
    return facts | lists | {name: getattr(record, name) for name in ("abstract", *CITING)}


def entry_of(facts: Facts) -> dict[str, Any]:
    """The facts as a source's row. What tells the paper comes first, and what is long last."""
    facts = {name: list(value) if name == "references" else value for name, value in facts.items() if value}
    written = written_form("", "", facts)
    entry = {_COLUMNS.get(name, name): value for name, value in (written.pop("fields", {}) | written).items()}
    del entry["id"]
    if facts.get("authors") and facts["authors"][-1].and_others:
        entry["authors"].append("et al.")
    places = {"title": -3, "key": -2, "authors": -1, "abstract": 1, "references": 2}
    return dict(sorted(entry.items(), key=lambda item: (places.get(item[0], 0), item[0])))


def entry_text(entry: dict[str, Any]) -> str:
    return yaml.dump([entry], Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=100)


def entries_in(path: Path) -> list[dict[str, Any]]:
    """The entries of a file that `sync` wrote."""
    try:
        entries = yaml.load(textfile.read_bytes(path), getattr(yaml, "CSafeLoader", yaml.SafeLoader)) or []
    except (yaml.YAMLError, ValueError):
        entries = None
    if not (isinstance(entries, list) and all(isinstance(entry, dict) for entry in entries)):
        raise InputError(Location(display_path(path)), "is damaged; restore it, or delete it and sync again")
    return entries


def replace_file(path: Path, text: str) -> None:
    """Write the whole file or nothing. One that already has this text, with any line ends, is left alone."""
    draft = path.with_name(f".{path.name}")
    try:
        if not path.exists() or path.read_text("utf-8", errors="replace") != text:
            path.parent.mkdir(exist_ok=True)
            draft.write_bytes(text.encode())
            draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise unwritable(path, error) from None


def unwritable(path: Path, error: OSError) -> InputError:
    problem = f"cannot be written ({error.strerror}); check its folder's permissions and free space"
    return InputError(Location(display_path(path)), problem)


class ResultFile:
    """Each entry is appended as soon as it is found, so an interruption loses none and edits are kept."""

    def __init__(self, path: Path, heading: str) -> None:
        self.path = path
        self._newline = "\n"
        self._start = "".join(f"# {line}\n" for line in heading.splitlines())
        if path.exists() and (data := textfile.read_bytes(path)).strip():
            self._check(data)
            self._newline = "\r\n" if b"\r\n" in data else "\n"
            self._start = "" if data.endswith(b"\n") else "\n"

    def append(self, facts: Facts, comment: str = "") -> None:
        text = entry_text(entry_of(facts))
        remark = comment and f"# {''.join(c if c.isprintable() else ' ' for c in comment)}\n"
        data = f"{self._start}\n{remark}{text}".replace("\n", self._newline).encode()
        size = self.path.stat().st_size if self.path.exists() else 0
        try:
            with self.path.open("ab") as file:
                file.write(data)
        except OSError as error:
            # Half an entry would spoil the whole file.
            if self.path.exists() and self.path.stat().st_size > size:
                os.truncate(self.path, size)
            raise unwritable(self.path, error) from None
        self._start = ""

    def _check(self, data: bytes) -> None:
        """An edit must have left the file a list that another entry can follow."""
        name = display_path(self.path)
        text = textfile.read_text(self.path, Report())
        yamlfile.parse_one(text, name)
        try:
            data.decode()
            is_list = isinstance(yamlfile.parse_one(f"{text}\n- title: a\n", name).value, list)
        except (UnicodeDecodeError, InputError):
            is_list = False
        if not is_list:
            advice = "save it as UTF-8, with each entry starting at a dash in the first column"
            raise InputError(Location(name), f"cannot add to this file; {advice}")


class _Dumper(yaml.SafeDumper):
    """Writes lists on one line and long text as a folded block, which needs no quotes or escapes."""

    def represent_list(self, data: Any) -> yaml.SequenceNode:
        is_top = bool(data) and isinstance(data[0], dict) and "family" not in data[0]
        return self.represent_sequence("tag:yaml.org,2002:seq", data, flow_style=not is_top)

    def represent_str(self, data: str) -> yaml.ScalarNode:
        is_long = "\n" in data or (len(data) > 200 and " " in data)
        return self.represent_scalar("tag:yaml.org,2002:str", data, style=">" if is_long else None)


_Dumper.add_representer(list, _Dumper.represent_list)
_Dumper.add_representer(str, _Dumper.represent_str)
