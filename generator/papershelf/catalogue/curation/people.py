"""The curator's `people`: which spellings are one person, which namesakes are two, and who they are."""

import re
from collections import defaultdict
from collections.abc import Sequence, Set
from dataclasses import dataclass, replace
from operator import is_not

from papershelf.catalogue.curation import values
from papershelf.catalogue.spellings import named_as, spelling_key
from papershelf.model import Entry, Person
from papershelf.support.diagnostics import Location, Report
from papershelf.support.yamlfile import Node

_KEYS = ("name", "also", "label", "papers", "with", "homepage", "orcid", "member")
_ORCID = re.compile(r"(?:\S{0,20}orcid\.org/)?((?:\d{4}-){3}\d{3}[\dX])/?", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Profile:
    location: Location
    person: Person
    also: tuple[Person, ...]
    """Their other spellings."""
    papers: tuple[str, ...]
    coauthors: tuple[Person, ...]
    """With `papers`, these limit the profile to some of the papers that have the name."""


def read_profile(node: Node) -> Profile:
    given = values.mapping(node, _KEYS, "a person")
    if not given["name"].value:
        raise node.error("this person has no name; start each with `- name:`")
    person = replace(
        values.person(given["name"]),
        label=" ".join(values.text(given["label"], "label").split()),
        homepage=values.web_url(given["homepage"], "homepage"),
        orcid=_orcid(given["orcid"]),
        member=values.answer(given["member"], "member"),
    )
    also, coauthors = (values.authors(given[key], key) for key in ("also", "with"))
    person = replace(person, also=tuple(other.name for other in also))
    profile = Profile(node.location, person, also, values.texts(given["papers"], "papers"), coauthors)
    if (profile.papers or coauthors) and not (person.label or also):
        advice = "add a `label`, such as their institution, to tell them from their namesakes"
        raise node.error(f"`papers` and `with` change nothing here; {advice}")
    return profile


def _orcid(node: Node) -> str:
    if not (text := values.text(node, "orcid")):
        return ""
    if not (found := _ORCID.fullmatch(text)):
        raise node.error(f'"{text[:80]}" is not an ORCID; write it like 0000-0002-1825-0097')
    *digits, check = list(found[1].upper().replace("-", ""))
    total = 0
    for digit in digits:
        total = (total + int(digit)) * 2
    if "0123456789X"[(12 - total % 11) % 11] != check:
        raise node.error(f"the ORCID {found[1]} fails its checksum; look for a mistyped digit")
    return found[1].upper()


def with_profiles(
    entries: Sequence[Entry], profiles: Sequence[Profile], listed: Sequence[Set[str | None]], report: Report
) -> list[Entry]:
    """`listed` has the ids of each profile's `papers`."""
    if not profiles:
        return list(entries)
    claims: defaultdict[str, list[tuple[int, bool]]] = defaultdict(list)
    for at, profile in enumerate(profiles):
        is_limited = bool(profile.papers or profile.coauthors)
        # With no label to tell namesakes apart, the full name is one person on every paper.
        limits = dict.fromkeys(map(spelling_key, profile.also), is_limited)
        limits[spelling_key(profile.person)] = is_limited and bool(profile.person.label)
        for key, limited in limits.items():
            claims[key].append((at, limited))
    # A co-author counts under each of their own spellings.
    names = [{spelling_key(person) for person in (one.person, *one.also)} for one in profiles]
    company = [{spelling_key(person) for person in profile.coauthors} for profile in profiles]
    company = [keys.union(*(own for own in names if own & keys)) for keys in company]

    keys_of = {
        person: spelling_key(person) for person in {p for entry in entries for p in entry.record.authors}
    }
    used: set[int] = set()
    clashes: dict[tuple[int, int], Location] = {}
    result = []
    for entry in entries:
        authors = list(entry.record.authors)
        keys = [keys_of[person] for person in authors]
        for place, key in enumerate(keys):
            if key in claims:
                others = {*keys[:place], *keys[place + 1 :]}
                fitting = (
                    [
                        at
                        for at, limited in claims[key]
                        if limited and not listed[at].isdisjoint((entry.id, *entry.aliases))
                    ]
                    or [at for at, limited in claims[key] if limited and company[at] & others]
                    or [at for at, limited in claims[key] if not limited]
                )
                used.update(fitting)
                if len(fitting) > 1:
                    clashes.setdefault((fitting[0], fitting[1]), entry.record.location)
                elif fitting:
                    authors[place] = _as(profiles[fitting[0]].person, authors[place])
        changed = any(map(is_not, authors, entry.record.authors))
        result.append(
            replace(entry, record=replace(entry.record, authors=tuple(authors))) if changed else entry
        )

    for (first, second), paper in clashes.items():
        fault = (
            f"an author at {paper} could be this person or the one on line {profiles[first].location.line}"
        )
        report.warn(
            profiles[second].location, f"{fault}, so is neither; list that paper under one's `papers`"
        )
    for at, profile in enumerate(profiles):
        if at not in used:
            advice = "if one should, add its spelling of the name under `also`"
            report.note(profile.location, f"no paper has the author {profile.person.name}; {advice}")
    return result


def _as(known: Person, written: Person) -> Person:
    return replace(
        named_as(written, known),
        label=known.label,
        homepage=known.homepage or written.homepage,
        orcid=known.orcid or written.orcid,
        member=known.member,
        also=known.also,
    )
