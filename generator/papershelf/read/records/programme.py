"""The rows of a conference's programme: their slots, and which of them are no papers."""

import re
from collections.abc import Iterator, Mapping

from papershelf.model import Slot
from papershelf.read.columns.cells import Cells
from papershelf.read.columns.targets import is_programme
from papershelf.read.records.conventions import Conventions
from papershelf.read.values.cleaning import one_line, plain, text_of, unformatted
from papershelf.read.values.slots import SLOT_KEYS, joined, slot_from
from papershelf.reader import Row
from papershelf.support.translatable import translatable

_PAPER_KIND = re.compile(
    r"(?!.*session$).*(?:poster|oral|spotlight|paper|journal|(?:contributed|short|long|lightning) talk)",
    re.IGNORECASE,
)
_EVENT_KIND = re.compile(
    r"\b(?:keynote|invited|plenary|break|breakfast|lunch|coffee|meal|dinner|banquet|reception|panel|tutorial"
    r"|workshop|social|opening|closing|welcome|registration|town ?hall|ceremony|session|event|expo"
    r"|\w*pause|empfang|eröffnung|podium\w*|déjeuner|atelier|plénière|descanso|almuerzo|taller|plenaria)\b",
    re.IGNORECASE,
)
_EVENT_TITLE = re.compile(
    r"(?:(?:morning|afternoon|conference|poster|awards?|welcome|opening|closing|coffee|tea|lunch|invited"
    r"|panel) )*"
    r"(?:break|breakfast|lunch|coffee|dinner|banquet|reception|remarks|registration|welcome|opening|closing"
    r"|keynote|talk|panel|discussion|tutorial|workshop|ceremony|session)"
    r"(?: \w{1,3})?(?: ?[:(–—].*| (?:[-&]|and) .*)?",
    re.IGNORECASE,
)
_USUAL_KINDS = {
    kind.lower(): kind
    for kind in (
        *(translatable("Keynote"), translatable("Break"), translatable("Workshop")),
        *(translatable("Tutorial"), translatable("Panel"), translatable("Social"), translatable("Event")),
    )
}
"""The schedule shows these in the site's language."""
_FEED_COLUMNS = frozenset({"virtualsite_url", "eventtype"})
_NAME_A_PAPER = ("doi", "arxiv", "openreview", "key")
_SHOWN_AS = re.compile(r"\b(oral|poster|spotlight|talk)\b", re.IGNORECASE)


def slots_of(cells: Cells, year: int | None, conventions: Conventions) -> tuple[Slot, ...]:
    """When and where the row is shown. `year` completes a date that has none."""
    if not is_programme(cells.targets) or not (conventions.has_times or {"session", "slots"} & cells.targets):
        return ()
    slots = []
    for parts in _parts(cells):
        slot, problems = slot_from(parts, conventions.timezone, conventions.date_order, year)
        for problem in problems:
            cells.warn(problem.rpartition(";")[2], problem)
        if slot.session or slot.start or slot.room or slot.position:
            slots.append(slot)
    return joined(slots)


def event_kind(row: Row, cells: Cells, conventions: Conventions) -> str:
    """What the row is, such as "Workshop", or nothing if it is a paper.

    A conference site's feed says so in its type. Elsewhere a "workshop" with no time is a paper at one.
    """
    facts = cells.facts
    kind, is_timed = facts.get("type", "")[:40], "start" in facts and conventions.has_times
    is_feed = not _FEED_COLUMNS.isdisjoint(row.cells) or (is_timed and "event_type" in row.cells)
    if not (is_feed or is_timed or "session" in cells.targets) or _PAPER_KIND.match(kind):
        return ""
    has_text = "abstract" in facts
    if kind and (is_feed or (is_timed and _EVENT_KIND.search(kind))):
        return _USUAL_KINDS.get(kind.lower(), kind[:1].upper() + kind[1:])
    if "title" not in facts and not has_text and cells.targets.isdisjoint(_NAME_A_PAPER):
        return "Session" if "session" in cells.lists and "authors" not in cells.lists else ""
    if not is_timed or has_text:
        return ""
    if kind.lower() == "talk" and "abstract" in cells.targets:
        return "Talk"
    is_calendar = "calendarId" in row.cells  # Mini-Conf's.
    is_bare = "authors" not in cells.lists and conventions.has_authors
    return "Event" if is_calendar or is_bare or _EVENT_TITLE.fullmatch(facts.get("title", "")[:200]) else ""


def _parts(cells: Cells) -> Iterator[Mapping[str, str]]:
    """The texts of each slot in a row, under `SLOT_KEYS`. A bar in a cell separates two slots."""
    for _, listed in cells.lists.get("slots", ()):
        for item in listed if isinstance(listed, list) else [listed]:
            if isinstance(item, dict):
                yield {key: one_line(text_of(item.get(key))) for key in SLOT_KEYS}
    facts = cells.facts
    # A semicolon can be part of a session's name, so it separates only where the row has no time.
    separator = r"[|\n]" if "start" in facts else r"[|;\n]"
    sessions = [plain(name.strip()) for text in cells.texts("session") for name in re.split(separator, text)]
    columns = {
        "session": list(filter(None, sessions)),
        "date": (facts.get("start_day") or facts.get("date") or facts.get("day", "")).split("|"),
        **{key: facts.get(key, "").split("|") for key in ("start", "end", "room", "position")},
    }
    for at in range(max(map(len, columns.values()))):
        parts = {key: _at(texts, at, repeat=key in ("date", "room")) for key, texts in columns.items()}
        shown_as = _SHOWN_AS.search(facts.get("type", "")[:40]) or _SHOWN_AS.match(parts["session"])
        kind = shown_as[1].capitalize() if shown_as else ""
        yield parts | {"kind": kind, "room": plain(parts["room"]), "position": unformatted(parts["position"])}


def _at(texts: list[str], at: int, *, repeat: bool) -> str:
    if repeat and len(texts) == 1:
        at = 0
    return one_line(texts[at].strip()) if at < len(texts) else ""
