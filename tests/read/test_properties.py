import csv
import datetime
import io
import json
import textwrap

import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from papershelf.read.values.dates import parse_date
from source_exports import EXPORTS

seeded = settings(derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))

words = st.sampled_from(
    [
        "clay",
        "Zoë’s",
        "80%",
        "Q&A",
        "$k_0$",
        "a,b",
        "x;y",
        '"hot"',
        "low-rank",
        "强化学习",
        "@x",
        "#1",
        "ER",
        "no:",
    ]
)
sentences = st.lists(words, min_size=1, max_size=30).map(lambda chosen: f"We {' '.join(chosen)} well.")
people = st.lists(
    st.sampled_from([("Marín", "Zoë"), ("van der Quast", "Pieter"), ("Li", "A. B.")]), max_size=3
)
papers = st.lists(st.tuples(sentences, sentences, people, st.integers(1900, 2030)), min_size=1, max_size=4)


def written(papers):
    """The same papers in each format."""
    rows = [
        {"title": title, "abstract": abstract, "author": [", ".join(name) for name in names], "year": year}
        for title, abstract, names, year in papers
    ]
    yield json.dumps(rows, indent=1)
    yield "".join(json.dumps(row) + "\n" for row in rows)
    yield yaml.safe_dump(rows, allow_unicode=True)
    for delimiter in ",;\t":
        table = io.StringIO()
        writer = csv.DictWriter(table, list(rows[0]), delimiter=delimiter)
        writer.writeheader()
        writer.writerows(row | {"author": "; ".join(row["author"])} for row in rows)
        yield table.getvalue()
    yield "".join(
        f"@misc{{k,\n title={{{row['title']}}},\n abstract={{{row['abstract']}}},\n"
        f" author={{{' and '.join(row['author'])}}},\n year={row['year']}\n}}\n"
        for row in rows
    )
    yield "".join(
        f"TY  - GEN\nTI  - {row['title']}\nAB  - {row['abstract']}\nPY  - {row['year']}\n"
        + "".join(f"AU  - {name}\n" for name in row["author"])
        + "ER  - \n"
        for row in rows
    )


@settings(seeded, max_examples=30)
@given(papers, st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]))
def test_every_format_gives_the_same_papers(read, papers, codec):
    for text in written(papers):
        records = read("export", text.encode(codec)).records
        found = [
            (r.title, r.abstract, [(p.family, p.given) for p in r.authors], r.publication.year)
            for r in records
        ]
        assert found == papers, text


@settings(seeded, max_examples=100)
@given(st.lists(sentences, min_size=2, max_size=4), st.integers(40, 120))
def test_wrapping_changes_nothing(read, abstracts, width):
    abstracts = [abstract.replace("强化学习", "kiln") for abstract in abstracts]
    text = "\n\n".join(textwrap.fill(abstract, width) for abstract in abstracts)
    assert read("a.txt", text).abstracts == abstracts


DAMAGE = st.integers(0, 2000), st.integers(0, 3), st.text('{}[]",:@\\\n\0<&-é', max_size=4)
CRAFTS = ("firing", "glazing", "throwing", "wedging")
NAMES = ("a.json", "a.jsonl", "a.yaml", "a.csv", "b.csv", "a.tsv", "a.bib", "a.ris")
SOUND = dict(
    zip(
        NAMES,
        written([(f"On {craft}", f"We study {craft}.", [("Lee", "Ann")], 2024) for craft in CRAFTS]),
        strict=True,
    )
)


def damaged(text, start, length, inserted):
    start %= len(text)
    return text[:start] + inserted + text[start + length :]


@settings(seeded, max_examples=300)
@given(st.sampled_from(NAMES), *DAMAGE)
def test_a_damaged_file_loses_no_paper_in_silence(read, name, start, length, inserted):
    """Each paper has its word twice, so one slip cannot take it away, but a paper that is dropped does."""
    result = read(name, damaged(SOUND[name], start, length, inserted))
    found = [[craft for craft in CRAFTS if craft in r.title + r.abstract] for r in result.records]
    is_whole = {tuple(crafts) for crafts in found if crafts} == {(craft,) for craft in CRAFTS}
    assert is_whole or result.said("warning") or result.said("error")


@settings(seeded, max_examples=200)
@given(st.sampled_from(sorted(EXPORTS)), *DAMAGE)
def test_a_damaged_export_is_read_or_refused_by_name(read, name, start, length, inserted):
    result = read(name, damaged(EXPORTS[name], start, length, inserted))
    assert result.records or result.left_out if result.sources else result.error
    assert all(message.location.file == name for message in result.report.messages)


@seeded
@given(
    st.dates(datetime.date(1900, 1, 1), datetime.date(2100, 1, 1)),
    st.sampled_from(["%Y-%m-%d", "%Y/%m/%d/", "%d.%m.%Y", "%d %b %Y", "%B %d, %Y", "%Y %b %d", "%Y%m%d"]),
)
def test_dates_read_back(day, form):
    assert parse_date(day.strftime(form))[:3] == (day.year, day.month, day.day)
