"""Which paper each entry of the curator's file is about, although the paper may have been edited since."""

from collections.abc import Callable, Mapping, Sequence

from papershelf.catalogue.addresses.tracking import Recall
from papershelf.catalogue.curation.instructions import Instruction
from papershelf.catalogue.facts import FIELD, Facts
from papershelf.catalogue.matching.matcher import Finder, id_in, letters_of
from papershelf.catalogue.matching.traits import fold
from papershelf.support.diagnostics import Report

Headline = Callable[[str], str]
"""Gives the headline that a page shows for an abstract with no title."""

# A few words could now fit another paper, if the one with the entry's id has left the catalogue.
_WORDS_TO_REPLACE_AN_ID = 8
_HEADLINES_TRIED = 12


class Targets:
    def __init__(
        self,
        instructions: Sequence[Instruction],
        recall: Recall,
        looked_up: Mapping[str, Facts],
        headline: Headline | None,
    ) -> None:
        """`looked_up` has, by id, what metadata files add to a paper."""
        self.finder = Finder(recall.papers)
        self._recall, self._papers, self._headline = recall, recall.papers, headline
        self._instructions = instructions
        self.fitting = [self._fitting(instruction) for instruction in instructions]
        """For each instruction, the positions of the papers that it could be about."""
        unfound = [at for at, found in enumerate(self.fitting) if not found and instructions[at].starts]
        titles = self._given_titles(looked_up) if unfound else []
        for at in unfound:
            if self._may_use_words(instructions[at]):
                opening = letters_of(instructions[at].starts)
                shown = {paper for title, paper in titles if title.startswith(opening)}
                self.fitting[at] = self._possible(
                    instructions[at], shown or self._headed(instructions[at].starts)
                )

    def report_unfit(self, instruction: Instruction, found: set[int], report: Report) -> None:
        """An entry that hides a paper stops the build, unless that paper has plainly left the sources."""
        asked = f'the id "{instruction.id[:80]}"' if instruction.id else f'"{instruction.starts[:80]}"'
        if found:
            first, second = (self._papers[at].entry for at in sorted(found)[:2])
            examples = f"{first.id} at {first.record.location} and {second.id} at {second.record.location}"
            fault = (
                f"{asked} fits {len(found)} papers, such as {examples}; give more words, or one of these ids"
            )
        elif instruction.id:
            advice = "keep it for its address, and set `starts` to the paper's first eight words or more"
            fault = f"no paper has {asked}; {advice}, or remove this entry if the paper has left"
        else:
            fault = f"no paper starts with the words {asked}; copy them from the source, or remove this entry"
        memory, new = self._recall.memory, sorted(self._recall.new_papers)
        is_old_entry = memory.is_inferred or instruction.digest in memory.entries
        if not instruction.facts.get("hide") or (is_old_entry and not found and not new):
            report.warn(instruction.location, fault)
            return
        suspect = (
            f", perhaps the new one at {self._papers[new[0]].entry.record.location}"
            if new and memory.records and not found
            else ""
        )
        report.error(instruction.location, f"cannot tell which paper to hide{suspect}: {fault}")

    def _fitting(self, instruction: Instruction) -> set[int]:
        """By id, else as in the last build, else by the opening words or the identifiers that it sets."""
        named = self.finder.with_name(instruction.id) if instruction.id else set()
        if len(named) == 1:
            return named
        opening = self.finder.starting(instruction.starts) if instruction.starts else set()
        if remembered := self._recall.papers_named(instruction.digest):
            return (remembered & named) or (remembered & opening) or remembered
        if named:
            return (named & opening) or named
        found = self._possible(instruction, opening) if self._may_use_words(instruction) else set()
        if found or not instruction.id:
            return found
        for name in ("doi", "arxiv", "openreview"):
            if found := self.finder.with_name(instruction.facts.get(FIELD + name) or ""):
                return found
        if self._may_use_words(instruction) and not self._recall.records_named(
            instruction.digest, id_in(instruction.id)
        ):
            return self.finder.nearly_starting(instruction.starts, self._recall.new_papers)
        return set()

    def _may_use_words(self, instruction: Instruction) -> bool:
        return not instruction.id or len(fold(instruction.starts).split()) >= _WORDS_TO_REPLACE_AN_ID

    def _possible(self, instruction: Instruction, found: set[int]) -> set[int]:
        """An entry whose paper has left does not pass to one that stood beside it."""
        had_paper = self._recall.records_named(instruction.digest, id_in(instruction.id))
        return found & self._recall.new_papers if had_paper else found

    def _given_titles(self, looked_up: Mapping[str, Facts]) -> list[tuple[str, int]]:
        """The titles and headlines that pages show in place of their sources'."""
        given = [(looked_up.get(paper.entry.id, {}), at) for at, paper in enumerate(self._papers)]
        for instruction, found in zip(self._instructions, self.fitting, strict=True):
            given += [(instruction.facts, at) for at in found if len(found) == 1]
        return [
            (letters_of(facts[key]), at)
            for facts, at in given
            for key in ("title", "headline")
            if key in facts
        ]

    def _headed(self, words: str) -> set[int]:
        """A headline is slow to make, and its words are the abstract's, so only likely papers are tried."""
        if not self._headline:
            return set()
        stems = [word[:4] for word in fold(words).split()]
        bare = [(at, paper.traits) for at, paper in enumerate(self._papers) if not paper.traits.title]
        bare.sort(key=lambda one: -sum(stem in one[1].abstract for stem in stems))
        return {
            at
            for at, traits in bare[:_HEADLINES_TRIED]
            if letters_of(self._headline(traits.record.abstract)).startswith(letters_of(words))
        }
