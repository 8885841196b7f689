import re

import pytest

import papershelf
from markup import Document
from messages import LOCALES, interface_strings, read
from support import REPOSITORY, SEEDS, jsonl, papers_of, write

RECORDS = [{"title": "Slow kilns", "year": 2025}, {"title": "Glaze maps", "year": 2026}]


def home(folder, language, catalogues):
    files = {f"theme/locales/{name}": text for name, text in catalogues.items()}
    write(folder, {"seeds/a.jsonl": jsonl(RECORDS), "papershelf.yaml": "templates: theme", **files})
    return Document(
        papershelf.build(config=folder / "papershelf.yaml", language=language).output / "index.html"
    )


def placeholders(forms):
    return set(re.findall(r"\{\w+\}", forms if isinstance(forms, str) else " ".join(forms)))


def test_the_template_lists_every_string():
    listed = {message.id for message in read(LOCALES / "messages.pot") if message.id}
    assert listed == {message.id for message in interface_strings() if message.id}, "run `make messages`"


@pytest.mark.parametrize("path", sorted(LOCALES.glob("*.po")), ids=lambda path: path.stem)
def test_a_shipped_language_has_every_string_with_its_placeholders(path):
    catalogue = read(path)
    for message in filter(lambda message: message.id, interface_strings()):
        translated = catalogue[message.id]
        assert translated and not translated.fuzzy and "".join(translated.string), message.id
        assert placeholders(translated.string) == placeholders(message.id), message.id


def test_chinese_has_its_own_topic_names_at_the_same_addresses(tmp_path, seed_site):
    write(tmp_path, {"papershelf.yaml": "language: zh-CN"})
    site = papershelf.build(SEEDS, config=tmp_path / "papershelf.yaml").output
    assert Document(site / "topics/large-language-models.html").one("h1").text == "大语言模型"
    assert Document(site / "index.html").one("input", name="q")["placeholder"] == "搜索 76 篇论文"
    assert papers_of(site)[0]["tags"] == papers_of(seed_site)[0]["tags"]


def test_the_manuals_example_rewords_english(tmp_path):
    example = re.search(r"```po\n(.*?)```", (REPOSITORY / "docs/languages.md").read_text("utf-8"), re.DOTALL)
    page = home(tmp_path, "en", {"en.po": example[1]})
    assert page.one("a", href="saved.html").text == "Starred"
    assert "2 talks" in [heading.text for heading in page.all("h2")]


@pytest.mark.parametrize(("language", "heading"), [("fr", "2 articles"), ("it", "2 articoli")])
def test_two_plural_forms_are_enough_where_the_third_is_for_millions(tmp_path, language, heading):
    forms = 'msgstr[0] "{count} articolo"\nmsgstr[1] "{count} articoli"\n'
    page = home(
        tmp_path, language, {"it.po": f'msgid "{{count}} paper"\nmsgid_plural "{{count}} papers"\n{forms}'}
    )
    assert heading in [found.text for found in page.all("h2")]


def test_a_new_language_has_its_own_plural_forms_and_its_strings_stay_text(tmp_path):
    forms = "".join(f'msgstr[{n}] "{{count}} {word}"\n' for n, word in enumerate(["praca", "prace", "prac"]))
    polish = f'msgid "{{count}} paper"\nmsgid_plural "{{count}} papers"\n{forms}'
    page = home(tmp_path, "pl-PL", {"pl.po": polish, "pl_PL.po": 'msgid "Site"\nmsgstr "\\"><b>"'})
    assert "2 prace" in [heading.text for heading in page.all("h2")]
    assert page.one("nav")["aria-label"] == '"><b>'


@pytest.mark.parametrize(
    ("catalogue", "message"),
    [
        ('msgid "Saved"\nSaved: Starred', "en.po:2: this line cannot be read"),
        ('\nmsgid "Saved"\nmsgstr "{site.__class__}"', "en.po:2: {site.__class__} is not in the original"),
        ('\nmsgid "Saved"\nmsgstr "{count"', "en.po:2: a brace is not closed"),
    ],
)
def test_a_fault_in_a_catalogue_names_its_line(tmp_path, catalogue, message):
    with pytest.raises(papershelf.BuildError, match=re.escape(message)):
        home(tmp_path, "en", {"en.po": catalogue})
