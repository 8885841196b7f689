import pytest

from papershelf.config import NavLink, load_config
from papershelf.support.diagnostics import Report, Stopped
from support import papershelf, write


@pytest.fixture
def project(tmp_path, monkeypatch):
    write(tmp_path, {"seeds/a.jsonl": '{"title": "Kiln notes"}\n'})
    monkeypatch.chdir(tmp_path)
    return tmp_path


def load(project, text, **options):
    write(project, {"papershelf.yaml": text})
    return load_config(None, Report(), **options)


def faults(project, text):
    write(project, {"papershelf.yaml": text})
    report = Report()
    with pytest.raises(Stopped):
        load_config(None, report)
    return [str(message) for message in report.messages]


def test_defaults_need_no_file(project):
    config = load_config(None, Report())
    assert (config.sources, config.output) == ((project / "seeds",), project / "site")


def test_every_wrong_key_gets_its_line_and_a_suggestion(project):
    assert faults(project, "titel: x\n\nbase-url: /a\n") == [
        'papershelf.yaml:1: unknown key "titel"; did you mean "title"?',
        'papershelf.yaml:3: unknown key "base-url"; did you mean "base_url"?',
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("accent: #1f5fa8", "in quotes"),
        ('accent: "red;}body{display:none"', "expected a colour"),
        ("title: [a, b]", "expected text"),
        ("columns: {Opus: titl}", 'did you mean "title"?'),
        ("include_rejected: perhaps", "neither true nor false"),
        ("base_url: example.org/x", "not a base URL"),
        ("base_url: javascript:alert(1)", "not a base URL"),
        ("sources: [seeds, gone.bib]", '"gone.bib" does not exist'),
        ("static: .", "holds the whole project"),
        ("logo: seeds", "is a folder"),
        ("navigation: [{title: X, url: 'javascript:x'}]", "cannot link to"),
        ("navigation: [{title: X, href: a.html}]", 'unknown key "href"'),
        ("macros: {'a b': x}", "not a TeX command name"),
        ("language: English please", "not a language code"),
    ],
)
def test_a_wrong_value_names_line_and_cause(project, text, cause):
    [fault] = faults(project, f"# settings\n{text}\n")
    assert fault.startswith("papershelf.yaml:2: ")
    assert cause in fault


@pytest.mark.parametrize("word", ["no", "1.10", "2026", "2401.10000"])
def test_text_is_not_retyped(project, word):
    assert load(project, f"title: {word}").title == word


@pytest.mark.parametrize(
    ("given", "base_url"),
    [
        ("https://example.org/a", "https://example.org/a/"),
        ("https://example.org/a/", "https://example.org/a/"),
        ("/reading", "/reading/"),
        ("/my papers", "/my%20papers/"),
        ("", ""),
    ],
)
def test_the_command_line_wins_and_a_base_url_ends_in_one_slash(project, given, base_url):
    assert load(project, "base_url: /other", base_url=given).base_url == base_url


@pytest.mark.parametrize(
    "text",
    [
        "navigation: {About: a.html}",
        "navigation: [About: a.html]",
        "navigation: [{title: About, url: /a.html}]",
    ],
)
def test_navigation_in_each_natural_form(project, text):
    assert load(project, text).navigation == (NavLink("About", "a.html"),)


def test_paths_start_at_the_config_file(project):
    write(project, {"lab/c.yaml": "sources: a.bib\noutput: ../out", "lab/a.bib": "", "lab/curation.yaml": ""})
    config = load_config(project / "lab/c.yaml", Report())
    assert config.sources == (project / "lab/a.bib",)
    assert (config.output, config.curation) == (project / "out", project / "lab/curation.yaml")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("title: a\ndescription: b: c\n", "papershelf.yaml:2: not valid YAML"),
        ("title: a\ntitle: b\n", 'papershelf.yaml:2: "title" is already set on line 1'),
        ("- a\n", "papershelf.yaml:1: expected settings"),
    ],
)
def test_a_broken_file_stops_the_command(project, text, message):
    write(project, {"papershelf.yaml": text})
    assert message in papershelf("build", cwd=project, expect=1).stderr
    assert not (project / "site").exists()


@pytest.mark.parametrize("text", ["", "# nothing yet\n", "title:\n"])
def test_an_empty_file_means_the_defaults(project, text):
    assert load(project, text).title == ""
