"""The schedules of pretalx and frab, which have one shape in JSON and in XML."""

import re
from collections.abc import Iterator, Mapping
from datetime import datetime, timedelta
from typing import Any
from xml.etree.ElementTree import Element

from papershelf.read.formats.data.paths import Found, at, mappings
from papershelf.read.values.cleaning import text_of

_DURATION = re.compile(r"(?:(\d\d?):)?(\d\d?):(\d\d)")


def items_in_json(data: dict[str, Any]) -> Iterator[Found]:
    """Nothing for other data."""
    conference = text_of(at(data, "schedule", "conference", "title"))
    for day_at, day in mappings(at(data, "schedule", "conference", "days")):
        rooms = day.get("rooms")
        for room, items in rooms.items() if isinstance(rooms, dict) else ():
            for place, item in mappings(items):
                people = (person for _, person in mappings(item.get("persons")))
                speakers = [text_of([one.get("public_name"), one.get("name")]) for one in people]
                texts = {"room": room} | {name: text for name in item if (text := text_of(item[name]))}
                route = ("schedule", "conference", "days", day_at, "rooms", room, place)
                yield route, _cells(texts, speakers, conference)


def items_in_xml(root: Element) -> Iterator[tuple[Element, dict[str, object]]]:
    for day in root.iterfind("day"):
        for room in day.iterfind("room"):
            for item in room.iterfind("event"):
                texts = {"room": room.get("name", ""), "id": item.get("id", "")}
                texts |= {child.tag: text for child in item if (text := text_of(child.text))}
                # Early versions of frab give only the time of day.
                texts.setdefault("date", f"{day.get('date', '')} {texts.get('start', '')}")
                speakers = [text_of(person.text) for person in item.iterfind("persons/person")]
                yield item, _cells(texts, speakers, root.findtext("conference/title", ""))


def _cells(item: Mapping[str, str], speakers: list[str], conference: str) -> dict[str, object]:
    """An item with speakers is a paper, whatever its type. One without, such as a break, is an event."""
    start, kind = item.get("date", ""), item.get("type", "").replace("_", " ")
    slot = {"start": start, "end": _end(start, item.get("duration", "")), "room": item["room"]}
    cells: dict[str, object] = {
        "id": item.get("code") or item.get("id", ""),
        "title": item.get("title", ""),
        "abstract": item.get("abstract") or item.get("description", ""),
        "url": item.get("url", ""),
    }
    if not any(speakers):
        return {**cells, **slot, "event_type": kind or "Event"}
    return cells | {
        "authors": list(filter(None, speakers)),
        "keywords": [item.get("track", "")],
        "venue": conference,
        "year": start[:4],
        "slots": [slot | {"kind": kind.capitalize()}],
    }


def _end(start: str, duration: str) -> str:
    if not (found := _DURATION.fullmatch(duration)):
        return ""
    days, hours, minutes = (int(part or 0) for part in found.groups())
    try:
        return (datetime.fromisoformat(start) + timedelta(days, hours=hours, minutes=minutes)).isoformat()
    except (ValueError, OverflowError):
        return ""  # The start is at fault, and gets its own warning.
