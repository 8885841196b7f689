"""Generated queries, in the browser and by the slow evaluator, on catalogues in four languages."""

import random

import pytest

import papershelf
from browser.modules import import_modules
from browser.slow_search import SlowSearch, written
from support import jsonl, papers_of, write

WORDS = {
    "en": "kiln kilns glaze glazed glazing multi-agent multiagent agent agents on-policy policy time series "
    "learning learn of the on a to wood William's X2",
    "fr": "four fours émail émaux cheval chevaux étudié étudier demi-cuisson cuisson de la le et à "
    "l’argile argile œuvre Noël",
    "zh": "强化 学习 化学 釉料 配方 窑炉 温度 的 与 強化 學習 Kiln",
    "ja": "強化 学習 化学 釉薬 がっこう かっこう データ モデル の を 窯 Kiln",
}
AUTHORS = ["Ada Williams", "William Adams", "Adam Wood", "Will Do", "Zoë Marín", "Ada Finch-Moor", "The Kiln"]
NAME_PARTS = ["williams", "william", "adams", "adam", "ada", "wood", "do", "marin", "finch-moor", "Moor"]
FIND = """async queries => {
    const answers = [];
    for (const query of queries) answers.push(await Finder.find(query));
    return answers.map(({error, ids}) => error || ids);
}"""


def text_of(chance, language, length):
    return ("" if language in ("zh", "ja") else " ").join(chance.choices(WORDS[language].split(), k=length))


def query_of(chance, language, depth):
    if depth and chance.random() < 0.75:
        operator = chance.choice(["and", "or", "not"])
        return (operator, *(query_of(chance, language, depth - 1) for _ in range(1 + (operator != "not"))))
    field = chance.choice(["", "", "title", "abstract", "author", "year"])
    if field == "year":
        return chance.choice([("year", 2021, 2023), ("year", None, 2021), ("year", 2024, None)])
    kind = chance.choice(["word", "phrase", "prefix"])
    if field == "author" or (not field and chance.random() < 0.2):
        text = chance.choice(NAME_PARTS)
    else:
        text = text_of(chance, language, chance.randint(1, 3) if kind == "phrase" else 1)
    if kind == "prefix":
        text = text[: chance.randint(2, 4)]
        kind = "prefix" if text.isalpha() and len(text) > 1 else "phrase"
    return (kind, field, text)


@pytest.mark.parametrize(
    ("language", "setting"),
    [("en", "en"), *((language, each) for language in ("fr", "zh", "ja") for each in (language, "en"))],
)
def test_operators_find_exactly_what_the_slow_evaluator_does(page, publish, tmp_path, language, setting):
    chance = random.Random(language + setting)
    records = [
        {
            "title": f"{text_of(chance, language, 4)} {number}",
            "abstract": text_of(chance, language, 12) if number % 7 else "",
            "authors": chance.sample(AUTHORS, number % 3),
            "year": chance.choice([None, *range(2020, 2026)]),
            "doi": f"10.1000/{number}",
        }
        for number in range(40)
    ]
    write(tmp_path, {"papers.jsonl": jsonl(records)})
    site = papershelf.build(tmp_path / "papers.jsonl", tmp_path / "site", language=setting).output
    slow = SlowSearch(papers_of(site), setting)
    # A word alone is ranked and not strict, so it needs an operator beside it.
    queries = [query_of(chance, language, chance.randint(0, 3)) for _ in range(200)]
    queries = [("and", query, query) if query[:2] == ("word", "") else query for query in queries]

    import_modules(page, publish, site, Finder="search/finder")
    answers = page.evaluate(FIND, list(map(written, queries)))
    expected = [slow.ids(query) for query in queries]
    wrong = [
        written(q) for q, ids, right in zip(queries, answers, expected, strict=True) if set(ids) != right
    ]
    assert sorted(wrong, key=len)[:8] == []
    assert sum(0 < len(ids) < len(records) for ids in expected) > len(queries) / 2
