"""The programme: a schedule by day, and a page for each session."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import groupby

from papershelf.model import Event, Paper, Slot
from papershelf.site.groups import Group, Groups
from papershelf.site.page import Page
from papershelf.site.pages.lists import list_pages
from papershelf.site.sittings import Shown, event_ids, instant, natural, sessions, sittings
from papershelf.support import urls

SCHEDULE = "schedule.html"

_PAPERS_NAMED = 8
_TOPICS_NAMED = 4


@dataclass(frozen=True, slots=True)
class Block:
    """One box of the schedule: a sitting of a session, or an event."""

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
    event_id: str = ""


def session_route(name: str) -> str:
    return f"sessions/{urls.slug(name)}.html"


def programme_pages(groups: Groups, timezone: str) -> Iterator[Page]:
    blocks = [_event_block(*pair) for pair in event_ids(groups.catalogue.events).items()]
    for shown in sessions(groups.papers):
        name = shown[0][0].session
        own = [_session_block(sitting, groups) for sitting in sittings(shown)]
        blocks += own
        if name:
            group = Group(name, session_route(name), list({paper.id: paper for _, paper in shown}.values()))
            yield from list_pages(
                groups, group, "session.html", sectioned=False, slots=[block.slot for block in own]
            )
    if blocks:
        context = {
            "days": _days([block for block in blocks if block.slot.start]),
            "untimed": sorted((b for b in blocks if not b.slot.start), key=lambda b: natural(b.title)),
            "timezone": timezone,
        }
        title = groups.translator.gettext("Schedule")
        yield Page(SCHEDULE, SCHEDULE, title, "schedule", context=context)


def _session_block(shown: Sequence[Shown], groups: Groups) -> Block:
    first = shown[0][0]
    papers = tuple({paper.id: paper for _, paper in shown}.values())
    rooms = ", ".join(sorted({slot.room for slot, _ in shown if slot.room}, key=natural))
    end = max((slot.end for slot, _ in shown if slot.end), key=instant, default="")
    if len(papers) == 1 and not first.session:
        speakers = ", ".join(person.name for person in papers[0].authors)
        return Block(papers[0].title.text, papers[0].route, first, speakers)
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


def _event_block(event: Event, event_id: str) -> Block:
    return Block(
        event.title,
        event.url,
        event.slot,
        ", ".join(person.name for person in event.speakers),
        event.abstract,
        event_id=event_id,
    )


def _days(blocks: Sequence[Block]) -> list[tuple[date, list[list[Block]]]]:
    ordered = sorted(
        blocks, key=lambda block: (block.slot.start[:10], instant(block.slot.start), natural(block.title))
    )
    days = groupby(ordered, lambda block: block.slot.start[:10])
    return [(date.fromisoformat(day), _rows(list(members))) for day, members in days]


def _rows(blocks: Sequence[Block]) -> list[list[Block]]:
    """Blocks that start together stand side by side, under that time."""
    return [list(row) for _, row in groupby(blocks, lambda block: instant(block.slot.start))]
