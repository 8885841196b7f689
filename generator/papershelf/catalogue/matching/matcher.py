"""The one matcher. It finds papers by a record, a name, their opening words or a stored fingerprint."""

import re
from bisect import bisect_left
from collections.abc import Hashable, Iterable, Mapping, Sequence
from difflib import SequenceMatcher
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from papershelf.catalogue.matching import fingerprints
from papershelf.catalogue.matching.evidence import Evidence, Strength, refute_identifier, same_paper, weigh
from papershelf.catalogue.matching.fingerprints import Fingerprint
from papershelf.catalogue.matching.index import CROWD, Index
from papershelf.catalogue.matching.rewrites import Rewrites, wording_of
from papershelf.catalogue.matching.traits import Traits, identifiers_of, traits_of
from papershelf.catalogue.matching.versions import difference, most_trusted_first
from papershelf.model import Record
from papershelf.support.buckets import buckets
from papershelf.support.diagnostics import Report
from papershelf.text.id_words import letters_of

_PAGE = re.compile(r"papers/([0-9a-f]{12})\.html")
_SHARED_ANCHORS = 2
_NEARLY = 0.9
_LOOSE_CANDIDATES = 8
# One paper goes by a few titles at most: a preprint's, the final one, a translation.
_MOST_TITLES = 4
# Fewer records cannot tell which words are rare.
_LEAST_FOR_REWRITES = 500


class Match(NamedTuple):
    evidence: Evidence
    record: Traits
    paper: int


