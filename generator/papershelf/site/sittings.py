"""Which slots of the programme stand together, for the schedule and the reader's plan alike.

A sitting is a session as far as it runs without a break in one place. A talk owns its time and room, so one
that has moved is a sitting of its own, and the rest of its session keeps its hours.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta

from papershelf.config.orders import text_key
from papershelf.model import Event, Paper, Slot
from papershelf.support import urls
from papershelf.support.digests import digest

Shown = tuple[Slot, Paper]

_LONGEST_PAUSE = timedelta(minutes=30)
_ASSUMED_LENGTH = timedelta(hours=1)


def sessions(papers: Sequence[Paper]) -> Iterator[list[Shown]]:
    """Each session's slots by time and then by poster. Those with no session go together by time and room."""
    found: dict[tuple[str, ...], list[Shown]] = defaultdict(list)
    for paper in papers:
        for slot in paper.slots:
            if slot.session:
                found[(urls.fold(slot.session),)].append((slot, paper))
            elif slot.start:
                room = "" if slot.position else slot.room
                found[slot.kind, slot.start, slot.end, room].append((slot, paper))
    for shown in found.values():
        yield sorted(shown, key=lambda pair: (instant(pair[0].start), natural(pair[0].position)))


def sittings(session: Sequence[Shown]) -> list[list[Shown]]:
    """The parts of one of `sessions`, the earliest first."""
    found = [part for run in _runs(session) for part in _by_room(run)]
    return sorted(found, key=lambda part: instant(part[0][0].start))


def event_ids(events: Sequence[Event]) -> dict[Event, str]:
    """What a reader's star on each event is stored under. It holds no time or room, which may change."""
    seen: Counter[str] = Counter()
    ids = {}
    for event in events:
        title = urls.fold(event.title)
        ids[event] = f"event-{digest((title, seen[title]))[:10]}"
        seen[title] += 1
    return ids


def instant(time: str) -> float:
    return datetime.fromisoformat(time).timestamp() if time else float("inf")


def natural(text: str) -> str:
    """A sort key that puts 9 before 10, and a poster with no position last."""
    return text_key(text) or "\U0010ffff"


def _runs(session: Sequence[Shown]) -> Iterator[list[Shown]]:
    """Cuts a session where it pauses, and before the slots that have no time."""
    run: list[Shown] = []
    until = None
    for slot, paper in session:
        starts = slot.starts
        if until and (starts is None or starts > until + _LONGEST_PAUSE):
            yield run
            run, until = [], None
        run.append((slot, paper))
        if starts:
            until = max(until or starts, slot.ends or starts + _ASSUMED_LENGTH)
    yield run


def _by_room(run: list[Shown]) -> list[list[Shown]]:
    """Takes out each talk that is alone in its room, where the others stay together."""
    rooms = Counter(slot.room for slot, _ in run)
    if len(rooms) == len(run):
        return [run]
    alone = {room for room, count in rooms.items() if room and count == 1}
    moved = [[(slot, paper)] for slot, paper in run if slot.room in alone and not slot.position]
    return [[(slot, paper) for slot, paper in run if slot.room not in alone or slot.position], *moved]
