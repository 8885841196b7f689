"""Gives papers what `papershelf fill` found for them.

Each entry's `key` is an identifier or a link exactly as its paper has it. Entries are applied after all
merging, so that what is found can neither join two papers nor move one.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from papershelf.fields import Field
from papershelf.merge.facts import FIELD, lacking, with_facts
from papershelf.merge.identity import fold
from papershelf.model import Entry, Record


def with_filled(entries: Sequence[Entry], filled: Sequence[Record], fields: Sequence[Field]) -> list[Entry]:
    holders: defaultdict[str, list[int]] = defaultdict(list)
    for at, entry in enumerate(entries if filled else ()):
        record = entry.record
        names = [record.publication.doi, record.publication.arxiv, f"PMID:{record.fields.get('pmid')}"]
        for name in {name.lower() for name in (*names, *(link.url for link in record.links)) if name}:
            holders[name].append(at)
    result = list(entries)
    for found in filled:
        places = holders.get(found.key.lower(), [])
        for at in places:
            record = result[at].record
            # A link that was pasted twice must not give one paper's abstract to the other.
            if len(places) == 1 or fold(record.title) == fold(found.title):
                facts = lacking(record, found, fields)
                facts.pop(FIELD + "collection", None)
                result[at] = replace(result[at], record=with_facts(record, facts))
    return result
