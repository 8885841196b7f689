papers:
  - id: k3
    title: Warp tension on a backstrap loom
    tags: [Weaving, Field work]
    links:
      video: https://example.org/loom-video
    note: Read **section 3** first.
    method: By hand
    slots:
      - {session: Oral 1A, start: 2026-07-07 10:45, end: "11:00", room: Hall B, kind: Oral}
  - id: k5
    hide: true
  - starts: A lined dustbin
    year: 2022
    formerly: 3f2a9c41d07e
people:
  - {name: Ada Quast, also: [A. Quast], member: true, homepage: "https://example.org/quast"}
  - {name: Wei Wang, label: Kiln Institute, with: Ada Quast}
events:
  - {title: Why kilns matter, kind: Keynote, start: 2026-07-07 09:00, speakers: [Zoë Marín]}
