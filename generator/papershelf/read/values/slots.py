"""When and where a paper is shown: sessions, times, rooms and poster boards."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import astuple
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from functools import lru_cache
from zoneinfo import ZoneInfo

from papershelf.model import Slot
from papershelf.read.values import dates
from papershelf.reader import quoted

SLOT_KEYS = ("session", "start", "end", "room", "position", "kind", "date")

_CLOCK = r"(?<![\d.:/+])(\d\d?)(?:[:h](\d\d)(?::(\d\d)(?:[.,]\d+)?)?|\.(\d\d)(?![.\d])|(?= ?[ap]\.?m\b))"
_TIME = re.compile(
    rf"{_CLOCK} ?(?:([ap])\.?m\b\.?)?"
    r"(?: ?\(?(?:(?:UTC|GMT)?([+-]\d\d?(?::?\d\d)?)(?![\d/-])|(?-i:(Z|[A-Z]{3,4})\b))\)?)?",
    re.IGNORECASE,
)
# "10:30-11:45" is a span. After seconds or in an ISO time, as in "10:30:00-07:00", it is an offset.
_EVENING_STARTS, _NIGHT_ENDS = 17, 6
_SPAN = re.compile(
    r"(?<![\dT:.-])(\d\d?(?:[:.h]\d\d)?(?: ?[ap]\.?m\.?)?) ?(?:[-–—~]|to) ?"
    r"(?=\d\d?(?:[:.h]\d\d(?![.\d])| ?[ap]\.?m))",
    re.IGNORECASE,
)
_DAY_COUNT = re.compile(r"(0|\d{5})[.,](\d+)")
_UNIX_TIME = re.compile(r"(1\d{9})(?:\d{3})?(?:\.\d+)?")
_SPREADSHEET_EPOCH = date(1899, 12, 30)
_YEARS = range(1900, 2200)
_LONGEST = 100


class _BadTimeError(ValueError):
    """Says what is wrong with a time, and what to do."""


def slot_from(
    parts: Mapping[str, str], zone: str = "", order: dates.Order | None = None, year: int | None = None
) -> tuple[Slot, list[str]]:
    """The slot that `parts` give under `SLOT_KEYS`, and what was wrong with its times, which are left out.

    `zone` is the config's timezone. `order` settles 07/08/2026, and `year` completes "7 July".
    """
    start_text, end_text = (parts.get(key, "")[:_LONGEST].replace("\u202f", " ") for key in ("start", "end"))
    start, end, problems = _times(start_text, end_text, parts.get("date", ""), zone, order, year)
    place = (parts.get(key, "") for key in ("room", "position", "kind"))
    return Slot(parts.get("session", ""), start, end, *place), list(problems)


@lru_cache(maxsize=256)  # Hundreds of posters share one time.
def _times(
    start_text: str, end_text: str, day: str, zone: str, order: dates.Order | None, year: int | None
) -> tuple[str, str, list[str]]:
    if not end_text and (span := _SPAN.search(start_text)):
        start_text, end_text = start_text[: span.end(1)], start_text[span.end() :]
        start_text = _completed(start_text, end_text)
    local = ZoneInfo(zone) if zone else None
    start = end = None
    problems = []
    try:
        if start_text:
            start = _moment(start_text, _day(day, order, year), local, order, year)
        if start and end_text:
            end = _moment(end_text, start.date(), start.tzinfo, order, year)
            # An evening that runs from 22:00 to 01:00 ends on the next day.
            if end.date() == start.date() and end.hour < _NIGHT_ENDS and start.hour >= _EVENING_STARTS:
                end += timedelta(days=1)
        if start and end and end.timestamp() < start.timestamp():
            end = None
            problems.append(
                f"this ends at {quoted(end_text)}, before it starts at {quoted(start_text)}; correct one"
            )
    except _BadTimeError as fault:
        problems.append(str(fault))
    first, last = (at.astimezone(local or at.tzinfo).isoformat() if at else "" for at in (start, end))
    return first, last, problems


def joined(slots: Iterable[Slot]) -> tuple[Slot, ...]:
    """The slots by time, each once. Two accounts of one session or time complete each other."""
    found: list[Slot] = []
    for slot in dict.fromkeys(slots):
        at = next((at for at, known in enumerate(found) if _is_same(known, slot)), None)
        if at is None:
            found.append(slot)
        else:
            found[at] = Slot(
                *(ours or theirs for ours, theirs in zip(astuple(found[at]), astuple(slot), strict=True))
            )
    return tuple(sorted(found, key=by_time))


def by_time(slot: Slot) -> tuple[bool, float]:
    """A sort key that puts slots with no time last."""
    return (False, starts.timestamp()) if (starts := slot.starts) else (True, 0)


def _is_same(a: Slot, b: Slot) -> bool:
    pairs = ((a.session.casefold(), b.session.casefold()), (a.starts, b.starts), (a.room, b.room))
    agreed = [ours == theirs for ours, theirs in pairs if ours and theirs]
    return all(agreed) and (bool(agreed) or not (a.session or a.start) or not (b.session or b.start))


def _completed(start: str, end: str) -> str:
    """The start of "2:30-3:45 pm UTC" takes its half of the day and its zone from the end."""
    last, first = _TIME.search(end), re.search(r"(\d\d?)(?:[:.h]\d\d)?$", start)
    if not last:
        return start
    if first and last[5]:
        crosses_noon = int(first[1]) % 12 > int(last[1]) % 12
        start += " am" if crosses_noon else f" {last[5]}m"
    return f"{start} {last[7] or (f'UTC{last[6]}' if last[6] else '')}".strip()


def _moment(
    text: str, day: date | None, zone: tzinfo | None, order: dates.Order | None, year: int | None
) -> datetime:
    """`day` and `zone` stand in where the text has none."""
    if unix := _UNIX_TIME.fullmatch(text):
        return datetime.fromtimestamp(int(unix[1]), UTC)
    offset = name = None
    if (count := _DAY_COUNT.fullmatch(text)) and (count[1] != "0" or len(count[2]) != 2 or count[2] > "23"):
        minutes = min(round(float(f"0.{count[2]}") * 1440), 1439)
        clock = time(*divmod(minutes, 60))
        day = _SPREADSHEET_EPOCH + timedelta(int(count[1])) if count[1] != "0" else day
    elif found := _TIME.search(text):
        clock, offset, name = _clock(found, text), found[6], found[7]
        rest = f"{text[: found.start()].removesuffix('T')} {text[found.end() :]}"
        day = _day(rest, order, year) if any(map(str.isdigit, rest)) else day
    else:
        raise _BadTimeError(f"{quoted(text)} is no time of day; write it as 2026-07-07 10:30")
    if day is None:
        raise _BadTimeError(
            f"{quoted(text)} has no clear date; write it as 2026-07-07 10:30, or add a date column"
        )
    if offset:
        digits = offset[1:].replace(":", "")
        hours, minutes = divmod(int(digits), 100) if len(digits) > 2 else (int(digits), 0)
        if hours > 14 or minutes > 59:
            raise _BadTimeError(f"{quoted(text)} has no valid offset; write one such as +09:00")
        zone = timezone(timedelta(hours=hours, minutes=minutes) * (-1 if offset[0] == "-" else 1))
    elif name in ("Z", "UTC", "GMT"):
        zone, name = UTC, None
    moment = datetime.combine(day, clock, zone)
    if zone is None or (name and name != moment.tzname()):
        advice = (
            "set `timezone` in the config, as in `timezone: Asia/Seoul`, or write an offset such as +09:00"
        )
        raise _BadTimeError(f"{quoted(text)} is in no known time zone, so it is left out; {advice}")
    return moment


def _clock(found: re.Match[str], text: str) -> time:
    hour = int(found[1])
    if found[5] and hour <= 12:
        hour = hour % 12 + 12 * (found[5].lower() == "p")
    try:
        return time(hour, int(found[2] or found[4] or 0), int(found[3] or 0))
    except ValueError:
        raise _BadTimeError(f"{quoted(text)} is no time of day; write one from 00:00 to 23:59") from None


def _day(text: str, order: dates.Order | None, year: int | None) -> date | None:
    found = dates.parse_date(text.strip(" ,"), order)
    try:
        day = date(found.year or year or 0, found.month or 0, found.day or 0)
    except ValueError:
        return None
    return day if day.year in _YEARS else None
