"""A made-up conference of two days. Its times are written in UTC, and it takes place in Seoul."""

CONFIG = "title: Clay 2026\ntimezone: Asia/Seoul\n"
PROGRAMME = """\
event_type,title,authors,decision,award,session,starttime,endtime,room,poster_position
Poster,Wheel speed and wall height,Mieke Oolen,Accept (regular),,Poster Session 1,\
2026-07-07T05:00Z,2026-07-07T06:45Z,Hall C,11
Poster,Slow kilns cool evenly,Ada Quast,Accept (oral),Best Paper,Poster Session 1,\
2026-07-07T05:00Z,2026-07-07T06:45Z,Hall C,10
Oral,Slow kilns cool evenly,Ada Quast,Accept (oral),,Oral 1A,2026-07-07T01:00Z,2026-07-07T01:15Z,Hall A,
Poster,Glaze maps of the north,Zoë Marín,Accept (spotlight),,Poster Session 1,\
2026-07-07T05:00Z,2026-07-07T06:45Z,Hall C,9
Oral,Ash glazes at low heat,Ada Quast,Accept (oral),,Oral 1B,2026-07-07T01:05Z,2026-07-07T01:20Z,Hall B,
Poster,Salt firing in small kilns,Dale Tarrow,Accept (regular),,Poster Session 2,\
2026-07-08T05:00Z,2026-07-08T06:45Z,Hall C,1
Break,Coffee,,,,,2026-07-07T02:00Z,2026-07-07T02:30Z,Foyer,
Invited Talk,Why clay remembers,Orla Vane,,,,2026-07-07T23:30Z,2026-07-08T00:30Z,Hall A,
"""
