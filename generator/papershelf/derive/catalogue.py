"""Entries -> Papers -> Catalogue."""

from collections.abc import Sequence
from dataclasses import replace

from papershelf.cache import Cache
from papershelf.config import Config
from papershelf.derive.describe import describe, distinguish
from papershelf.derive.organise import organise
from papershelf.derive.prepare import prepare, report_text_problems
from papershelf.derive.vocabulary import load_vocabulary
from papershelf.diagnostics import Report
from papershelf.model import Catalogue, Entry


def make_catalogue(entries: Sequence[Entry], config: Config, cache: Cache, report: Report) -> Catalogue:
    vocabulary = load_vocabulary(config.vocabulary, report)
    report.stop_on_faults()
    papers = [describe(prepare(entry, config.macros)) for entry in entries]
    for paper in papers:
        report_text_problems(paper, report)
    return replace(organise(distinguish(papers), vocabulary), fields=config.fields)