class Matcher:
    """Papers are known by their positions. Each index is made when it is first needed."""

    def __init__(
        self, papers: Iterable[Iterable[Traits]], addresses: Mapping[str, int] | None = None
    ) -> None:
        """A paper is its records. `addresses` gives the paper of each id."""
        held = [(traits, at) for at, records in enumerate(papers) for traits in records]
        self.records = [traits for traits, _ in held]
        self.paper_of = [at for _, at in held]
        """For each of `records`."""
        self._addresses = addresses or {}

    @classmethod
    def of_records(cls, records: Iterable[Traits]) -> "Matcher":
        """Each record counts as a paper."""
        return cls([traits] for traits in records)

    def pairs(self) -> list[tuple[Evidence, Traits, Traits]]:
        """Each two records that have enough in common to be merged."""
        anchored = (pair for pair, count in self._by_anchor.pairs().items() if count >= _SHARED_ANCHORS)
        pairs = ((self.records[a], self.records[b]) for a, b in {*self._by_key.pairs(), *anchored})
        return [(evidence, a, b) for a, b in pairs if (evidence := same_paper(a, b))]

    def matches(self, traits: Traits, weakest: Strength = Strength.ABSTRACT) -> list[Match]:
        """The records of the same publication as `traits`, in their order."""
        near = {
            at for at, count in self._by_anchor.sharing(traits.anchors).items() if count >= _SHARED_ANCHORS
        }
        near.update(self._by_key.sharing(_keys(traits)))
        if weakest == Strength.WEAK and not traits.has_stock_title:
            near.update(self._by_key.holders(traits.title_key))
        return [
            Match(evidence, self.records[at], self.paper_of[at])
            for at in sorted(near)
            if (evidence := weigh(traits, self.records[at])) and evidence.strength >= weakest
            if not difference(traits, self.records[at])
        ]

    def rewrite_of(self, traits: Traits) -> Match | None:
        """The titled record whose abstract is the bare one of `traits`, written afresh."""
        if traits.title or len(self.records) < _LEAST_FOR_REWRITES:
            return None
        evidence, at = self.rewrites.find(wording_of(traits))
        return (
            Match(evidence, self.records[at], self.paper_of[at])
            if evidence and self.records[at].title
            else None
        )

    def edits_of(self, old: Fingerprint, title: str = "") -> dict[int, float]:
        """The positions of the records that a fingerprint's may have become, each with its likeness."""
        exact, loose = self._by_checksum
        near = {at for at, _ in loose.sharing(old.loose_keys()).most_common(_LOOSE_CANDIDATES)}
        near.update(exact.sharing(old.exact_keys()))
        return {at: self.likeness(at, old, title) for at in sorted(near)}

    def likeness(self, position: int, old: Fingerprint, title: str = "") -> float:
        return fingerprints.likeness(old, self.fingerprints[position], self.records[position], title)

    def named(self, name: str) -> set[int]:
        """The papers with this id, address, key, identifier or link."""
        name = id_in(name)
        if (paper := self._addresses.get(name.lower())) is not None:
            return {paper}
        return {self.paper_of[at] for at in self._by_name.holders(name)}

    def named_by(self, row: Record) -> int | None:
        """The one paper that has the identifier, key or link of a row with no text."""
        for name in (*identifiers_of(row.publication).values(), row.key, *(link.url for link in row.links)):
            if len(found := self.named(name)) == 1:
                return min(found)
        return None

    def starting(self, text: str) -> set[int]:
        """The papers whose title or abstract starts with these words."""
        opening = letters_of(text)
        start, end = (bisect_left(self._texts, (bound,)) for bound in (opening, opening + "\U0010ffff"))
        return {paper for _, paper in self._texts[start:end]}

    def nearly_starting(self, text: str) -> set[int]:
        """As `starting`, but a word or so may differ."""
        opening = letters_of(text)[:200]
        ends = opening[: len(opening) // 3], opening[-len(opening) // 3 :]
        return {
            paper
            for letters, paper in self._texts
            if any(end in letters[: 2 * len(opening)] for end in ends)
            and SequenceMatcher(None, opening, letters[: len(opening)], autojunk=False).ratio() >= _NEARLY
        }

    @cached_property
    def fingerprints(self) -> list[Fingerprint]:
        return list(map(fingerprints.fingerprint, self.records))

    @cached_property
    def rewrites(self) -> Rewrites:
        return Rewrites(self.records)

    @cached_property
    def _by_key(self) -> Index:
        return Index(map(_keys, self.records))

    @cached_property
    def _by_anchor(self) -> Index:
        return Index(traits.anchors for traits in self.records)

    @cached_property
    def _by_name(self) -> Index:
        return Index(map(_names, self.records))

    @cached_property
    def _by_checksum(self) -> tuple[Index, Index]:
        # Checksums are short, so in a large catalogue many records have each by chance.
        crowd = CROWD + len(self.records) // 100
        exact = Index(map(Fingerprint.exact_keys, self.fingerprints), crowd)
        return exact, Index(map(Fingerprint.loose_keys, self.fingerprints), crowd)

    @cached_property
    def _texts(self) -> list[tuple[str, int]]:
        held = zip(self.records, self.paper_of, strict=True)
        return sorted(
            (text.replace(" ", ""), paper) for one, paper in held for text in (one.title, one.abstract)
        )


def of_one_paper(matches: Sequence[Match]) -> tuple[list[Traits], Traits | None]:
    """The records of the best match's paper, the most trusted first, and any rival that fits as well."""
    evidence_of = {match.record: match.evidence for match in matches}
    records = most_trusted_first(list(evidence_of))
    best = max(records, key=lambda traits: (bool(traits.title), evidence_of[traits]))
    same = [traits for traits in records if traits is best or same_paper(best, traits)]
    tied = (traits for traits in records if traits not in same and evidence_of[traits] == evidence_of[best])
    return same, next((rival for rival in tied if rival.title and rival.title_key != best.title_key), None)


def id_in(name: str) -> str:
    """The id, if `name` is the address of a paper's page, and else `name` itself."""
    page = _PAGE.search(name)
    return page[1] if page else name


def comparable(records: Iterable[Record], report: Report) -> list[Traits]:
    """The traits of each record that has a title or an abstract."""
    return without_shared_identifiers(
        [traits_of(one) for one in records if one.title or one.abstract], report
    )


def without_shared_identifiers(records: Sequence[Traits], report: Report) -> list[Traits]:
    """The records, less any identifier that different papers have, such as the DOI of their proceedings."""
    holders = buckets((identifier, traits) for traits in records for identifier in traits.identifiers.items())
    shared = set()
    for (scheme, value), alike in holders.items():
        if len(alike) > 1 and (pair := _different_papers(alike, scheme)):
            first, second = (traits.record.location for traits in pair)
            advice = "they are kept apart, but give each paper its own or none"
            report.warn(second, f"{scheme} {value} also belongs to a different paper at {first}; {advice}")
            shared.add((scheme, value))
    return [traits.without(shared) for traits in records]


def _different_papers(holders: list[Traits], scheme: str) -> tuple[Traits, Traits] | None:
    titled = list({traits.title_key: traits for traits in holders if traits.title}.values())
    if len(titled) > _MOST_TITLES:
        return titled[0], titled[1]
    if len(titled) == 1 and len(holders) <= CROWD and all(traits.title for traits in holders):
        return None
    versions = list({(t.title_key, t.abstract, t.record.authors): t for t in holders}.values())
    if len(versions) > CROWD:
        return versions[0], versions[1]
    return next((pair for pair in combinations(versions, 2) if refute_identifier(*pair, scheme)), None)


def _keys(traits: Traits) -> list[Hashable]:
    """Two records that share one of these are worth comparing."""
    keys: list[Hashable] = list(traits.identifiers.items())
    if traits.title:
        keys += [traits.title_key, (traits.title_key, traits.first_author, traits.publication.year)]
    if traits.abstract:
        keys.append(traits.abstract_key)
    return keys


def _names(traits: Traits) -> set[str]:
    record = traits.record
    links = (link.url for link in record.links)
    return {record.key, traits.publication.doi, *traits.identifiers.values(), *links} - {""}
