"""The curator's file as instructions for papers, and profiles of people."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from papershelf.catalogue.addresses.ids import ID
from papershelf.catalogue.curation import values
from papershelf.catalogue.curation.people import Profile, read_profile
from papershelf.catalogue.facts import FIELD, Facts
from papershelf.catalogue.matching.matcher import id_in
from papershelf.fields import Field
from papershelf.model import Event, Slot
from papershelf.support import yamlfile
from papershelf.support.diagnostics import InputError, Location, Report, display_path, suggestion
from papershelf.support.digests import digest
from papershelf.support.textfile import read_text
from papershelf.support.yamlfile import Node
from papershelf.text.id_words import letters_of

FORMAT = "1"

_EXAMPLES = {
    "papers": "start each entry with `- id:` or `- starts:`",
    "people": "start each with `- name:`",
    "events": "start each with `- title:`",
}
_FILE_KEYS = ("format", *_EXAMPLES, "removed")

Item = TypeVar("Item")


def _former_ids(node: Node, key: str) -> tuple[str, ...]:
    ids = tuple(id_in(name).lower() for name in values.texts(node, key))
    for one in ids:
        if not ID.fullmatch(one):
            raise node.error(f'"{one[:80]}" is not an id; copy it from the old address')
    return ids


_READERS: dict[str, Callable[[Node, str], Any]] = {
    **dict.fromkeys(("id", "starts", "title", "headline", "abstract", "note"), values.text),
    **dict.fromkeys(("hide", "separate"), values.answer),
    **dict.fromkeys(("authors", "editors", "translators"), values.authors),
    "tags": values.tags,
    "same_as": values.texts,
    "formerly": _former_ids,
}
OWN_KEYS = (*_READERS, "links", "slots", "fields")
"""An entry's other keys are the names of fields. A field with one of these names goes under `fields`."""


@dataclass(frozen=True, slots=True)
class Instruction:
    location: Location
    id: str
    starts: str
    facts: Facts
    """Besides a record's facts, `tags`, `note`, `headline`, `hide` and `separate`."""
    same_as: tuple[str, ...]
    formerly: tuple[str, ...]
    places: Mapping[str, Location]
    """The line of each value that could name a static file."""

    @property
    def digest(self) -> str:
        """What the memory calls this entry: a digest of how it names its paper, which may be secret."""
        return digest(self.id, letters_of(self.starts))[:12]


@dataclass(frozen=True, slots=True)
class CurationFile:
    location: Location | None = None
    """None if there is no such file."""
    instructions: Sequence[Instruction] = ()
    people: Sequence[Profile] = ()
    events: Sequence[Event] = ()
    removed: Sequence[str] = ()
    """The ids of papers that were taken out of the sources on purpose."""


def read_curation(path: Path | None, fields: Sequence[Field], timezone: str, report: Report) -> CurationFile:
    """Every fault is an error: a misspelt `hide` must not publish its paper."""
    if path is None:
        return CurationFile()
    sections = _sections(yamlfile.parse_one(read_text(path, report), display_path(path)), report)
    by_name = {field.name: field for field in fields}
    instruction = partial(_instruction, fields=by_name, timezone=timezone, report=report)
    return CurationFile(
        Location(display_path(path)),
        _each(sections, "papers", instruction, report),
        _each(sections, "people", read_profile, report),
        _each(sections, "events", partial(values.event, timezone=timezone), report),
        _former_ids(sections["removed"], "removed") if "removed" in sections else (),
    )


def _sections(root: Node, report: Report) -> Mapping[str, Node]:
    if not isinstance(root.value, dict):
        return {"papers": root}
    version = root.value.get("format")
    if version and version.value != FORMAT:
        advice = f"this papershelf reads format {FORMAT}, so upgrade it or correct the number"
        raise version.error(f"the format is unknown; {advice}")
    for key, node in root.value.items():
        if key not in _FILE_KEYS:
            advice = f"list entries under `papers:`, and {_EXAMPLES['papers']}"
            advice = advice if key in OWN_KEYS or isinstance(node.value, dict) else ""
            report.error(node.location, f'unknown key "{key}"; {advice or suggestion(key, _FILE_KEYS)}')
    return root.value


def _each(
    sections: Mapping[str, Node], name: str, read: Callable[[Node], Item | None], report: Report
) -> list[Item]:
    section = sections.get(name)
    if section is None or not section.value:
        return []
    if not isinstance(section.value, list):
        report.error(section.location, f"the {name} are not a list; {_EXAMPLES[name]}")
        return []
    found = []
    for node in values.items(section):
        try:
            found.append(read(node))
        except InputError as error:
            report.messages.append(error.message)
    return [item for item in found if item is not None]


def _instruction(
    entry: Node, fields: Mapping[str, Field], timezone: str, report: Report
) -> Instruction | None:
    if not isinstance(entry.value, dict):
        raise entry.error(f"this entry has no keys; {_EXAMPLES['papers']}")
    faults = []
    facts: Facts = {}
    for key, node in entry.value.items():
        try:
            facts |= {key: values.slots(node, timezone)} if key == "slots" else _facts(key, node, fields)
        except InputError as error:
            faults.append(error.message)
    paper_id, starts = facts.pop("id", ""), facts.pop("starts", "")
    report.messages += faults
    if not (faults or paper_id or starts):
        advice = "add `id:`, or `starts:` with the first words of its abstract or title"
        raise entry.error(f"this entry names no paper; {advice}")
    if not (paper_id or starts):
        return None
    if "slots" not in facts and FIELD + "session" in facts and fields["session"].type == "list":
        # The programme lists a paper's sessions from its slots.
        facts["slots"] = tuple(Slot(name) for name in facts[FIELD + "session"] or ())
    same_as, formerly = facts.pop("same_as", ()), facts.pop("formerly", ())
    return Instruction(entry.location, paper_id, starts, facts, same_as, formerly, dict(_places(entry)))


def _facts(key: str, node: Node, fields: Mapping[str, Field]) -> Facts:
    if key == "links":
        return values.links(node)
    if key in _READERS:
        return {key: _READERS[key](node, key)}
    if key != "fields":
        return _field(key, node, fields)
    if not isinstance(node.value, dict):
        raise node.error('"fields" has no keys; write it as `fields: {award: Best paper}`')
    return {name: value for item in node.value.items() for name, value in _field(*item, fields).items()}


def _field(name: str, node: Node, fields: Mapping[str, Field]) -> Facts:
    if name not in fields:
        advice = suggestion(name, {*OWN_KEYS, *fields})
        raise node.error(f'unknown key "{name}"; {advice} (the config declares new fields)')
    return {FIELD + name: values.field_value(node, fields[name])}


def _places(node: Node) -> Iterator[tuple[str, Location]]:
    if isinstance(node.value, str):
        yield node.value.strip(), node.location
    else:
        for child in node.value.values() if isinstance(node.value, dict) else node.value:
            yield from _places(child)
