"""Add entries to the curator's file. They go in as text, so that every line already there stays as it is."""

import json
import os
import shutil
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import yaml

from papershelf.catalogue.curation.instructions import FORMAT, OWN_KEYS
from papershelf.catalogue.facts import FIELD, LINK, Facts
from papershelf.model import Person
from papershelf.read.values.names.lists import parse_person
from papershelf.support import yamlfile
from papershelf.support.diagnostics import InputError, Location, Report, display_path
from papershelf.support.textfile import read_bytes, read_text

_NEW_FILE = f"# What is set here replaces what the sources say.\nformat: {FORMAT}\n"
_NO_WRAPPING = 1_000_000


def written_form(paper_id: str, starts: str, facts: Facts) -> dict[str, Any]:
    entry: dict[str, Any] = {"id": paper_id, "starts": starts} if starts else {"id": paper_id}
    for name, value in facts.items():
        if name.startswith(LINK):
            entry.setdefault("links", {})[name.removeprefix(LINK)] = (
                value[0] if len(value) == 1 else list(value)
            )
        elif name.startswith(FIELD):
            name = name.removeprefix(FIELD)
            place = entry.setdefault("fields", {}) if name in OWN_KEYS else entry
            place[name] = list(value) if isinstance(value, tuple) else value
        elif name == "slots":
            entry[name] = [{key: part for key, part in asdict(slot).items() if part} for slot in value]
        else:
            entry[name] = [_name(person) for person in value] if isinstance(value, tuple) else value
    return entry


def _name(person: Person) -> str | dict[str, str]:
    """The simplest form that reads back as the same person."""
    person = Person(person.family, person.given, person.suffix)
    for form in (person.name, f"{person.family}, {person.given}"):
        if parse_person(form) == person:
            return form
    parts = {"given": person.given, "family": person.family, "suffix": person.suffix}
    return {key: part for key, part in parts.items() if part}


def append(path: Path, entries: Sequence[dict[str, Any]]) -> None:
    where = Location(display_path(path))
    exists = path.exists()
    old = read_text(path, Report()) if exists else ""
    new = _with_entries(old if old.strip() else _NEW_FILE, entries)
    if not _only_adds(old, new, len(entries)):
        advice = "write it as a `papers:` list with a dash before each entry"
        raise InputError(where, f"cannot add to this layout of YAML; {advice}")
    newline = "\r\n" if exists and b"\r" in read_bytes(path) else "\n"
    target = path.resolve()
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        with draft.open("w", encoding="utf-8", newline=newline) as file:
            file.write(new)
            file.flush()
            os.fsync(file.fileno())
        if exists:
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        advice = "check its folder's permissions and free space"
        raise InputError(where, f"cannot be written ({error.strerror}); {advice}") from None
    finally:
        draft.unlink(missing_ok=True)


def _with_entries(text: str, entries: Sequence[dict[str, Any]]) -> str:
    text = text if text.endswith("\n") else text + "\n"
    root = yaml.compose(text, yaml.BaseLoader)
    papers, in_braces = root, False
    if isinstance(root, yaml.MappingNode):
        papers = next((value for key, value in root.value if key.value == "papers"), None)
        in_braces = bool(root.flow_style)
    if papers is None or (papers is root and isinstance(root, yaml.ScalarNode)):
        end = root.end_mark.index if isinstance(root, yaml.MappingNode) else len(text)
        return f"{text[:end]}papers:\n{_block(entries, 2)}{text[end:]}"
    start, end = papers.start_mark.index, papers.end_mark.index
    if isinstance(papers, yaml.SequenceNode) and not papers.flow_style:
        line_start = text.rfind("\n", 0, end) + 1
        return f"{text[:line_start]}\n{_block(entries, papers.start_mark.column)}{text[line_start:]}"
    if isinstance(papers, yaml.SequenceNode) and (papers.value or in_braces):
        at = papers.value[-1].end_mark.index if papers.value else start + 1
        items = ",\n  ".join(json.dumps(entry, ensure_ascii=False) for entry in entries)
        return f"{text[:at]}{',' if papers.value else ''}\n  {items}{text[at:]}"
    # `papers:` is followed by nothing, or by `[]` or `~`, and perhaps a comment.
    line_end = text.index("\n", end) + 1
    return text[:start].rstrip(" ") + text[end:line_end] + _block(entries, 2) + text[line_end:]


def _block(entries: Sequence[dict[str, Any]], indent: int) -> str:
    dumped = (
        yaml.dump([entry], Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=_NO_WRAPPING)
        for entry in entries
    )
    return "\n".join("".join(f"{' ' * indent}{line}\n" for line in one.split("\n")[:-1]) for one in dumped)


class _Dumper(yaml.SafeDumper):
    """Indents lists as people do, and keeps each value on its own line."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def choose_scalar_style(self) -> str:
        style: str = super().choose_scalar_style()
        return '"' if self.analysis and self.analysis.multiline else style


def _only_adds(old: str, new: str, count: int) -> bool:
    try:
        before, after = (_entries(text) for text in (old, new))
    except InputError:
        return False
    return after[: len(before)] == before and len(after) == len(before) + count


def _entries(text: str) -> list[Any]:
    data = yamlfile.parse_one(text.rstrip("\n") + "\n", "").plain()
    return list((data.get("papers") if isinstance(data, dict) else data) or [])
