"""Made-up papers, and what must be the same after an export is read back."""

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from papershelf.analyse.descriptions import PaperText, describe
from papershelf.config import Config
from papershelf.fields import BUILT_IN
from papershelf.model import Link, Paper, Person, Publication, Record
from papershelf.read.sources import read_sources
from papershelf.site import citations
from papershelf.support.diagnostics import Location, Report
from papershelf.text.id_words import words

seeded = settings(derandomize=True, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck))

WORDS = [
    *("kiln", "glazes", "FedKiln", "low-rank", "cooling", "under", "and", "the", "3D", "C++", "(slowly)"),
    *("80%", r"12\%", "Q&A", "C#", "snake_case", "~5", "@home", "a,b;", "x=y", "p < 0.05", "A*", "{set}"),
    *(r"Schr{\"o}dinger", "Łódź", "强化学习", "Orla’s", "“raw”", "min--max", "RL---led", "<think>", "ER  -"),
    *("$k_0$", "$O(N^{3/2})$", r"$\alpha \le \beta$", r"\textbf{J}oint", "**bold**", r"\emph{soft}"),
    *("H<sub>2</sub>O", "https://example.org/a_b%20c#d", "stray}brace", "it costs \\$5"),
]
PEOPLE = [
    Person("Marín", "Zoë"),
    Person("van der Quast", "Pieter"),
    Person("Van Oolen", "Mieke"),
    Person("Tarrow", "Dale", "Jr."),
    Person("O'Keel", "Ann-Marie J."),
    Person("García Lumbre", "Inés"),
    Person("Oru"),
    Person("王小窑"),
    Person("Kiln and Glaze Consortium"),
    Person("Institute of Clay, Sand & Fire"),
]
VENUES = [
    ("paper-conference", "Workshop on Kilns & Glazes"),
    ("article-journal", "Journal of 100% Clay"),
    ("chapter", "Handbook of Céramique"),
    ("thesis", "University of Orla"),
    ("report", "Kiln Laboratory"),
    ("", "ICKG"),
    ("", ""),
]


def paper(paper_id="p1", publication=None, **facts):
    if publication:
        facts["fields"] = {name: value for name, value in publication._asdict().items() if value}
    return paper_of(paper_id, Record(Location("made-up.jsonl", 1), **facts))


def paper_of(paper_id, record):
    """With no tags or related papers, which take long to derive and are in no citation."""
    own = describe(PaperText(record.title, record.abstract, record.links), {})
    facts = {
        name: getattr(record, name)
        for name in ("authors", "keywords", "key", "fields", "editors", "translators", "bibtex")
    }
    return Paper(
        paper_id, record.location, own.title, own.abstract, own.title_derived, links=own.links, **facts
    )


def prose(least, most):
    return st.lists(st.sampled_from(WORDS), min_size=least, max_size=most).map(" ".join)


@st.composite
def publications(draw):
    kind, venue = draw(st.sampled_from(VENUES))
    year, month = draw(st.sampled_from([(None, None), (1999, None), (2026, 9)]))
    stands_alone = kind in ("thesis", "report")
    return Publication(
        type=kind,
        venue=venue,
        year=year,
        month=month,
        day=draw(st.sampled_from([None, 7])) if month else None,
        volume=draw(st.sampled_from(["", "12"])),
        issue="" if stands_alone else draw(st.sampled_from(["", "3"])),
        pages=draw(st.sampled_from(["", "101–118", "e1002"])),
        publisher="" if stands_alone else draw(st.sampled_from(["", "Slip & Sons"])),
        doi=draw(st.sampled_from(["", "10.1000/kiln_7(b)"])),
        arxiv=draw(st.sampled_from(["", "2401.10000"])),
    )


@st.composite
def shelves(draw):
    """A few papers: some with no title, some with no abstract."""
    papers = []
    for number in range(draw(st.integers(1, 3))):
        lacks = draw(st.sampled_from(["", "", "title", "abstract"]))
        opening = "We propose Slip, a method for firing porcelain in small kilns."
        address = draw(st.sampled_from(["", "https://example.org/p?id=1&x=a_b%20c#top"]))
        papers.append(
            paper(
                f"p{number}",
                title="" if lacks == "title" else f"Firing {draw(prose(1, 6))}",
                abstract="" if lacks == "abstract" else f"{opening} With {draw(prose(1, 15))} too.",
                authors=tuple(draw(st.lists(st.sampled_from(PEOPLE), max_size=3, unique=True))),
                publication=draw(publications()),
                keywords=tuple(
                    draw(st.lists(st.sampled_from(["C#", "soft clay", "R&D", "釉"]), max_size=3, unique=True))
                ),
                links=(Link("paper", address),) if address else (),
            )
        )
    return papers


def essentials(paper):
    facts = paper.publication
    return {
        "title": None if paper.title_derived else paper.title.text,
        "abstract": paper.abstract.text,
        "authors": paper.authors,
        "keywords": paper.keywords,
        "address": [link.url for link in paper.links if link.url.startswith("https://example.org/p?")],
        "pages": words(facts.pages),
        "where": (facts.venue, facts.volume, facts.issue, facts.publisher),
        "when": (facts.year, facts.month, facts.day),
        "identifiers": (facts.doi, facts.arxiv),
    }


def read_back(file, content):
    file.write_bytes(content.encode())
    (source,) = read_sources([file], Config(file.parent, (file,), file.parent / "site").reading, Report())
    return [paper_of("read", record) for record in source.records]


def assert_reads_back(file, content, papers):
    found = read_back(file, content)
    assert len(found) == len(papers)
    for before, after in zip(papers, found, strict=True):
        for name, value in essentials(before).items():
            assert essentials(after)[name] == value, f"{name}: {value!r} became {essentials(after)[name]!r}"
        assert before.publication.type in ("", after.publication.type)


def cite_data(paper, key, fields=BUILT_IN, base_url=""):
    return citations.cite_data(paper, key, citations.bibtex_entry(paper, key, fields), fields, base_url)


def bibliography(papers, keys):
    return citations.bibliography(citations.bibtex_entry(paper, keys[paper.id], BUILT_IN) for paper in papers)
