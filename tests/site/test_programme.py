"""The schedule, the sessions' pages, and when and where on cards."""

import pytest

from conference import CONFIG, PROGRAMME
from markup import Document
from support import build_site, command, papers_of, write


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("programme")
    write(folder, {"papershelf.yaml": CONFIG, "seeds/programme.csv": PROGRAMME})
    command("build", cwd=folder)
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


def test_the_schedule_has_days_and_each_session_stands_under_its_own_start(site):
    page = Document(site / "schedule.html")
    days = {
        page.one("h2", inside=day).text: [
            [title.text for title in page.all("h3", inside=row)]
            for row in page.all(class_="period", inside=day)
        ]
        for day in page.all(class_="day")
    }
    assert days == {
        "Tue, July 7": [["Oral 1A"], ["Oral 1B"], ["Coffee"], ["Poster Session 1"]],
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


def talk(number, start, end, **more):
    times = {"start": f"2026-07-07T{start}Z", "end": f"2026-07-07T{end}Z"}
    return {"title": f"Talk number {number}", "session": "Oral 3A", **times, **more}


@pytest.mark.parametrize(
    ("moved", "shown"),
    [
        (talk(3, "18:00", "18:15", room="Room 401"), "18:00–18:15 Room 401 1 paper"),
        (talk(3, "18:00", "18:15"), "18:00–18:15 1 paper"),
        (talk(3, "11:00", "11:15", room="Room 401"), "11:00–11:15 Room 401 1 paper"),
    ],
)
def test_a_talk_that_moves_takes_nothing_of_its_session_along(tmp_path, moved, shown):
    site = build_site(tmp_path, [talk(1, "10:30", "10:45"), talk(2, "10:45", "11:00"), moved])
    slots = Document(site / "schedule.html").all(class_="slot")
    assert [" ".join(slot.text.split()) for slot in slots] == ["10:30–11:00 2 papers", shown]


def test_a_poster_that_the_curator_moves_gets_the_time_of_its_new_session(tmp_path):
    curation = 'papers:\n- starts: Salt firing\n  slots: [{session: Poster Session 1, position: "12"}]'
    write(tmp_path, {"papershelf.yaml": CONFIG, "seeds/programme.csv": PROGRAMME, "curation.yaml": curation})
    command("build", cwd=tmp_path)
    [slot] = titled(tmp_path / "site", "Salt firing in small kilns")["slots"]
    assert (slot["start"], slot["room"], slot["position"]) == ("2026-07-07T14:00:00+09:00", "Hall C", "12")


def test_a_talk_with_no_session_stands_under_its_own_title(tmp_path):
    talks = [talk(n, "10:30", "10:45", session="", room=f"Room {n}", authors=["Ada Quast"]) for n in (1, 2)]
    page = Document(build_site(tmp_path, talks) / "schedule.html")
    assert [title.text for title in page.all("h3")] == ["Talk number 1", "Talk number 2"]
