"""Finds the paper of each entry of the curator's file, although the paper may have been edited since."""

from collections.abc import Mapping, Sequence
from heapq import nlargest

from papershelf.catalogue.addresses.tracking import Tracker
from papershelf.catalogue.curation.instructions import Instruction
from papershelf.catalogue.facts import FIELD, Facts
from papershelf.catalogue.matching.fingerprints import has_nothing_in_common
from papershelf.catalogue.matching.matcher import Matcher, id_in
from papershelf.catalogue.matching.traits import traits_of
from papershelf.model import Record
from papershelf.support.diagnostics import Location, Report
from papershelf.text.id_words import letters_of, words

# If the paper with an entry's id has left the catalogue, fewer words could fit another one.
_WORDS_TO_REPLACE_AN_ID = 8
_HEADLINES_TRIED = 12


def find_targets(
    instructions: Sequence[Instruction],
    tracker: Tracker,
    looked_up: Mapping[str, Facts],
    headlines: Mapping[str, str],
) -> list[set[int]]:
    """For each entry, the papers that it could be about.

    `looked_up` is what metadata adds to each paper, by id. `headlines` are those of `abstracts_to_headline`.
    """
    targets = [_by_source(instruction, tracker) for instruction in instructions]
    unfound = [at for at, one in enumerate(instructions) if not targets[at] and _may_use_words(one)]
    if not unfound:
        return targets
    # The curator may have copied the words from a page, which can show another title than the source has.
    added = [(looked_up.get(paper.entry.id, {}), at) for at, paper in enumerate(tracker.papers)]
    added += [
        (one.facts, min(found)) for one, found in zip(instructions, targets, strict=True) if len(found) == 1
    ]
    titles = [
        (letters_of(facts[key]), at) for facts, at in added for key in ("title", "headline") if key in facts
    ]
    bare = (
        (at, paper.entry.record.abstract) for at, paper in enumerate(tracker.papers) if not paper.traits.title
    )
    derived = [(letters_of(headlines[abstract]), at) for at, abstract in bare if abstract in headlines]
    for at in unfound:
        opening = letters_of(instructions[at].starts)
        found = {paper for title, paper in titles if title.startswith(opening)}
        found = found or {paper for title, paper in derived if title.startswith(opening)}
        targets[at] = _possible(instructions[at], found, tracker)
    return targets


def abstracts_to_headline(instructions: Sequence[Instruction], records: Sequence[Record]) -> set[str]:
    """The bare abstracts that an entry could name by the headline on their page.

    A headline is slow to make, and its words are the abstract's, so these have most of an entry's words.
    """
    openings = [one.starts for one in instructions if one.starts and _may_use_words(one)]
    if not openings or all(record.title for record in records):
        return set()
    matcher = Matcher.of_records(map(traits_of, records))
    bare, likely = [traits for traits in matcher.records if not traits.title], set[str]()
    for opening in (text for text in openings if not matcher.starting(text)):
        stems = [word[:4] for word in words(opening)]
        counted = ((sum(stem in one.abstract for stem in stems), one.record.abstract) for one in bare)
        likely.update(abstract for _, abstract in nlargest(_HEADLINES_TRIED, counted))
    return likely


def _by_source(instruction: Instruction, tracker: Tracker) -> set[int]:
    """By id, else as in the last build, else by the opening words or the identifiers that it sets."""
    matcher = tracker.matcher
    named = matcher.named(instruction.id)
    if len(named) == 1:
        return named
    opening = matcher.starting(instruction.starts) if instruction.starts else set()
    if remembered := tracker.papers_named(instruction.digest):
        return (remembered & named) or (remembered & opening) or remembered
    if named:
        return (named & opening) or named
    found = _possible(instruction, opening, tracker) if _may_use_words(instruction) else set()
    if found or not instruction.id:
        return found
    for name in ("doi", "arxiv", "openreview"):
        if found := matcher.named(instruction.facts.get(FIELD + name) or ""):
            return found
    if _may_use_words(instruction) and not last_records(instruction, tracker):
        return matcher.nearly_starting(instruction.starts) & tracker.new_papers
    return set()


def _may_use_words(instruction: Instruction) -> bool:
    return not instruction.id or len(words(instruction.starts)) >= _WORDS_TO_REPLACE_AN_ID


def _possible(instruction: Instruction, found: set[int], tracker: Tracker) -> set[int]:
    """An entry whose paper has left does not pass to a paper that was already there."""
    return found & tracker.new_papers if last_records(instruction, tracker) else found


def last_records(instruction: Instruction, tracker: Tracker) -> tuple[str, ...]:
    """The records that the entry named in the last build."""
    return tracker.records_named(instruction.digest, id_in(instruction.id))


def id_of(name: str, tracker: Tracker, where: Location, report: Report) -> str | None:
    """The id of the one paper that the curator calls `name`. If there is no such paper, warn."""
    found = tracker.matcher.named(name)
    if len(found) == 1:
        return tracker.papers[min(found)].entry.id
    fault = f"{len(found)} papers have" if found else "no paper has"
    report.warn(where, f'{fault} the id "{name[:80]}"; copy it from the paper\'s address')
    return None


def _could_be_its_paper(instruction: Instruction, tracker: Tracker) -> list[int]:
    """The new papers, but for those that are plainly not the one which the entry named."""
    traces = tracker.memory.records
    old = [traces[id_].fingerprint for id_ in last_records(instruction, tracker) if id_ in traces]
    return [
        record.paper
        for record in tracker.records
        if record.paper in tracker.new_papers
        and not (old and all(has_nothing_in_common(one, record.fingerprint) for one in old))
    ]


def report_unfit(instruction: Instruction, found: set[int], tracker: Tracker, report: Report) -> None:
    """Warn of an entry that fits no one paper. One that hides stops the build, unless its paper has left."""
    asked = f'the id "{instruction.id[:80]}"' if instruction.id else f'"{instruction.starts[:80]}"'
    if found:
        first, second = (tracker.papers[at].entry for at in sorted(found)[:2])
        examples = f"{first.id} at {first.record.location} and {second.id} at {second.record.location}"
        fault = f"{asked} fits {len(found)} papers, such as {examples}; give more words, or one of these ids"
    elif instruction.id:
        advice = "keep it for its address, and set `starts` to the paper's first eight words or more"
        fault = f"no paper has {asked}; {advice}, or remove this entry if the paper has left"
    else:
        fault = f"no paper starts with the words {asked}; copy them from the source, or remove this entry"
    memory, new = tracker.memory, _could_be_its_paper(instruction, tracker)
    is_old_entry = memory.is_inferred or instruction.digest in memory.entries
    if not instruction.facts.get("hide") or (is_old_entry and not found and not new):
        report.warn(instruction.location, fault)
        return
    suspect = (
        f", perhaps the new one at {tracker.papers[new[0]].entry.record.location}"
        if new and memory.records and not found
        else ""
    )
    report.error(instruction.location, f"cannot tell which paper to hide{suspect}: {fault}")
