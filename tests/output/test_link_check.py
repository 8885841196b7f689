from contextlib import suppress

import pytest

from output.publishing import contents, publish, site
from papershelf.support.diagnostics import Report, Stopped
from support import write

BASE = "https://example.org/reading/"
FILES = {"index.html": b"", "topics/index.html": b"", "My talk é.pdf": b"", "Q&A.pdf": b"", "about.html": b""}


def messages(folder, pages, **options):
    report = Report()
    with suppress(Stopped):
        files = FILES | {route: page.encode() for route, page in pages.items()}
        publish(folder / "site", files, report=report, **options)
    return [f"{message.severity} {str(message).partition('site/')[2]}" for message in report.messages]


@pytest.mark.parametrize(
    "html",
    [
        '<a href="../index.html?q=a&amp;tag=b#top">',
        '<a href="../index.html#top"><a href="#top"><a href="?q=x"><a href="">',
        '<a href="a.html"><a href="./a.html"><a href="../papers/a.html">',
        '<a href="../My%20talk%20%C3%A9.pdf"><a href="../My talk é.pdf"><a href="../Q&amp;A.pdf">',
        '<a href="https://example.org/x"><a href="//example.org/x"><a href="mailto:a@example.org">',
        '<img src="data:image/png;base64,AAAA">',
        '<p>Write href="gone.html" or <code>&lt;img src="gone.png"&gt;</code></p>',
        '<!-- <a href="gone.html"> --><script type="application/ld+json">" href=\'gone\'"</script>',
        '<meta content="set src=gone.png here"><div data-src="gone.png">',
    ],
)
def test_sound_links_and_mere_text_pass(tmp_path, html):
    assert messages(tmp_path, {"papers/a.html": html}) == []


@pytest.mark.parametrize(
    "html",
    [
        '<a href="gone.html">',
        "<a href='gone.html'>",
        "<a href=gone.html>",
        '<A HREF="gone.html#part">',
        '<img alt=""\nsrc="gone.html?v=1">',
        '<a href="../papers/g%6Fne.html">',
    ],
)
def test_a_broken_link_names_its_page_and_its_target(tmp_path, html):
    [message] = messages(tmp_path, {"papers/a.html": '<p>href="gone.html"</p>', "papers/b.html": html})
    assert message.startswith("error papers/b.html: the link to")
    assert "the site has no papers/gone.html" in message


@pytest.mark.parametrize(
    ("link", "severity", "words"),
    [
        ("About.html", "error", "did you mean about.html?"),
        ("abuot.html", "error", "did you mean about.html?"),
        ("../secret.txt", "error", "leads out of the site"),
        ("topics/", "warning", "link to topics/index.html"),
        ("./", "warning", "link to index.html"),
        ("/about.html", "warning", "fails in a folder or under a sub-path"),
    ],
)
def test_each_kind_of_bad_link_says_what_to_do(tmp_path, link, severity, words):
    [message] = messages(tmp_path, {"a.html": f'<a href="{link}">'})
    assert message.startswith(severity) and words in message


def test_a_link_broken_on_every_page_is_reported_once_and_keeps_the_old_site(tmp_path):
    publish(tmp_path / "site", site("old"))
    pages = {f"papers/{number}.html": '<a href="../gone.html">' for number in range(50)}
    assert len(messages(tmp_path, pages | {"a.html": '<a href="gone.html">'})) == 1
    assert contents(tmp_path / "site") == site("old")


def test_an_unchanged_page_is_checked_again_when_its_target_goes(tmp_path):
    assert messages(tmp_path, {"a.html": '<a href="b.html">', "b.html": ""}) == []
    assert len(messages(tmp_path, {"a.html": '<a href="b.html">'})) == 1


def test_a_link_may_lead_to_a_file_that_the_user_added(tmp_path):
    publish(tmp_path / "site", site("old"))
    write(tmp_path / "site", {"poster.pdf": "x"})
    assert messages(tmp_path, {"a.html": '<a href="poster.pdf">'}) == []


@pytest.mark.parametrize(("base", "root"), [(BASE, BASE), (BASE, "/reading/"), ("/reading/", "/reading/")])
def test_the_404_page_is_checked_against_the_base_url(tmp_path, base, root):
    assert messages(tmp_path, {"404.html": f'<a href="{root}about.html">'}, base_url=base) == []
    [message] = messages(tmp_path, {"404.html": f'<a href="{root}gone.html">'}, base_url=base)
    assert message.startswith("error 404.html")


def test_a_full_address_in_the_navigation_may_be_another_site_on_the_same_host(tmp_path):
    link = f'<a href="{BASE}blog/">'
    assert messages(tmp_path, {"404.html": link, "index.html": link}, base_url=BASE) == []
