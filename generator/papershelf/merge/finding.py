"""Which paper an entry of the curator's file, or a row that only adds fields, is about."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

from papershelf.diagnostics import Report
from papershelf.merge.curation.instructions import Instruction
from papershelf.merge.entries import Known
from papershelf.merge.identity import fold, identifiers_of
from papershelf.model import Record

_PAGE = re.compile(r"papers/([0-9a-f]{12})\.html")
_WORDS_TO_REPLACE_AN_ID = 8


class Finder:
    def __init__(self, papers: Sequence[Known], report: Report) -> None:
        self._papers = papers
        self._report = report

    def find(self, instruction: Instruction) -> Known | None:
        """By id; by the opening words if the id is missing, out of date or not enough."""
        page = _PAGE.search(instruction.id)
        name = page[1] if page else instruction.id
        found = self._by_address.get(name.lower()) or self._by_name.get(name) or set()
        # A few words could now fit another paper, if the one with this id has left the catalogue.
        reliable = found or not name or len(fold(instruction.starts).split()) >= _WORDS_TO_REPLACE_AN_ID
        if len(found) != 1 and instruction.starts and reliable:
            opening = self._starting(instruction.starts)
            found = (found & opening) or found or opening
        if len(found) == 1:
            return self._papers[min(found)]
        self._report.warn(instruction.location, self._fault(instruction, sorted(found)))
        return None

    def named_by(self, row: Record) -> int | None:
        """The position of the one paper that has the row's identifier, key or link."""
        for name in (*identifiers_of(row.publication).values(), row.key, *(link.url for link in row.links)):
            found = self._by_address.get(name) or self._by_name.get(name) or set()
            if len(found) == 1:
                return min(found)
        return None

    def _fault(self, instruction: Instruction, found: list[int]) -> str:
        asked = f'the id "{instruction.id[:80]}"' if instruction.id else f'"{instruction.starts[:80]}"'
        if not found:
            advice = "copy it from the paper's address" if instruction.id else "copy them from the source"
            what = f"has {asked}" if instruction.id else f"starts with the words {asked}"
            return f"no paper {what}; {advice}, or remove this entry"
        first, second = (self._papers[at].entry for at in found[:2])
        examples = f"{first.id} at {first.record.location} and {second.id} at {second.record.location}"
        return f"{asked} fits {len(found)} papers, such as {examples}; give more words, or one of these ids"

    @cached_property
    def _by_address(self) -> dict[str, set[int]]:
        entries = (paper.entry for paper in self._papers)
        return {name: {at} for at, entry in enumerate(entries) for name in (entry.id, *entry.aliases)}

    @cached_property
    def _by_name(self) -> dict[str, set[int]]:
        found = defaultdict(set)
        for at, paper in enumerate(self._papers):
            for traits in paper.members:
                record = traits.record
                names = (record.key, record.publication.doi, *traits.identifiers.values())
                for name in filter(None, (*names, *(link.url for link in record.links))):
                    found[name].add(at)
        return found

    @cached_property
    def _texts(self) -> list[tuple[str, int]]:
        return sorted(
            (text.replace(" ", ""), at)
            for at, paper in enumerate(self._papers)
            for traits in paper.members
            for text in (traits.title, traits.abstract)
        )

    def _starting(self, words: str) -> set[int]:
        opening = fold(words).replace(" ", "")
        start, end = (bisect_left(self._texts, (text,)) for text in (opening, opening + "\U0010ffff"))
        return {at for _, at in self._texts[start:end]}
