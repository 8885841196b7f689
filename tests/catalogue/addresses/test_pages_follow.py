"""The pages of topics, authors and the rest stay or redirect."""

import json
import posixpath
import re
from html import unescape

from made_up import prose
from papershelf.support.urls import MEMORY_ROUTE
from support import files_of, papers_of


def paper(number, authors=("Mieke Oolen",), **more):
    return {"title": prose(number, 6), "authors": list(authors), "abstract": prose(number), **more}


def destination(site, route):
    """Where a reader ends up, or None."""
    if not (site / route).exists():
        return None
    moved = re.search(r'content="0;url=([^"]+)"', (site / route).read_text("utf-8"))
    return (
        posixpath.normpath(posixpath.join(posixpath.dirname(route), unescape(moved[1]))) if moved else route
    )


def test_an_authors_page_follows_the_person(repository):
    def records(jose, initials, slip, single, replaced):
        return [
            *(paper(n, [jose, initials, "Yifan Wang", replaced]) for n in (1, 2)),
            *(paper(n, [slip, "Ada Finch" if n == 3 else single]) for n in (3, 4)),
        ]

    repository.build(records("Jose Garcia", "A. Tarrow", "Jon Weller", "Ada Finch", "Yu Wang"))
    after = records("José García", "A. Tarrow", "John Weller", "Cy Moor", "Bo Quast")
    people = {"curation.yaml": "people:\n- {name: Anika Tarrow, also: A. Tarrow}"}
    [initials] = (path.name for path in repository.site.glob("authors/a-tarrow*"))
    messages = repository.build(after, people)

    assert destination(repository.site, "authors/jose-garcia.html").startswith("authors/jose-garcia--")
    assert destination(repository.site, f"authors/{initials}") == "authors/anika-tarrow.html"
    assert destination(repository.site, "authors/jon-weller.html") == "authors/john-weller.html"
    assert destination(repository.site, "authors/ada-finch.html") == "index.html?q=author%3A%22Ada+Finch%22"
    assert destination(repository.site, "authors/yu-wang.html") is None
    assert messages == [
        f"{MEMORY_ROUTE}: these pages are gone, and none has taken their place: authors/yu-wang.html"
    ]

    first = files_of(repository.site)
    assert repository.build(after, people) == []
    assert files_of(repository.site) == first


def test_topics_collections_later_pages_and_markdown_pages_redirect(repository):
    before = [
        *(paper(n, keywords=["wood kilns", "Tenmoku"], collection="Spring") for n in (1, 2)),
        paper(3, keywords=["raku"], collection="Autumn"),
        *({"title": prose(n, 6), "collection": "Autumn"} for n in range(10, 60)),
    ]
    config = {"papershelf.yaml": "pages: pages"}
    repository.build(before, {**config, "pages/about.md": "# About us"})
    after = [
        *(paper(n, keywords=["Wood-kiln", "Iron glaze"], collection="Spring") for n in (1, 2)),
        paper(3, keywords=["raku"], collection="Spring"),
    ]
    files = {
        **config,
        "pages/group.md": "# About us",
        "curation.yaml": f"- {{starts: {prose(3, 6)}, tags: []}}",
    }
    for _ in range(2):
        repository.build(after, files)
        site = repository.site
        assert destination(site, "topics/wood-kilns.html").startswith("topics/wood-kiln--")
        assert destination(site, "topics/raku.html").lower() == "index.html?q=%22raku%22"
        assert destination(site, "topics/tenmoku.html") == "topics/iron-glaze.html"
        assert destination(site, "collections/spring.html") == destination(site, "all/2.html") == "all/1.html"
        assert destination(site, "collections/index.html") == "index.html"
        assert destination(site, "about.html") == "group.html"

    repository.build(before, {**config, "pages/about.md": "# About us"})
    assert destination(repository.site, "topics/wood-kilns.html") == "topics/wood-kilns.html"
    assert destination(repository.site, "group.html") == "about.html"


