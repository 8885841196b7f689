from playwright.sync_api import expect

import papershelf
from support import jsonl, write

RECORDS = [
    {"title": "Slow </script> kilns", "authors": ["Zoë Marín"], "year": 2025},
    {"title": "Early kilns", "year": 2010},
]


def test_one_script_tag_shows_a_list_on_another_host(tmp_path, page, publish):
    write(tmp_path, {"a.jsonl": jsonl(RECORDS)})
    site = papershelf.build(tmp_path / "a.jsonl", tmp_path / "site", embed={"new": {"year": 2025}}).output
    catalogue = publish({"/papers/": site})
    lab = publish({"/": tmp_path / "lab"})
    tag = f'<script src="{catalogue}/papers/embed/new.js"></script>'
    write(
        tmp_path,
        {"lab/index.html": f'<meta charset="windows-1252"><main>{tag}</main>', "lab/404.html": ""},
    )
    page.goto(f"{lab}/index.html")
    expect(page.locator("main .papershelf-authors")).to_have_text(["Zoë Marín"])
    page.get_by_role("link", name="Slow </script> kilns").click()
    expect(page.locator("h1")).to_have_text("Slow </script> kilns")
    assert page.url.startswith(f"{catalogue}/papers/papers/")
