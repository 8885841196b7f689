"""`papershelf sync` keeps a file of papers for each library, person or query that the config follows."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from papershelf.catalogue.facts import FIELD, with_facts
from papershelf.commands.lookup.fill import is_same_paper
from papershelf.commands.lookup.following import Papers, QueryError, completed, papers_of
from papershelf.commands.lookup.hosts import Progress, open_client
from papershelf.commands.lookup.id_lists import identifiers_of
from papershelf.commands.lookup.results import entries_in, entry_of, entry_text, facts_of, replace_file
from papershelf.commands.lookup.services import Services
from papershelf.config import CONFIG_NAME, Config
from papershelf.config.settings import FOLLOWED_NAME, Followed
from papershelf.model import Record
from papershelf.read.settings import ReadSettings
from papershelf.read.sources import read_sources
from papershelf.reader import quoted
from papershelf.support.diagnostics import InputError, Location, Report, display_path
from papershelf.support.network import Client, FetchError
from papershelf.text.id_words import letters_of

_HEADING = """# Written by `papershelf sync` from {}.
# Every build reads this file, so commit it. The next sync undoes any edit: use curation.yaml instead.
"""
_TITLES_SHOWN = 20

_Entry = dict[str, Any]


@dataclass
class Synced:
    """What one file now holds. The lists have the titles of papers."""

    followed: Followed
    papers: int = 0
    new: list[str] = field(default_factory=list)
    changed: list[str] = field(default_factory=list)
    gone: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        news = {"new": self.new, "changed": self.changed, "gone": self.gone}
        counts = ", ".join(f"{len(titles):,} {kind}" for kind, titles in news.items())
        lines = [f"{self.followed}: {self.papers:,} in all; {counts}"]
        for kind, titles in news.items():
            lines += [f"  {kind}: {quoted(title)}" for title in titles[:_TITLES_SHOWN]]
            lines += [f"  {kind}: {len(titles) - _TITLES_SHOWN:,} more"] if titles[_TITLES_SHOWN:] else []
        return "\n".join(lines)


def sync(config: Config, report: Report, progress: Progress, *, accept_losses: bool = False) -> list[Synced]:
    """A source that fails is an error in the report. Its file stays as it was, and the others go on."""
    if not config.follow:
        advice = "list something under `follow`, as in `- orcid: 0000-0002-1825-0097`"
        raise InputError(
            Location(display_path(config.file or config.root / CONFIG_NAME)), f"nothing is followed; {advice}"
        )
    results = []
    with open_client(progress) as client:
        for followed in config.follow:
            progress(f"Asking for {followed}")
            try:
                results.append(
                    _sync_one(followed, config.root / followed.file, client, report, accept_losses)
                )
            except FetchError as failure:
                is_lasting = isinstance(failure, QueryError) or failure.status in (400, 401, 403, 404, 409)
                advice = "correct or narrow it" if is_lasting else "try again later"
                report.error(
                    followed.location, f"{followed}: {failure}; its file stays as it was, so {advice}"
                )
            except InputError as error:
                report.messages.append(error.message)
    wanted = {config.root / followed.file for followed in config.follow}
    for path in sorted(set((config.root / FOLLOWED_NAME).glob("*.yaml")) - wanted):
        report.note(
            Location(display_path(path)), "is no longer followed, so no build reads it; you can delete it"
        )
    return results


def _sync_one(followed: Followed, path: Path, client: Client, report: Report, accept_losses: bool) -> Synced:
    is_first = not path.exists()
    old = {str(entry.get("key")): entry for entry in ([] if is_first else entries_in(path))}
    papers = papers_of(followed, client)
    if followed.service not in ("openalex", "pubmed"):  # Those two report retractions themselves.
        papers = _looked_up(papers, path if old else None, client, followed, report)
    if unread := [key for key, record in papers.items() if record is None and key not in old]:
        report.note(
            followed.location, f"{followed}: left out, with no title or no details: {', '.join(unread[:20])}"
        )

    # A service can give a paper a new id, as when its owner enters it again.
    left = {letters_of(_title(entry)): entry for key, entry in old.items() if key not in papers}
    today = "" if is_first else datetime.now(UTC).date().isoformat()
    synced, texts = Synced(followed), {}
    for key, record in papers.items():
        before = old.get(key) or (left.pop(letters_of(record.title), None) if record else None)
        if entry := _entry(key, record, before.get("synced", "") if before else today) if record else before:
            texts[_order(entry)] = entry_text(entry)
            if not before:
                synced.new.append(_title(entry))
            elif entry != before:
                synced.changed.append(_title(entry))
    synced.papers, synced.gone = len(texts), list(map(_title, left.values()))
    lost = len(old) - (len(texts) - len(synced.new))
    if 2 * lost > len(old) and not accept_losses:
        fault = f"{followed} would lose {lost:,} of its {len(old):,} papers, so its file stays as it was"
        raise InputError(
            followed.location, f"{fault}; if that is right, run `papershelf sync --accept-losses`"
        )
    if not texts:
        report.warn(followed.location, f"{followed} has no papers; check it")
    replace_file(path, "\n".join([_HEADING.format(followed), *(texts[key] for key in sorted(texts))]))
    return synced


def _looked_up(
    papers: Papers, last: Path | None, client: Client, followed: Followed, report: Report
) -> Papers:
    """Ask OpenAlex about retractions. For ORCID, which often lacks authors and abstracts, ask for all."""
    is_sparse = followed.service == "orcid"
    found = {key: record for key, record in papers.items() if record}
    services = Services(client, [one for record in found.values() for one in identifiers_of(record)])

    def improved(record: Record, other: Record | None) -> Record:
        if not (other and is_same_paper(record, other)):
            return record
        if is_sparse:
            return completed(record, [other])
        return with_facts(record, {FIELD + "retracted": True}) if other.fields.get("retracted") else record

    failures = {}
    for key, record in found.items():
        identifiers = identifiers_of(record)
        asked = [(services.in_openalex, one) for one in identifiers if one.scheme == "DOI"]
        for look_up, identifier in asked + [(services.find, one) for one in identifiers if is_sparse]:
            if look_up == services.in_openalex or not found[key].authors:
                try:
                    found[key] = improved(found[key], look_up(identifier))
                except FetchError as failure:
                    failures[key] = failure
    if failures:
        fault = f"{next(iter(failures.values()))}, so {len(failures):,} of its papers were not looked up"
        tell = report.warn if is_sparse else report.note
        tell(followed.location, f"{followed}: {fault}; they keep what earlier runs found")
        for source in read_sources([last] if last else [], ReadSettings(), Report()):
            found |= {one.key: improved(found[one.key], one) for one in source.records if one.key in failures}
    return {**papers, **found}


def _entry(key: str, record: Record, synced: str) -> _Entry:
    """`synced` is the day on which a sync first found the paper, which puts it at the top of the feed."""
    return entry_of(facts_of(record) | {"key": key, FIELD + "synced": synced})


def _title(entry: Mapping[str, Any]) -> str:
    return str(entry.get("title") or entry.get("abstract", ""))


def _order(entry: Mapping[str, Any]) -> tuple[str, ...]:
    return str(entry.get("year", "")), _title(entry).casefold(), str(entry["key"])
