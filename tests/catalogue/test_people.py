import pytest

from made_up import prose


def papers(*author_lists):
    return [{"id": f"p{n}", "title": prose(n, 6), "authors": names} for n, names in enumerate(author_lists)]


def first_authors(entries):
    return [entry.record.authors[0] for entry in entries]


def test_spellings_become_one_person_with_their_details_and_keep_their_marks(catalogue):
    records = papers(["A Tarrow*"], ["Tarrow, A."], ["ANIKA TARROW"], ["Abe Tarrow"])
    before = catalogue.entries(records)
    people = """people:
      - name: Anika Tarrow
        also: [A. Tarrow]
        homepage: https://example.org/anika
        orcid: https://orcid.org/0000-0002-1825-0097
        member: true
    """
    entries = catalogue.entries(curation=people)
    *joined, other = first_authors(entries)
    assert {(p.name, p.homepage, p.orcid, p.member) for p in joined} == {
        ("Anika Tarrow", "https://example.org/anika", "0000-0002-1825-0097", True)
    }
    assert [person.marks for person in joined] == ["*", "", ""]
    assert (other.name, other.member) == ("Abe Tarrow", False)
    assert [entry.id for entry in entries] == [entry.id for entry in before]


def test_namesakes_are_told_apart_by_paper_by_coauthor_and_as_the_rest(catalogue):
    records = papers(
        ["Wei Wang", "Z. Marín"], ["Wei Wang", "Zoë Marín"], ["Wei Wang"], ["Wei Wang", "Bo Weller"]
    )
    people = """people:
      - {name: Zoë Marín, also: Z. Marín}
      - {name: Wei Wang, label: Kilns, with: Zoë Marín}
      - {name: Wei Wang, label: Reefs, papers: [p1, p2]}
      - {name: Wei Wang, label: Looms}
    """
    entries = catalogue.entries(records, curation=people)
    assert [person.label for person in first_authors(entries)] == ["Kilns", "Reefs", "Reefs", "Looms"]
    assert catalogue.report.messages == []


def test_initials_are_joined_only_where_the_curator_says(catalogue):
    people = "people:\n- {name: Anika Tarrow, also: A. Tarrow, papers: p0, member: true}"
    found = first_authors(
        catalogue.entries(papers(["A. Tarrow"], ["A. Tarrow"], ["Anika Tarrow"]), curation=people)
    )
    assert [(person.given, person.member) for person in found] == [
        ("Anika", True),
        ("A.", False),
        ("Anika", True),
    ]


def test_an_author_who_could_be_two_people_is_neither(catalogue):
    people = """people:
      - {name: Anika Tarrow, also: A. Tarrow}
      - {name: Abe Tarrow, also: A. Tarrow}
      - name: Cy Moor
    """
    assert first_authors(catalogue.entries(papers(["A. Tarrow"]), curation=people))[0].given == "A."
    assert catalogue.messages("warning")[0].startswith(
        "curation.yaml:3: an author at seeds/a.jsonl:1 could be"
    )
    assert catalogue.messages("note")[0].startswith("curation.yaml:4: no paper has the author Cy Moor")


def test_the_curator_sets_slots_sessions_editors_and_events(catalogue):
    catalogue.write({"papershelf.yaml": "timezone: Asia/Seoul"})
    gathered = catalogue.gather(
        papers(["Cy Moor"], ["Bo Weller"]),
        curation="""
papers:
  - id: p0
    editors: [Ada Finch]
    slots:
      - {session: Orals, start: 2026-07-07 10:30, end: "10:45", room: Hall B, kind: Oral}
  - {id: p1, session: Posters}
events:
  - {title: Posters, start: 2026-07-07 14:00, end: "16:00", room: Hall A}
  - {title: Why kilns matter, kind: Keynote, start: 2026-07-07 09:00, speakers: Zoë Marín}
""",
    )
    first, second = (entry.record for entry in gathered.entries)
    assert [(s.session, s.start, s.end, s.room) for s in (*first.slots, *second.slots)] == [
        ("Orals", "2026-07-07T10:30:00+09:00", "2026-07-07T10:45:00+09:00", "Hall B"),
        ("Posters", "2026-07-07T14:00:00+09:00", "2026-07-07T16:00:00+09:00", "Hall A"),
    ]
    assert (first.fields["session"], first.editors[0].name) == (("Orals",), "Ada Finch")
    assert [(event.title, event.speakers[0].family) for event in gathered.events] == [
        ("Why kilns matter", "Marín")
    ]


def test_a_talk_that_bears_a_hidden_papers_title_leaves_the_programme(catalogue):
    records = papers(["Cy Moor"], ["Bo Weller"])
    talk = {"title": records[0]["title"], "type": "Keynote", "room": "A", "start": "2026-07-07T09:00+09:00"}
    catalogue.write({"seeds/b.jsonl": [talk, {**talk, "title": "Why kilns matter"}]})
    gathered = catalogue.gather(records, curation="- {id: p0, hide: true}")
    assert [event.title for event in gathered.events] == ["Why kilns matter"]


@pytest.mark.parametrize(
    ("curation", "error"),
    [
        ("people: Cy Moor", "1: the people are not a list"),
        ("people:\n- Cy Moor", "2: this is not a person; start it with `- name:`"),
        ("people:\n- member: true", "2: this person has no name"),
        ("people:\n- name: Cy Moor\n  homepag: x", '3: unknown key "homepag"; did you mean "homepage"?'),
        ("people:\n- name: Cy Moor\n  homepage: javascript:x", '3: "javascript:x" is not a link'),
        ("people:\n- name: Cy Moor\n  orcid: 0000-0002-1825-0098", "3: the ORCID 0000-0002-1825-0098 fails"),
        ("people:\n- name: Cy Moor\n  papers: p0", "2: `papers` and `with` change nothing here"),
        ("events:\n- title: Lunch", "2: an event needs a `title` and a `start`"),
        (
            "events:\n- {title: Lunch, start: 2026-07-07 12:00}",
            '2: "2026-07-07 12:00" is in no known time zone',
        ),
        ("- id: p0\n  slots:\n  - {start: 2026-07-07T12:00Z, end: '11:00'}", "3: this ends at"),
        ("- id: p0\n  formerly: p1", '2: "p1" is not an id'),
    ],
)
def test_a_fault_is_an_error_at_its_line(catalogue, curation, error):
    catalogue.gather(papers(["Cy Moor"]), curation=curation)
    [message] = catalogue.messages("error")
    assert message.startswith(f"curation.yaml:{error}")


def test_a_closing_et_al_in_csl_is_no_author(catalogue):
    authors = [{"family": "Quast", "given": "Ada"}, {"literal": "et al."}]
    (entry,) = catalogue.entries([{"title": "Slow kilns", "author": authors}])
    assert [(person.name, person.and_others) for person in entry.record.authors] == [("Ada Quast", True)]
