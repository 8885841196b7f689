"""The curator's file as a list of instructions."""

from dataclasses import dataclass

from papershelf import yamlfile
from papershelf.diagnostics import InputError, Location, Report, suggestion
from papershelf.merge.curation import values
from papershelf.merge.facts import Facts
from papershelf.yamlfile import Node

FORMAT = "1"

_FILE_KEYS = ("format", "papers")
_ENTRY_KEYS = ("id", "starts", "links", *values.READERS)
_EXAMPLE = "start each entry with `- id:` or `- starts:`"


@dataclass(frozen=True, slots=True)
class Instruction:
    location: Location
    id: str
    starts: str
    facts: Facts
    """Besides a record's fields, `tags`, `note` and `hide`."""


def parse_curation(text: str, file: str, report: Report) -> list[Instruction]:
    """Every fault is an error: a misspelt `hide` must not publish its paper."""
    found = (_instruction(node, report) for node in _entries(yamlfile.parse_one(text, file), report))
    return [instruction for instruction in found if instruction]


def _entries(root: Node, report: Report) -> list[Node]:
    papers = root
    if isinstance(root.value, dict):
        version = root.value.get("format")
        if version and version.value != FORMAT:
            advice = f"this papershelf reads format {FORMAT}, so upgrade it or correct the number"
            raise InputError(version.location, f"the format is unknown; {advice}")
        for key, node in root.value.items():
            if key not in _FILE_KEYS:
                advice = f"list entries under `papers:`, and {_EXAMPLE}"
                advice = advice if key in _ENTRY_KEYS or isinstance(node.value, dict) else ""
                report.error(node.location, f'unknown key "{key}"; {advice or suggestion(key, _FILE_KEYS)}')
        papers = root.value.get("papers", Node("", root.location))
    if isinstance(papers.value, list):
        return [node for node in papers.value if node.value != ""]
    if papers.value:
        report.error(papers.location, f"the papers are not a list; {_EXAMPLE}")
    return []


def _instruction(entry: Node, report: Report) -> Instruction | None:
    if not isinstance(entry.value, dict):
        report.error(entry.location, f"this entry has no keys; {_EXAMPLE}")
        return None
    faults = []
    facts: Facts = {}
    for key, node in entry.value.items():
        try:
            facts |= _facts(key, node)
        except InputError as error:
            faults.append(error.message)
    paper_id, starts = facts.pop("id", ""), facts.pop("starts", "")
    report.messages += faults
    if not (faults or paper_id or starts):
        advice = "add `id:`, or `starts:` with the first words of its abstract or title"
        report.error(entry.location, f"this entry names no paper; {advice}")
    return Instruction(entry.location, paper_id, starts, facts) if paper_id or starts else None


def _facts(key: str, node: Node) -> Facts:
    if key not in _ENTRY_KEYS:
        raise InputError(node.location, f'unknown key "{key}"; {suggestion(key, _ENTRY_KEYS)}')
    if key == "links":
        return values.links(node)
    return {key: values.READERS.get(key, values.text)(node, key)}
