"""A reader copies a formatted reference, and exports those of their saved papers."""

from playwright.sync_api import expect

from support import build_site, papers_of

PAPERS = [
    {"title": title, "authors": [author], "year": 2020, "venue": "Clay Conference"}
    for title, author in (("Slow kilns", "Dale Tarrow"), ("Glaze maps", "Ada Quast"))
]
REFERENCES = [
    "Tarrow, D. (2020). Slow kilns. Clay Conference.",
    "Quast, A. (2020). Glaze maps. Clay Conference.",
]
CLIPBOARD = "async (type) => (await (await navigator.clipboard.read())[0].getType(type)).text()"


def test_a_reference_is_copied_with_its_italics_and_a_list_is_exported(new_context, publish, tmp_path):
    site = build_site(tmp_path, PAPERS, files={"papershelf.yaml": "citation_style: apa"})
    root = publish({"/": site}) + "/"
    page = new_context(permissions=["clipboard-read", "clipboard-write"]).new_page()
    for paper, reference in zip(papers_of(site), REFERENCES, strict=True):
        page.goto(root + paper["url"])
        page.get_by_role("button", name="Save", exact=True).first.click()
        proceedings = page.locator("meta[name='prism.publicationName']")
        expect(proceedings).to_have_attribute("content", "Clay Conference")
        page.get_by_role("button", name="Copy reference").click()
        expect(page.get_by_text("Copied the reference.")).to_be_visible()
        assert page.evaluate(CLIPBOARD, "text/plain") == reference
        assert "<em>Clay Conference</em>" in page.evaluate(CLIPBOARD, "text/html")

    page.goto(root + "saved.html")
    expect(page.locator(".card")).to_have_count(2)
    page.get_by_text("Export", exact=True).click()

    def downloaded(name):
        with page.expect_download() as download:
            page.get_by_role("button", name=f"Download {name}").click()
        return download.value.path().read_text("utf-8")

    assert downloaded("References") == f"{REFERENCES[1]}\n\n{REFERENCES[0]}\n"
    assert downloaded("RIS").count("C3  - Clay Conference") == 2
    expect(page.get_by_role("button", name="Download References")).to_have_count(1)
