"""The programme: a schedule by day, and a page for each session."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from itertools import groupby

from papershelf.config.orders import text_key
from papershelf.model import Event, Paper, Slot
from papershelf.site.groups import Group, Groups
from papershelf.site.page import Page
from papershelf.site.pages.lists import list_pages
from papershelf.support import urls

SCHEDULE = "schedule.html"

_PAPERS_NAMED = 8
_TOPICS_NAMED = 4

_Shown = tuple[Slot, Paper]


@dataclass(frozen=True, slots=True)
class Block:
    """One box of the schedule: a session on one day, or an event."""

    title: str
    url: str
    slot: Slot
    """From its first start to its last end."""
    speakers: str = ""
    abstract: str = ""
    paper_count: int = 0
    papers: tuple[Paper, ...] = ()
    """Only of a short session. A long one names its commonest topics."""
    topics: tuple[str, ...] = ()


def session_route(name: str) -> str:
    return f"sessions/{urls.slug(name)}.html"


def programme_pages(groups: Groups, timezone: str) -> Iterator[Page]:
    blocks = [_event_block(event) for event in groups.catalogue.events]
    for shown in _sessions(groups.papers):
        name = shown[0][0].session
        days = [list(day) for _, day in groupby(shown, lambda pair: pair[0].start[:10])]
        own = [_session_block(day, groups) for day in days]
        blocks += own
        if name:
            group = Group(name, session_route(name), list({paper.id: paper for _, paper in shown}.values()))
            yield from list_pages(
                groups, group, "session.html", sectioned=False, slots=[block.slot for block in own]
            )
    if blocks:
        context = {
            "days": _days([block for block in blocks if block.slot.start]),
            "untimed": sorted((b for b in blocks if not b.slot.start), key=lambda b: _natural(b.title)),
            "timezone": timezone,
        }
        title = groups.translator.gettext("Schedule")
        yield Page(SCHEDULE, SCHEDULE, title, "schedule", context=context)


def _sessions(papers: Sequence[Paper]) -> Iterator[list[_Shown]]:
    """Each session's slots by time and then by poster. Slots with no session go together by their time."""
    found: dict[tuple[str, ...], list[_Shown]] = defaultdict(list)
    for paper in papers:
        for slot in paper.slots:
            if slot.session:
                found[(urls.fold(slot.session),)].append((slot, paper))
            elif slot.start:
                found[slot.kind, slot.start, slot.end].append((slot, paper))
    for shown in found.values():
        yield sorted(shown, key=lambda pair: (_instant(pair[0].start), _natural(pair[0].position)))


def _session_block(shown: Sequence[_Shown], groups: Groups) -> Block:
    first = shown[0][0]
    papers = tuple({paper.id: paper for _, paper in shown}.values())
    rooms = ", ".join(sorted({slot.room for slot, _ in shown if slot.room}, key=_natural))
    end = max((slot.end for slot, _ in shown if slot.end), key=_instant, default="")
    topics = Counter(tag for paper in papers for tag in paper.tags[:1] if tag.kind != "facet")
    # With no session there is no page, so the schedule is the only place to name the papers.
    named = len(papers) <= _PAPERS_NAMED or not first.session
    return Block(
        first.session or groups.translator.gettext(first.kind or "Papers"),
        first.session and session_route(first.session),
        Slot(session=first.session, start=first.start, end=end, room=rooms),
        paper_count=len(papers),
        papers=papers if named else (),
        topics=() if named else tuple(groups.tags[tag].name for tag, _ in topics.most_common(_TOPICS_NAMED)),
    )


def _event_block(event: Event) -> Block:
    return Block(
        event.title,
        event.url,
        event.slot,
        ", ".join(person.name for person in event.speakers),
        event.abstract,
    )


def _days(blocks: Sequence[Block]) -> list[tuple[date, list[list[Block]]]]:
    ordered = sorted(
        blocks, key=lambda block: (block.slot.start[:10], _instant(block.slot.start), _natural(block.title))
    )
    days = groupby(ordered, lambda block: block.slot.start[:10])
    return [(date.fromisoformat(day), _rows(list(members))) for day, members in days]


def _rows(blocks: Sequence[Block]) -> list[list[Block]]:
    """Blocks stand side by side if all of them are under way at some moment."""
    rows: list[list[Block]] = []
    for block in blocks:
        start = _instant(block.slot.start)
        if rows and all(
            start < _instant(b.slot.end or b.slot.start) or b.slot.start == block.slot.start for b in rows[-1]
        ):
            rows[-1].append(block)
        else:
            rows.append([block])
    return [sorted(row, key=lambda block: _natural(block.title)) for row in rows]


def _instant(time: str) -> float:
    return datetime.fromisoformat(time).timestamp() if time else float("inf")


def _natural(text: str) -> str:
    """A poster with no position comes last."""
    return text_key(text) or "\U0010ffff"
