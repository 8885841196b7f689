"""Reads what the catalogue stage needs, and runs it with the config's settings."""

from collections.abc import Callable, Sequence
from pathlib import Path

from papershelf.analyse.descriptions import PaperText, describe
from papershelf.catalogue import gather as stage
from papershelf.catalogue.addresses.memory import Memory
from papershelf.catalogue.curation.instructions import read_curation
from papershelf.catalogue.curation.targets import abstracts_to_headline
from papershelf.catalogue.gather import Gathered as Gathered
from papershelf.catalogue.match import Matched, keep_matches
from papershelf.catalogue.settings import CatalogueSettings
from papershelf.config import ADDED_NAME, FILLED_NAME, Config
from papershelf.read.settings import ReadSettings
from papershelf.read.sources import Reading, Source, read_file, read_sources
from papershelf.support.diagnostics import Location, Report, display_path

Read = Callable[[str, bytes, ReadSettings], Reading]


def gather(
    config: Config, report: Report, previous: Memory | None = None, read: Read = read_file
) -> Gathered:
    inputs = _inputs(config, config.metadata, config.curation, previous, read, report)
    settings = CatalogueSettings(
        fields=config.fields,
        columns=config.columns,
        publish=config.publish,
        include_rejected=config.include_rejected,
        redirects=config.redirects,
        sources_replaced=config.sources_replaced,
        places=config.places,
        config_file=display_path(config.file or config.root),
        added_file=ADDED_NAME,
    )
    return stage.gather(inputs, settings, report)


def match(file: Path, config: Config, report: Report, previous: Memory | None = None) -> Matched:
    """Look the papers up in `file`, and keep what is found in the curator's file."""
    target = config.curation or config.root / "curation.yaml"
    inputs = _inputs(config, [file], target if target.exists() else None, previous, read_file, report)
    return keep_matches(inputs, target, config.fields, report)


def _inputs(
    config: Config,
    metadata: Sequence[Path],
    curation: Path | None,
    previous: Memory | None,
    read: Read,
    report: Report,
) -> stage.Inputs:
    sources = read_sources(config.sources, config.reading, report, read)
    curators = read_curation(curation, config.fields, config.timezone, report)
    others = _read_metadata(metadata, config.reading, read, report) if metadata else []
    filled = [source for source in others if source.file.endswith(FILLED_NAME)]
    bibliographies = [source for source in others if not source.file.endswith(FILLED_NAME)]
    bare = abstracts_to_headline(curators.instructions, [r for source in sources for r in source.records])
    headlines = {text: describe(PaperText("", text), config.macros).title.text for text in bare}
    return stage.Inputs(sources, bibliographies, filled, curators, previous or Memory(), headlines)


def _read_metadata(files: Sequence[Path], settings: ReadSettings, read: Read, report: Report) -> list[Source]:
    """Faults in a large bibliography seldom touch this catalogue's papers, so they are only counted."""
    faults = Report()
    try:
        sources = read_sources(files, settings, faults, read)
    finally:
        report.messages += [message for message in faults.messages if message.severity == "error"]
    warned = [message.location.file for message in faults.messages if message.severity == "warning"]
    for file in dict.fromkeys(warned):
        advice = f"`papershelf check {file}` lists them"
        report.note(Location(file), f"warnings in this metadata file: {warned.count(file):,}; {advice}")
    return sources
