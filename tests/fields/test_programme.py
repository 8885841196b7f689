import json
from dataclasses import astuple

import pytest

from papershelf.read.values.slots import slot_from

SEOUL = "timezone: Asia/Seoul\n"
START, END = "2026-07-07T14:30:00+09:00", "2026-07-07T15:45:00+09:00"
PAPERS = "id,title,authors,abstract\nk1,Slow firing of thin glazes,Zoë Marín,We fire glazes slowly.\n"


def slots(record):
    return [astuple(slot) for slot in record.slots]


@pytest.mark.parametrize(
    ("date", "start", "end"),
    [
        ("", "2026-07-06T22:30:00-07:00", "2026-07-06T23:45:00-07:00"),
        ("", "2026-07-06T22:30-07:00", "2026-07-06T23:45-07:00"),
        ("", "2026-07-06 22:30-07:00", "2026-07-06 23:45-07:00"),
        ("", "2026-07-06 22:30:00 -0700", "23:45"),
        ("", "2026-07-07T05:30:00.000Z", "2026-07-07 06:45 UTC"),
        ("", "2026-07-07 14:30", "2026-07-07 15:45:00"),
        ("", "7 July 2026, 2:30 p.m. KST", "3:45 PM"),
        ("", "Tue 7 Jul 14:30", "15h45"),
        ("", "07.07.2026 14.30", "07.07.2026 15.45"),
        ("", "46210.604166667", "46210.65625"),
        ("", "1783402200", "1783406700000"),
        ("", "2026-07-07 14:30-15:45", ""),
        ("2026-07-07", "14:30", "15:45"),
        ("2026-07-07 00:00:00", "14:30:00", "15:45:00"),
        ("46210", "0.604166667", "0.65625"),
        ("Tuesday, July 7", "14:30 – 15:45", ""),
        ("7/7/2026", "2:30-3:45pm", ""),
        ("2026-07-07", "05:30 to 06:45 UTC", ""),
    ],
)
def test_times_as_people_write_them(date, start, end):
    slot, problems = slot_from({"date": date, "start": start, "end": end}, "Asia/Seoul", year=2026)
    assert (slot.start, slot.end, problems) == (START, END, [])


def test_an_evening_can_end_after_midnight():
    slot, problems = slot_from({"start": "2026-07-07 22:00", "end": "01:00"}, "UTC")
    assert (slot.end, problems) == ("2026-07-08T01:00:00+00:00", [])


def test_a_talk_on_last_years_paper_and_a_break_in_german_need_no_warning(project):
    title = "Slow cooling keeps glazes whole"
    programme = f"title,type,start,room\n{title},Oral,2026-07-07 14:30,A\nKuchen,Pause,2026-07-07 15:00,B\n"
    gathered = project.gather(
        SEOUL, {"a.csv": f"title,authors,year\n{title},Ada Quast,2025\n", "b.csv": programme}
    )
    assert [entry.record.publication.year for entry in gathered.entries] == [2025]
    assert ([event.title for event in gathered.events], project.said) == (["Kuchen"], [])


def test_a_span_can_cross_noon():
    slot, _ = slot_from({"start": "2026-07-07 11-1pm"}, "UTC")
    assert (slot.starts.hour, slot.ends.hour) == (11, 13)


@pytest.mark.parametrize(
    ("config", "start", "end", "kept", "said"),
    [
        ("", "2026-07-07 14:30", "", "", "set `timezone`"),
        (SEOUL, "2026-07-07 14:30 PDT", "", "", "no known time zone"),
        (SEOUL, "2026-07-07 14:30", "13:00", START, "before it starts"),
        (SEOUL, "14:30", "", "", "no clear date"),
        (SEOUL, "07/08/2026 14:30", "", "", "no clear date"),
        (SEOUL, "2026-07-07", "", "", "no time of day"),
        (SEOUL, "2026-07-07 25:61", "", "", "no time of day"),
    ],
)
def test_a_doubtful_time_is_left_out_with_its_line(project, config, start, end, kept, said):
    (record,) = project.records(config, {"a.csv": f"title,session,start,end\nKilns,A,{start},{end}\n"})
    assert slots(record) == [("A", kept, "", "", "", "")]
    (warning,) = project.said
    assert warning.startswith("seeds/a.csv:2: ")
    assert said in warning


def item(kind, name, **more):
    people = [{"fullname": "Zoë Marín", "institution": "Orla"}]
    return {"name": name, "authors": people, "eventtype": kind, "starttime": START, "endtime": END} | more


