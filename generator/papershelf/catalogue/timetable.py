"""Puts the papers' slots and the other events together as one programme."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from papershelf.fields import Field
from papershelf.model import Entry, Event, Slot
from papershelf.read.values.field_values import union
from papershelf.read.values.slots import by_time, joined
from papershelf.support.buckets import buckets
from papershelf.text.id_words import letters_of

_OF_A_PAPER = ("Talk", "Event")


def timetable(
    entries: Sequence[Entry], events: Sequence[Event], fields: Sequence[Field]
) -> tuple[list[Entry], tuple[Event, ...]]:
    """The entries with their slots complete, and the events that remain, the earliest first.

    An event that is named like a session gives that session's papers their time and room, as in Mini-Conf's
    calendar. So do the session's other papers, if they agree. A talk that has a paper's title is one more
    slot of that paper.
    """
    by_title = buckets((letters_of(event.title), event) for event in events)
    lists_sessions = any(field.name == "session" and field.type == "list" for field in fields)
    usual = _usual_slots(slot for entry in entries for slot in entry.record.slots)
    absorbed: set[Event] = set()
    result = []
    for entry in entries:
        record, slots = entry.record, []
        talks = (
            [e for e in by_title.get(letters_of(record.title), ()) if e.slot.kind in _OF_A_PAPER]
            if events
            else []
        )
        absorbed.update(talks)
        for slot in (*record.slots, *(replace(talk.slot, kind="Talk") for talk in talks)):
            sessions = [
                e for e in by_title.get(letters_of(slot.session), ()) if slot.session and e.slot.start
            ]
            own = [e for e in sessions if not slot.start or _spans(e.slot, slot)]
            absorbed.update(own)
            slots += [_within(event.slot, slot) for event in own] or [
                slot if slot.start else _within(usual.get(letters_of(slot.session), slot), slot)
            ]
        values, complete = dict(record.fields), joined(slots)
        if days := union(slot.start[:10] for slot in complete if slot.start):
            values["programme_day"] = days
        if lists_sessions:
            values["session"] = union(slot.session for slot in complete if slot.session)
            values = {name: value for name, value in values.items() if value != ()}
        result.append(
            replace(entry, record=replace(record, slots=complete, fields=values))
            if slots or "session" in record.fields
            else entry
        )
    remaining = (event for event in dict.fromkeys(events) if event.slot.start and event not in absorbed)
    return result, tuple(sorted(remaining, key=lambda event: by_time(event.slot)))


def _usual_slots(slots: Iterable[Slot]) -> dict[str, Slot]:
    """For each session in which most papers are shown at one time, as posters are, that time and its room."""
    usual = {}
    timed = buckets((slot.session, slot) for slot in slots if slot.session and slot.start)
    for name, own in timed.items():
        [((start, end), count)] = Counter((slot.start, slot.end) for slot in own).most_common(1)
        rooms = {slot.room for slot in own if slot.start == start}
        if 2 * count > len(own):
            usual[letters_of(name)] = Slot(name, start, end, rooms.pop() if len(rooms) == 1 else "")
    return usual


def _spans(session: Slot, slot: Slot) -> bool:
    return by_time(session) <= by_time(slot) <= by_time(replace(session, start=session.end or session.start))


def _within(session: Slot, slot: Slot) -> Slot:
    timed = slot if slot.start else replace(slot, start=session.start, end=session.end)
    return replace(timed, room=slot.room or session.room)
