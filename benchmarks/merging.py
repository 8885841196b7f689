"""Time the merging of a corpus, and list what was merged so that it can be read for wrong merges.

python benchmarks/merging.py CORPUS.jsonl [--list]
"""

import argparse
import gc
import time
from pathlib import Path

from papershelf.catalogue.duplicates.merging import Duplicates
from papershelf.catalogue.spellings import unify_authors
from papershelf.config import Config
from papershelf.read.sources import read_sources
from papershelf.support.diagnostics import Report


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--list", action="store_true", help="print each merged paper's records")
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
    if arguments.list:
        print(*report.messages, sep="\n")
        for paper in (paper for paper in papers if len(paper.members) > 1):
            print(paper.entry.id)
            for record in (traits.record for traits in paper.members):
                authors = ", ".join(person.family for person in record.authors[:3])
                print(f"  {record.title} ({authors}; {record.publication.venue} {record.publication.year})")


if __name__ == "__main__":
    main()