def test_a_conference_feed(project):
    title, later = "Slow firing of thin glazes", "2026-07-08T10:00:00+09:00"
    items = [
        item("Poster", title, session="Posters 2", poster_position="#12", starttime=later, endtime=None),
        item("Oral", title, session="Oral 1A", room_name="Hall B", decision="Accept (oral)"),
        item("Poster", "A secret", visible=False),
        item("Invited Talk", "Fire", room_name="Hall A", virtualsite_url="https://example.org/fire"),
    ]
    gathered = project.gather("", {"a.json": json.dumps({"count": 4, "results": items})})
    (entry,) = gathered.entries
    assert slots(entry.record) == [
        ("Oral 1A", START, END, "Hall B", "", "Oral"),
        ("Posters 2", later, "", "", "#12", "Poster"),
    ]
    assert entry.record.fields["session"] == ("Oral 1A", "Posters 2")
    (event,) = gathered.events
    assert (event.title, event.slot.kind, event.slot.room) == ("Fire", "Invited Talk", "Hall A")
    assert (event.speakers[0].name, event.url) == ("Zoë Marín", "https://example.org/fire")
    assert (gathered.sources[0].left_out, project.said) == ({"not visible": 1, "invited talk": 1}, [])


def test_mini_confs_calendar_gives_its_sessions_their_times(project):
    calendar = [
        {"title": title, "start": START, "end": END, "location": "", "category": "time", "calendarId": "---"}
        for title in ("Tues Session 1", "Q&A with the potters")
    ]
    papers = "UID,title,authors,sessions\nk1,Kilns,Zoë Marín,Tues Session 1|Mon Session 1\n"
    gathered = project.gather("", {"papers.csv": papers, "main_calendar.json": json.dumps(calendar)})
    (entry,) = gathered.entries
    assert [slot[:3] for slot in slots(entry.record)] == [
        ("Tues Session 1", START, END),
        ("Mon Session 1", "", ""),
    ]
    assert [event.title for event in gathered.events] == ["Q&A with the potters"]


def test_a_table_of_sessions_and_one_that_assigns_papers(project):
    sources = {
        "a.csv": PAPERS,
        "b.csv": "id,session,board\nk1,Posters,7\n",
        "c.csv": "session,date,time,room\nPosters,2026-07-07,14:30-15:45,Foyer\n",
    }
    (record,) = project.records(SEOUL, sources)
    assert (slots(record), project.said) == ([("Posters", START, END, "Foyer", "7", "")], [])


def test_breaks_and_keynotes_in_a_table_are_no_papers(project):
    rows = [
        "Coffee break,,",
        "Fire and us,Dale Tarrow,Keynote",
        "Welcome and introduction,Dale Tarrow,",
        "Slow firing of thin glazes,Zoë Marín,Talk",
        "Breaking pots,Ann Lee,",
    ]
    text = "title,speaker,type,start,end\n" + "".join(f"{row},{START},{END}\n" for row in rows)
    gathered = project.gather("", {"a.csv": PAPERS, "b.csv": text})
    assert [event.title for event in gathered.events] == [
        "Coffee break",
        "Fire and us",
        "Welcome and introduction",
    ]
    assert [(entry.record.title[:8], len(entry.record.slots)) for entry in gathered.entries] == [
        ("Slow fir", 1),
        ("Breaking", 1),
    ]


def test_a_forms_times_and_a_books_location_are_no_programme(project):
    form = "Start time,Completion time,Title,Position,Location\n1/1/26 10:00,1/1/26 10:05,Kilns,Boss,Home\n"
    (record,) = project.records("", {"a.csv": form})
    assert (record.slots, project.said) == ((), [])


def test_a_sites_own_slots_read_back(project):
    slot = {"session": "A", "start": START, "end": END, "room": None, "position": "3"}
    (record,) = project.records("", {"a.json": json.dumps([{"title": "Kilns", "slots": [slot]}])})
    assert slots(record) == [("A", START, END, "", "3", "")]


@pytest.mark.parametrize(
    "text", ["title,start,end\nKilns,2019,2021\n", "title,date,time\nKilns,2019-01-01,3 h\n"]
)
def test_years_and_durations_are_no_programme(project, text):
    (record,) = project.records("", {"a.csv": text})
    assert (record.slots, project.said) == ((), [])


def test_a_calendars_own_columns(project):
    text = "Title,Start Date,Start Time,End Date,End Time\nKilns,2026-07-07,14:30,2026-07-07,15:45\n"
    assert slots(project.records(SEOUL, {"a.csv": text})[0]) == [("", START, END, "", "", "")]


def test_a_row_with_only_a_short_title_finds_its_paper(project):
    sources = {
        "papers.csv": "title,authors,year\nSlow kilns,Zoë Marín,2026\n",
        "programme.csv": "title,type,session,date,time\nSlow kilns,Oral,Oral 1A,2026-07-07,14:30-15:45\n",
    }
    [alone] = project.gather(SEOUL, {"papers.csv": sources["papers.csv"]}).entries
    [entry] = project.gather(SEOUL, sources).entries
    record = entry.record
    assert entry.id == alone.id
    assert (record.authors[0].family, record.slots[0].start, project.said) == ("Marín", START, [])
