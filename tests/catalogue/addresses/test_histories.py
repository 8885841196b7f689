"""Over any history of commits, every address ever published leads to its own paper while that exists."""

import random
from itertools import count

import pytest

from made_up import prose, reworded

NAMES = [
    f"{given} {family}" for given in ("Zoë", "Dale", "Bo") for family in ("Marín", "Tarrow", "Oolen", "Quast")
]


class History:
    """Each record's volume is the number of the paper that it truly is. No fingerprint holds the volume."""

    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.numbers = count(seed * 10_000 + 1)
        self.papers, self.removed = {}, {}
        self.joined, self.hidden = {}, {}
        for _ in range(8):
            self.add()

    def records(self):
        records = [record for versions in self.papers.values() for record in versions]
        return self.chance.sample(records, len(records))

    def curation(self):
        joins = [f"- {{id: {ids[0]}, same_as: {ids[1]}}}\n" for ids in self.joined.values()]
        return "".join(joins + [f"- {{id: {paper_id}, hide: true}}\n" for paper_id in self.hidden.values()])

    def add(self):
        number = next(self.numbers)
        title = {"title": prose(-number, self.chance.randint(5, 9))}
        abstract, authors = {"abstract": prose(number, 90)}, {"authors": self.chance.sample(NAMES, 2)}
        shapes = [abstract, title, title | authors, title | abstract, title | authors | abstract]
        self.papers[number] = [{**self.chance.choice(shapes), "volume": str(number)}]

    def edit(self, number):
        records, new = self.papers[number], next(self.numbers)
        record = records[0]
        if len(records) > 1:
            del records[self.chance.randrange(2)]
            return
        changes = [{"doi": f"10.1000/{new}"}, {"year": 2020 + new % 2}] if "title" in record else []
        if "arxiv" not in record:
            changes.append({"arxiv": f"2401.{new % 100_000:05}"})
        if "title" in record:
            words = record["title"].split()
            words[self.chance.randrange(len(words))] = prose(new, 1)[:-1]
            changes += [{"title": " ".join(words)}, {"authors": record.get("authors", [])[::-1] or NAMES[:2]}]
        else:
            changes.append({"title": prose(new, 7)})
        changes.append(
            {"abstract": reworded(record.get("abstract", prose(new, 90)), self.chance.randint(9, 80))}
        )
        edited = record | self.chance.choice(changes)
        # An edited copy beside the original is a duplicate, if it is sure to be merged.
        is_copy = edited.get("title") == record.get("title") and {"doi", "arxiv"} & (
            edited.keys() - record.keys()
        )
        records[:] = [record, edited] if is_copy and self.chance.random() < 0.5 else [edited]

    def commit(self, ids):
        """`ids` has the id of each paper's page in the last deploy."""
        chance = self.chance
        joined = set()
        for number in chance.sample(sorted(self.papers), 4):
            joined.update(*self.joined)
            free = sorted((ids.keys() & self.papers.keys()) - {number, *self.hidden, *joined})
            action = chance.choice(["edit"] * 6 + ["remove", "join", "hide"])
            if action == "edit":
                self.edit(number)
            elif number in joined:
                self.joined = {pair: both for pair, both in self.joined.items() if number not in pair}
            elif number in self.hidden:
                del self.hidden[number]
            elif action == "remove" and len(self.papers) > 6:
                self.removed[number] = self.papers.pop(number)
            elif action == "hide" and number in ids and len(self.hidden) < 2:
                self.hidden[number] = ids[number]
            elif action == "join" and number in ids and free:
                other = chance.choice(free)
                self.joined[number, other] = ids[number], ids[other]
        if self.removed and chance.random() < 0.3:
            self.papers.update([self.removed.popitem()])
        if chance.random() < 0.5:
            self.add()


@pytest.mark.parametrize("seed", range(12))
def test_every_address_leads_to_its_own_paper(repository, seed):
    history = History(seed)
    owners = {}
    for _ in range(15):
        deploy = repository.deploy(history.records(), history.curation())
        assert deploy.said("error") == []
        shown = {int(entry.record.fields["volume"]): entry for entry in deploy.entries}
        leader = dict(history.joined.keys())
        assert shown.keys() == history.papers.keys() - history.hidden.keys() - leader.keys()
        for address, number in owners.items():
            assert deploy.at(address) is shown.get(leader.get(number, number)), (address, number)
        alone = {n: entry for n, entry in shown.items() if n not in leader.values()}
        owners |= {address: n for n, entry in alone.items() for address in (entry.id, *entry.aliases)}

        assert repository.deploy(history.records(), history.curation()).content == deploy.content
        history.commit({number: entry.id for number, entry in alone.items()})
