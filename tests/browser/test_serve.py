"""`papershelf serve`, as the curator's browser sees it."""

from playwright.sync_api import expect

from commands.serve.serving import KILN, LOOM, SEEDS, serving
from support import papers_of


def test_a_browser_follows_edits_and_shows_a_broken_one_over_the_last_good_site(tmp_path, browser):
    with serving(tmp_path, SEEDS) as served, browser.new_page() as page:
        logged = []
        page.on("console", lambda message: logged.append(message.text))
        page.goto(served.address + papers_of(tmp_path / "site")[0]["url"])
        abstract, alert = page.locator("[data-abstract]"), page.locator("#papershelf-messages")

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


BIB = """@article{kiln,
  title = {Firing kilns}, author = {Ada Orla}, year = 2020}

@article{loom,
  title = {Drafting weaves}, author = {Ben Weft}, year = 2021}
"""


def test_a_warning_shows_at_its_line_and_unfolds_the_panel_only_while_it_is_new(tmp_path, browser):
    # Not the `page` fixture, which takes a script that a reload cuts off for a fault.
    with serving(tmp_path, {"seeds/a.bib": BIB}) as served, browser.new_page() as page:
        page.goto(served.address)
        panel, broken = page.locator("#papershelf-messages details"), BIB.replace("{loom", "loom")
        expect(panel).to_have_count(0)
        served.rebuild({"seeds/a.bib": broken})
        expect(panel.locator("li").first).to_contain_text("seeds/a.bib:4:")

        panel.locator("summary").click()
        served.rebuild({"seeds/a.bib": "\n" + broken})
        expect(panel).to_contain_text("seeds/a.bib:5:")
        expect(panel).not_to_have_attribute("open", "")

        served.rebuild({"seeds/a.bib": broken + "\n@article{pot, title = {On \\potsherd}}"})
        expect(panel.locator("li").first).to_contain_text("potsherd")
        expect(panel).to_have_attribute("open", "")
