"""The YAML files in which `add` and `fill` keep what they find. A build reads them as any other source."""

import os
from pathlib import Path
from typing import Any

import yaml

from papershelf.catalogue.curation.appending import written_form
from papershelf.catalogue.facts import FIELD, LINK, Facts
from papershelf.fields import ROLES
from papershelf.model import Record
from papershelf.support import textfile, yamlfile
from papershelf.support.diagnostics import InputError, Location, Report, display_path

_COLUMNS = {"place": "publisher_place"}
"""The fields whose own names mean something else in a source."""


def facts_of(record: Record) -> Facts:
    """Give all that a record says, in the form that `ResultFile.append` takes."""
    facts: Facts = {"title": record.title, **{role.name: getattr(record, role.name) for role in ROLES}}
    facts |= {FIELD + name: value for name, value in record.fields.items() if name != "collection"}
    for link in record.links:
        if link.kind not in ("doi", "arxiv"):  # These follow from the identifiers.
            facts[LINK + link.kind] = (*facts.get(LINK + link.kind, ()), link.url)
    return facts | {"keywords": list(record.keywords), "abstract": record.abstract}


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
        written = written_form("", "", {name: value for name, value in facts.items() if value})
        entry = {**written.pop("fields", {}), **written}
        del entry["id"]
        entry = {_COLUMNS.get(name, name): value for name, value in entry.items()}
        text = yaml.dump([_in_order(entry)], Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=100)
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
            problem = f"cannot be written ({error.strerror}); check its folder's permissions and free space"
            raise InputError(Location(display_path(self.path)), problem) from None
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


def _in_order(entry: dict[str, Any]) -> dict[str, Any]:
    """What tells the paper comes first, and the long abstract last."""
    places = {"title": -3, "key": -2, "authors": -1, "abstract": 1}
    return dict(sorted(entry.items(), key=lambda item: places.get(item[0], 0)))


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
