"""Finds a reworded abstract from the bytes that changed, with no need to read the sources again.

This takes milliseconds, in any text format. It is a guess, which the real reading soon replaces.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import replace

from papershelf.model import Entry

_CONTEXT_BYTES = (48, 24, 12)
# What may end a field, or mean something else once it is parsed.
_SYNTAX = re.compile(rb'["\\{}<>&\t\r\n]')


def reworded(entries: Sequence[Entry], before: bytes, after: bytes) -> Entry | None:
    """The one entry whose abstract holds the whole change to a file, with that change made."""
    for old, new in _replacements(before, after):
        holders = [entry for entry in entries if old in entry.record.abstract]
        if len(holders) == 1:
            record = holders[0].record
            return replace(holders[0], record=replace(record, abstract=record.abstract.replace(old, new, 1)))
    return None


def _replacements(before: bytes, after: bytes) -> Iterator[tuple[str, str]]:
    """The change, with enough of the text on one side of it to be found nowhere else in the file."""
    start = _shared_length(before, after)
    end = len(before) - _shared_length(before[start:][::-1], after[start:][::-1])
    growth = len(after) - len(before)
    if _SYNTAX.search(after, start, end + growth):
        return
    for size in _CONTEXT_BYTES:
        for first, last in ((max(0, start - size), end), (start, end + size)):
            if before.count(before[first:last]) == 1:
                try:
                    yield before[first:last].decode(), after[first : last + growth].decode()
                except UnicodeDecodeError:
                    continue


def _shared_length(first: bytes, second: bytes) -> int:
    positions = range(min(len(first), len(second)))
    return bisect_left(positions, True, key=lambda at: not first.startswith(memoryview(second)[: at + 1]))
