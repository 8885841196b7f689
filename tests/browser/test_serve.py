"""`papershelf serve`, as the curator's browser sees it."""

from playwright.sync_api import expect

from serve.serving import KILN, LOOM, SEEDS, serving
from support import papers_of


def test_a_browser_follows_edits_and_shows_a_broken_one_over_the_last_good_site(tmp_path, browser):
    with serving(tmp_path, SEEDS) as served, browser.new_page() as page:
        logged = []
        page.on("console", lambda message: logged.append(message.text))
        page.goto(served.address + papers_of(tmp_path / "site")[0]["url"])
        abstract, alert = page.locator("[data-abstract]"), page.locator("#papershelf-errors")

        served.rebuild({"seeds/papers.txt": f"{KILN} It saves birch.\n\n{LOOM}\n"})
        expect(abstract).to_contain_text("It saves birch.")

        served.save({"papershelf.yaml": "title: Kilns\n<b>titel: x\n"})
        expect(alert).to_contain_text('papershelf.yaml:2: unknown key "<b>titel"')
        expect(alert).to_have_css("position", "fixed")
        expect(abstract).to_contain_text("It saves birch.")

        served.save({"papershelf.yaml": "title: Kilns\n"})
        expect(page.locator(".brand")).to_have_text("Kilns")
        expect(alert).to_have_count(0)
        assert not [line for line in logged if "Content Security Policy" in line]
