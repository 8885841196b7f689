"""No string escapes the catalogue: with Greek papers and a pseudo-language, no English word is left."""

import re

import pytest
from babel.messages import Catalog, pofile

import papershelf
from messages import interface_strings
from support import jsonl, papers_of, write

NAMES = {"BibTeX", "CSL", "CSV", "SVG", "DOI", "JSON", "Markdown", "ORCID", "PDF", "RIS", "UTC", "arXiv"}
# Hidden text counts too, so that folded panels and closed dialogs need not be opened.
EVERY_STRING = """() => {
  const found = [document.title];
  for (const element of document.querySelectorAll("body *:not(script, style, noscript, code, kbd, pre)")) {
    found.push(...[...element.childNodes].filter(node => node.nodeType === 3).map(node => node.data));
    for (const name of ["aria-label", "placeholder", "title", "alt"]) {
      found.push(element.getAttribute(name) ?? "");
    }
    for (const side of ["::before", "::after"]) {
      found.push(getComputedStyle(element, side).content.match(/^"(.*?)"/)?.[1] ?? "");
    }
  }
  return found;
}"""
UNTIL_QUIET = """() => new Promise(done => {
  let timer = setTimeout(done, 500);
  const wait = () => (clearTimeout(timer), timer = setTimeout(done, 500));
  new MutationObserver(wait).observe(document, {childList: true, subtree: true});
})"""
WORDS = ["πηλός", "καμίνι", "υάλωμα", "τροχός", "φωτιά", "στάχτη"]


def record(number):
    words = [WORDS[(number + step) % len(WORDS)] for step in range(3)]
    return {
        "title": f"{' '.join(words)} {number}" if number else "",
        "abstract": f"Μελετάμε {' και '.join(words)} στο εργαστήριο {number}.",
        "authors": [f"Ζωή Μαρίνου{'αβγδεζηθ'[n]}" for n in range(1 + number % 8)],
        "year": 2022 + number % 4,
        "venue": "Πηλός",
        "type": "paper-conference",
        "pages": "1-9",
        "volume": "2",
        "decision": "Accept (spotlight)" if number % 3 else "Accept (oral)",
        "award": "Βραβείο" if number == 1 else "",
        "keywords": words[:2],
        "code": "https://example.org/code",
        "session": f"Συνεδρία {number % 2}",
        "starttime": "2026-07-07T10:00Z",
        "endtime": "2026-07-07T11:00Z",
        "poster_position": str(number),
    }


def pseudo(text):
    return re.sub(r"(\{\w+\})|[A-Za-z]", lambda found: found[1] or "ж", text)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pseudo")
    write(folder, {"seeds/a.jsonl": jsonl(map(record, range(52))), "theme/locales/el.po": ""})
    catalogue = Catalog(locale="el", fuzzy=False)
    for message in filter(lambda message: message.id, interface_strings()):
        catalogue.add(
            message.id, tuple(map(pseudo, message.id)) if message.pluralizable else pseudo(message.id)
        )
    with (folder / "theme/locales/el.po").open("wb") as file:
        pofile.write_po(file, catalogue)
    write(folder, {"papershelf.yaml": "language: el\ntemplates: theme\noffline: true\ngroup: year"})
    return papershelf.build(config=folder / "papershelf.yaml").output


def english(page):
    page.evaluate(UNTIL_QUIET)
    strings = [re.sub(r"like:\w+", "", text) for text in page.evaluate(EVERY_STRING)]
    return {text.strip() for text in strings if set(re.findall("[A-Za-z]{3,}", text)) - NAMES}


@pytest.mark.parametrize("address", ["sub-path"], indirect=True)
def test_every_kind_of_page_is_wholly_translated(site, page, address):
    root, paper = address(site), papers_of(site)[1]
    page.goto(root + paper["url"])
    page.wait_for_selector("[data-paper-tools] button")
    for key in "srn":
        page.keyboard.press(key)
    missed = english(page)
    page.keyboard.press("Escape")
    page.keyboard.press("?")
    missed |= english(page)

    lists = ["all/2.html", "topics/index.html", "authors/index.html", "highlights/orals.html"]
    lists += [f"{name}/{min((site / name).glob('x*')).name}" for name in ("topics", "authors")]
    lists += [f"sessions/{min((site / 'sessions').iterdir()).name}"]
    others = [path.name for path in site.glob("*.html")]
    for route in (*lists, *others, f"saved.html#list={paper['id']}", f"map.html?paper={paper['id']}"):
        page.goto(root + route)
        missed |= english(page)
    for query in (
        "q=πηλός+φωτιά+τροχός",
        "q=ыюыюыю",
        "q=(πηλός",
        "sort=newest&year=2023",
        f"q=like:{paper['id']}",
    ):
        page.goto(f"{root}index.html?{query}")
        page.wait_for_selector('[data-find][aria-busy="false"]')
        missed |= english(page)
    assert not missed, "\n".join(sorted(missed))
