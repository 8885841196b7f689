"""The schedule, the sessions' pages, and when and where on cards."""

import pytest

from conference import CONFIG, PROGRAMME
from markup import Document
from support import build_site, papers_of, papershelf, write


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("programme")
    write(folder, {"papershelf.yaml": CONFIG, "seeds/programme.csv": PROGRAMME})
    papershelf("build", cwd=folder)
    return folder / "site"


def titled(site, title):
    return next(paper for paper in papers_of(site) if paper["title"] == title)


def test_an_oral_and_its_poster_are_one_paper_with_two_slots_in_the_conferences_time(site):
    assert titled(site, "Slow kilns cool evenly")["slots"] == [
        {
            "session": "Oral 1A",
            "start": "2026-07-07T10:00:00+09:00",
            "end": "2026-07-07T10:15:00+09:00",
            "room": "Hall A",
            "position": None,
        },
        {
            "session": "Poster Session 1",
            "start": "2026-07-07T14:00:00+09:00",
            "end": "2026-07-07T15:45:00+09:00",
            "room": "Hall C",
            "position": "10",
        },
    ]


def test_the_schedule_has_days_with_parallel_sessions_side_by_side(site):
    page = Document(site / "schedule.html")
    days = {
        page.one("h2", inside=day).text: [
            [title.text for title in page.all("h3", inside=row)]
            for row in page.all(class_="period", inside=day)
        ]
        for day in page.all(class_="day")
    }
    assert days == {
        "Tue, July 7": [["Oral 1A", "Oral 1B"], ["Coffee"], ["Poster Session 1"]],
        "Wed, July 8": [["Why clay remembers"], ["Poster Session 2"]],
    }


def test_a_session_lists_its_papers_in_poster_order(site):
    titles = ["Glaze maps of the north", "Slow kilns cool evenly", "Wheel speed and wall height"]
    expected = [titled(site, title)["id"] for title in titles]
    assert Document(site / "sessions/poster-session-1.html").paper_ids == expected


def test_a_card_says_when_and_where_and_has_badges_in_plain_words(site):
    page = Document(site / "sessions/oral-1a.html")
    card = page.one(data_paper=titled(site, "Slow kilns cool evenly")["id"])
    assert [" ".join(slot.text.split()) for slot in page.all(class_="slot", inside=card)] == [
        "Oral 1A Tue, Jul 7, 10:00–10:15 Hall A",
        "Poster Session 1 Tue, Jul 7, 14:00–15:45 Hall C Poster 10",
    ]
    assert [badge.text for badge in page.all(class_="badge", inside=card)] == ["Oral", "Best Paper"]
    assert "Accept (" not in (site / titled(site, "Glaze maps of the north")["url"]).read_text("utf-8")


def test_the_home_page_leads_with_awards_then_orals_then_spotlights(site):
    leading = ["Slow kilns cool evenly", "Ash glazes at low heat", "Glaze maps of the north"]
    shown = Document(site / "index.html").paper_ids
    assert shown[:3] == [titled(site, title)["id"] for title in leading]
    assert sorted(shown) == sorted(paper["id"] for paper in papers_of(site))
    assert len(Document(site / "highlights/orals.html").paper_ids) == 2


def test_a_catalogue_without_a_programme_shows_none_of_it(seed_site):
    assert not [name for name in ("schedule.html", "plan.html", "sessions") if (seed_site / name).exists()]
    home = Document(seed_site / "index.html")
    assert "Schedule" not in home.one("header").text
    assert not home.all(class_="highlights")


def test_the_curators_own_schedule_page_stays_theirs(tmp_path):
    records = [{"title": "Slow kilns", "session": "Morning"}]
    files = {"papershelf.yaml": "pages: pages", "pages/schedule.md": "# When we meet"}
    site = build_site(tmp_path, records, "--strict", files=files)
    assert Document(site / "schedule.html").one("h1").text == "When we meet"