def test_a_file_of_the_curators_wins_over_a_redirect(repository):
    repository.build([paper(1)], {"papershelf.yaml": "pages: pages", "pages/about.md": "# About"})
    files = {
        "papershelf.yaml": "pages: pages\nstatic: static",
        "pages/us.md": "# About",
        "static/about.html": "Mine",
    }
    repository.build([paper(1)], files)
    assert (repository.site / "about.html").read_text() == "Mine"


def traces_of(site, *words):
    everything = b" ".join(route.encode() + content for route, content in files_of(site).items()).lower()
    return [word for word in words if word.encode() in everything]


def test_a_withdrawn_field_leaves_no_trace(repository):
    records = [paper(n, verdict="Quagga" if n % 2 else "Okapi") for n in range(4)]
    repository.build(records, {"papershelf.yaml": "fields: {verdict: {pages: true}}"})
    assert traces_of(repository.site, "quagga", "okapi", "verdict") == ["quagga", "okapi", "verdict"]
    repository.build(records, {"papershelf.yaml": "columns: {verdict: ignore}"})
    assert traces_of(repository.site, "quagga", "okapi", "verdict") == []


def test_a_value_that_no_paper_has_any_more_leaves_no_trace(repository):
    config = {"papershelf.yaml": "fields: {method: {pages: true}}"}
    repository.build([paper(1, method="Quagga", keywords=["okapi"]), paper(2, method="Survey")], config)
    repository.build([paper(1), paper(2, method="Survey")], config)
    assert traces_of(repository.site, "quagga", "okapi") == []


def test_a_deleted_papers_authors_and_topics_leave_no_trace_under_any_former_name(repository):
    kept = [paper(n) for n in (1, 2)]
    repository.build([*kept, *(paper(n, ["Zoe Xylandr"], keywords=["quagga"]) for n in (3, 4))])
    repository.build([*kept, *(paper(n, ["Zoe Xylander"], keywords=["zebra"]) for n in (3, 4))])
    assert destination(repository.site, "topics/quagga.html") == "topics/zebra.html"
    repository.build([*kept, paper(5, keywords=["zebra"])])
    assert traces_of(repository.site, "xyland", "quagga") == []


def test_an_older_memory_is_cleaned_and_its_redirects_are_kept(repository):
    records = [paper(n, keywords=["Iron glaze"]) for n in (1, 2)]
    repository.build(records)
    memory = json.loads((repository.site / MEMORY_ROUTE).read_bytes())
    ids = [one["id"] for one in papers_of(repository.site)]
    memory["pages"] |= {
        "authors/zoe-xylander.html": ["Zoe Xylander", 2, ["a" * 12, "b" * 12], "gone", ""],
        "verdicts/quagga.html": ["Quagga", 2, ids, "gone", ""],
        "verdicts/index.html": ["Verdicts", 0, [], "moved", "index.html"],
        "topics/okapi.html": ["Okapi", 2, ids, "moved", "topics/index.html"],
        "topics/tenmoku.html": ["Tenmoku", 2, ids, "moved", "topics/iron-glaze.html"],
    }
    (repository.site / MEMORY_ROUTE).write_text(json.dumps(memory))
    assert repository.build(records) == []
    assert traces_of(repository.site, "xylander", "quagga", "verdicts", "okapi") == []
    assert destination(repository.site, "topics/tenmoku.html") == "topics/iron-glaze.html"


def test_a_renamed_area_and_a_renamed_topics_later_pages_redirect(repository):
    records = [{"title": f"{('Kilns', 'Looms', 'Kilns', 'Glazes')[n % 4]} {prose(n, 5)}"} for n in range(130)]
    repository.build(
        records, {"vocabulary.yaml": "areas: {Kilns and glazes: {Kilns: , Glazes: }, Cloth: {Looms: }}"}
    )
    renamed = "areas: {Ceramics: {Ovens: {formerly: Kilns}, Glazes: }, Cloth: {Looms: }}"
    repository.build(records, {"vocabulary.yaml": renamed})
    assert destination(repository.site, "topics/kilns.2.html") == "topics/ovens.html"
    assert destination(repository.site, "topics/kilns-and-glazes.html") == "topics/ceramics.html"
