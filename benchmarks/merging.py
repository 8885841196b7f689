"""Time the merging of a corpus, and list what was merged so that it can be read for wrong merges.

python benchmarks/merging.py CORPUS.jsonl [--list] [--rewrites]

--rewrites looks bare abstracts up in random parts of the corpus that lack their papers, so any match errs.
"""

import argparse
import gc
import random
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from papershelf.catalogue.duplicates.merging import Duplicates
from papershelf.catalogue.matching.evidence import Strength
from papershelf.catalogue.matching.matcher import Matcher
from papershelf.catalogue.matching.traits import traits_of
from papershelf.catalogue.spellings import unify_authors
from papershelf.config import Config
from papershelf.model import Record
from papershelf.read.sources import read_sources
from papershelf.support.diagnostics import Report


def wrong_rewrites(records: Sequence[Record]) -> None:
    traits = list(map(traits_of, records))
    for seed, size in enumerate((500, 1000, len(traits) // 2, len(traits) * 9 // 10)):
        shuffled = random.Random(seed).sample(traits, len(traits))
        matcher, absent = Matcher.of_records(shuffled[:size]), shuffled[size:]
        found = filter(None, (matcher.rewrite_of(replace(one, title="")) for one in absent))
        counts = Counter(match.evidence.strength for match in found)
        print(f"{len(absent):,} abstracts in {size:,} records: ", end="")
        print(f"{counts[Strength.REWRITTEN]} given a wrong title, {counts[Strength.WEAK]} suggested one")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--list", action="store_true", help="print each merged paper's records")
    parser.add_argument("--rewrites", action="store_true", help="count wrong matches of rewritten abstracts")
    arguments = parser.parse_args()
    corpus = arguments.corpus.absolute()
    config = Config(root=corpus.parent, sources=(corpus,), output=corpus.parent / "site")
    records = [
        record for source in read_sources([corpus], config.reading, Report()) for record in source.records
    ]

    gc.disable()  # As the command does.
    report = Report()
    start = time.process_time()
    duplicates = Duplicates(records, config.fields, report)
    papers = duplicates.papers()
    duplicates.report_merges(papers)
    entries = unify_authors([paper.entry for paper in papers])
    seconds = time.process_time() - start

    before = {person for record in records for person in record.authors}
    after = {person for entry in entries for person in entry.record.authors}
    print(f"{len(records):,} records, {len(entries):,} papers, {seconds:.2f} CPU-seconds")
    print(f"{len(before):,} spellings of names, {len(after):,} after unifying")
    if arguments.rewrites:
        wrong_rewrites(records)
    if arguments.list:
        print(*report.messages, sep="\n")
        for paper in (paper for paper in papers if len(paper.members) > 1):
            print(paper.entry.id)
            for record in (traits.record for traits in paper.members):
                authors = ", ".join(person.family for person in record.authors[:3])
                print(f"  {record.title} ({authors}; {record.publication.venue} {record.publication.year})")


if __name__ == "__main__":
    main()
