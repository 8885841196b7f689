"""Made-up exports in the shape of real ones. Each holds the same paper, and something private."""

import json

TITLE = "Kiln firing at scale"
ABSTRACT = "We fire clay in a kiln, and it hardens."
DOI = "10.1234/kiln.7"
PRIVATE = "secret"

_FACTS = {"title": TITLE, "abstract": ABSTRACT}
_NAMES = ["Zoë Marín", "Pieter van der Quast"]
_CSL_NAMES = [{"given": "Zoë", "family": "Marín"}, {"given": "Pieter", "family": "van der Quast"}]
_SPLIT_NAMES = [
    {"first": "Zoë", "last": "Marín", "email": "secret@x.org"},
    {"first": "Pieter", "last": "van der Quast"},
]


def _table(separator, cells):
    quote = "" if separator == "\t" else '"'
    return "".join(
        separator.join(f"{quote}{cell}{quote}" for cell in row) + "\n" for row in (cells, cells.values())
    )


def _inverted(text):
    index = {}
    for at, word in enumerate(text.split()):
        index.setdefault(word, []).append(at)
    return index


_JSON = {
    "crossref.json": {
        "status": "ok",
        "message": {
            "facets": {},
            "items": [
                {
                    "DOI": DOI,
                    "title": [TITLE],
                    "type": "journal-article",
                    "container-title": ["Clay Letters"],
                    "abstract": f"<jats:title>Abstract</jats:title><jats:p>{ABSTRACT}</jats:p>",
                    "author": _CSL_NAMES,
                    "issued": {"date-parts": [[2024, 3, 9]]},
                    "reference": [{"article-title": "secret"}],
                }
            ],
        },
    },
    "openalex.json": {
        "meta": {"count": 1},
        "group_by": [],
        "results": [
            {
                "id": "https://openalex.org/W1",
                "doi": f"https://doi.org/{DOI}",
                "display_name": TITLE,
                "title": TITLE,
                "publication_year": 2024,
                "primary_location": {"source": {"display_name": "Clay Letters"}},
                "authorships": [
                    {"author": {"display_name": name}, "institutions": [{"display_name": "secret"}]}
                    for name in _NAMES
                ],
                "abstract_inverted_index": _inverted(ABSTRACT),
            }
        ],
    },
    "semantic-scholar.json": {
        "total": 1,
        "data": [
            {
                **_FACTS,
                "paperId": "ab12",
                "externalIds": {"DOI": DOI},
                "venue": "Clay Letters",
                "year": 2024,
                "authors": [{"authorId": "1", "name": name} for name in _NAMES],
                "citations": [{"title": "secret"}],
            }
        ],
    },
    "dblp.json": {
        "result": {
            "query": "secret",
            "hits": {
                "@total": "1",
                "hit": [
                    {
                        "@id": "1",
                        "info": {
                            "title": TITLE,
                            "venue": "Clay Letters",
                            "year": "2024",
                            "doi": DOI,
                            "authors": {
                                "author": [
                                    {"@pid": "1", "text": "Zoë Marín 0001"},
                                    {"@pid": "2", "text": _NAMES[1]},
                                ]
                            },
                        },
                        "url": "URL#1",
                    }
                ],
            },
        }
    },
    "hotcrp.json": [
        {
            **_FACTS,
            "pid": 7,
            "status": "accepted",
            "authors": _SPLIT_NAMES,
            "tags": ["secret#1"],
            "pc_conflicts": {"secret@x.org": True},
            "submission": {"mimetype": "application/pdf"},
        },
        {"pid": 8, "title": "secret", "status": "rejected"},
    ],
    "zotero-api.json": [
        {
            "key": "K",
            "links": {"self": {"href": "https://x.org/secret"}},
            "data": {
                "itemType": "journalArticle",
                "title": TITLE,
                "abstractNote": ABSTRACT,
                "date": "March 9, 2024",
                "DOI": DOI,
                "publicationTitle": "Clay Letters",
                "extra": "secret",
                "creators": [
                    *(
                        {"creatorType": "author", "firstName": n["given"], "lastName": n["family"]}
                        for n in _CSL_NAMES
                    ),
                    {"creatorType": "contributor", "name": "secret"},
                ],
            },
        }
    ],
    "csl.json": [
        {
            **_FACTS,
            "id": "k",
            "author": _CSL_NAMES,
            "container-title": "Clay Letters",
            "DOI": DOI,
            "issued": {"date-parts": [["2024"]]},
            "note": "secret",
            "source": "secret",
        }
    ],
    "openreview.json": {
        "notes": [
            {
                "id": "Ab12Cd",
                "forum": "Ab12Cd",
                "content": {
                    "title": {"value": TITLE},
                    "abstract": {"value": ABSTRACT},
                    "authorids": {"value": ["secret@x.org"]},
                    "authors": {"value": [{"fullname": name, "username": "secret"} for name in _NAMES]},
                },
            },
            {
                "id": "Re12Cd",
                "forum": "Ab12Cd",
                "replyto": "Ab12Cd",
                "content": {"title": "secret", "summary": "secret"},
            },
        ]
    },
}

EXPORTS = {name: json.dumps(data, indent=1, ensure_ascii=False) for name, data in _JSON.items()} | {
    "plain.jsonl": json.dumps({**_FACTS, "authors": _NAMES, "official_topic": "secret"}) + "\n",
    "scopus.csv": _table(
        ",",
        {
            "Authors": "Marín Z.; van der Quast P.",
            "Author full names": "Marín, Zoë (571); van der Quast, Pieter (572)",
            "Title": TITLE,
            "Year": 2024,
            "Source title": "Clay Letters",
            "DOI": DOI,
            "Abstract": ABSTRACT,
            "Correspondence Address": "secret@x.org",
            "Source": "secret",
        },
    ),
    "pubmed.csv": _table(
        ",",
        {
            "PMID": 1,
            "Title": TITLE,
            "Authors": "Marín Z, van der Quast P.",
            "First Author": "Marín Z",
            "Journal/Book": "Clay Letters",
            "Publication Year": 2024,
            "Create Date": "secret",
            "DOI": DOI,
        },
    ),
    "embase.csv": "SEARCH QUERY;secret\n-----;\n;\n"
    + _table(
        ";",
        {
            "Title": TITLE,
            "Author Names": "Marín Z., van der Quast P.",
            "Author Addresses": "secret@x.org",
            "Source title": "Clay Letters",
            "Date of Publication": "9 Mar 2024",
            "Abstract": ABSTRACT,
            "DOI": DOI,
        },
    ),
    "ieee.csv": _table(
        ",",
        {
            "Document Title": TITLE,
            "Authors": "Z. Marín; P. van der Quast",
            "Author Affiliations": "secret",
            "Publication Title": "Clay Letters",
            "Publication Year": 2024,
            "Abstract": ABSTRACT,
            "DOI": DOI,
        },
    ),
    "zotero.csv": _table(
        ",",
        {
            "Key": "K",
            "Item Type": "journalArticle",
            "Publication Year": 2024,
            "Title": TITLE,
            "DOI": DOI,
            "Author": "Marín, Zoë; van der Quast, Pieter",
            "Publication Title": "Clay Letters",
            "Abstract Note": ABSTRACT,
            "Notes": "secret",
            "File Attachments": "/home/secret/a.pdf",
        },
    ),
    "cmt.tsv": "Kiln Conference\n\n"
    + _table(
        "\t",
        {
            "Paper ID": 7,
            "Paper Title": TITLE,
            "Abstract": ABSTRACT,
            "Author Emails": "secret@x.org",
            "Authors": "Zoë Marín (secret; Lab (A), B)*; Pieter van der Quast (secret)",
            "Status": "Accept",
        },
    )
    + "8\tsecret\tsecret\t\t\tDesk Reject\n",
    "easychair.csv": _table(
        ",",
        {
            "#": 7,
            "title": TITLE,
            "authors": " and ".join(_NAMES),
            "decision": "accept",
            "reviews sent": "secret",
            "abstract": ABSTRACT,
        },
    )
    + "8,secret,A B,REJECT,,secret\n",
    "savedrecs.txt": _table(
        "\t",
        {
            "PT": "J",
            "AU": "Marin, Z; van der Quast, P",
            "AF": "Marín, Zoë; van der Quast, Pieter",
            "TI": TITLE,
            "SO": "Clay Letters",
            "AB": ABSTRACT,
            "EM": "secret@x.org",
            "PY": 2024,
            "PD": "MAR 9",
            "DI": DOI,
            "DA": "2025-01-01",
        },
    ),
    "savedrecs.ciw": "FN Clarivate Analytics Web of Science\nVR 1.0\nPT J\nAU Marin, Z\n   van der Quast, P\n"
    f"AF Marín, Zoë\n   van der Quast, Pieter\nTI Kiln firing\n   at scale\nSO Clay Letters\nAB {ABSTRACT}\n"
    f"EM secret@x.org\nPD MAR 9\nPY 2024\nDI {DOI}\nER\n\nEF\n",
    "wos.ris": f"1.\nTY  - JOUR\nAU  - Marín, Zoë\nAU  - van der Quast, Pieter\nTI  - {TITLE}\n"
    f"T2  - Clay Letters\n"
    f"AB  - We fire clay in a kiln,\nand it hardens.\nDA  - MAR 9\nPY  - 2024\nDO  - {DOI}\nN1  - secret\n"
    "L1  - file:///home/secret/a.pdf\nER  - \n\nLink to the Ovid Full Text: https://x.org/secret\n",
    "pubmed.nbib": f"PMID- 1\nIS  - 1234-5678 (Electronic)\nDP  - 2024 Mar 9\nTI  - {TITLE}\n"
    f"LID - S01 [pii]\n"
    f"LID - {DOI} [doi]\nAB  - We fire clay in a kiln, \n      and it hardens.\nFAU - Marín, Zoë\n"
    f"AU  - Marín Z\n"
    "AD  - secret@x.org\nFAU - van der Quast, Pieter\nAU  - van der Quast P\nPT  - Journal Article\n"
    "JT  - Clay Letters\n",
    "endnote.enw": f"%0 Journal Article\n%T {TITLE}\n%A Marín, Zoë\n%A van der Quast, Pieter\n"
    f"%J Clay Letters\n"
    f"%D 2024\n%R {DOI}\n%X {ABSTRACT}\n%Z secret\n",
    "mendeley.bib": "Automatically generated by Mendeley Desktop\n\n@string{cl = {Clay Letters}}\n"
    "@article{k,\n"
    f"abstract = {{{ABSTRACT}}},\nannote = {{secret}},\nfile = {{:home/secret/a.pdf:pdf}},\n"
    f"doi = {{{DOI}}},\n"
    "author = {Mar{\\'{i}}n, Zo{\\\"{e}} and van der Quast, Pieter},\njournal = cl,\n"
    f"title = {{{{{TITLE}}}}},\nyear = {{2024}}\n}}\n",
    "acl.bib": '@proceedings{v, title = "Clay Letters", editor = "Dale Tarrow", year = "2024"}\n'
    "@inproceedings{k,\n"
    '    title = "{K}iln firing at scale",\n    author = "Mar{\\\'i}n, Zo{\\"e}  and\n'
    '      van der Quast, Pieter",\n'
    f'    crossref = "v",\n    month = mar # " 9",\n    doi = "{DOI}",\n    abstract = "{ABSTRACT}",\n}}\n',
    "arxiv.xml": '<?xml version="1.0"?>\n<feed xmlns="http://www.w3.org/2005/Atom" xmlns:a="a">'
    "<title>secret</title>"
    "<entry><id>http://arxiv.org/abs/2401.10000v2</id><title>Kiln firing\n  at scale</title>"
    f"<summary>  We fire clay in a kiln,\nand it hardens.\n</summary>"
    f"<published>2024-03-09T10:00:00Z</published>"
    f"<author><name>{_NAMES[0]}</name></author><author><name>{_NAMES[1]}</name></author><a:doi>{DOI}</a:doi>"
    "<a:comment>secret</a:comment></entry></feed>",
    "pubmed.xml": "<PubmedArticleSet><PubmedArticle><MedlineCitation><PMID>1</PMID><Article>"
    "<Journal><JournalIssue>"
    "<PubDate><Year>2024</Year><Month>Mar</Month></PubDate></JournalIssue>"
    "<Title>Clay Letters</Title></Journal>"
    f"<ArticleTitle>{TITLE}</ArticleTitle><Abstract>"
    f"<AbstractText>{ABSTRACT}</AbstractText></Abstract><AuthorList>"
    "<Author><LastName>Marín</LastName><ForeName>Zoë</ForeName>"
    "<AffiliationInfo>secret</AffiliationInfo></Author>"
    "<Author><LastName>van der Quast</LastName><ForeName>Pieter</ForeName></Author></AuthorList></Article>"
    "</MedlineCitation></PubmedArticle></PubmedArticleSet>",
    "cmt.xls": '<?xml version="1.0"?><Workbook xmlns:ss="s"><Worksheet ss:Name="Main"><Table><Row/><Row>'
    "<Cell><Data>Paper Title</Data></Cell><Cell><Data>Notes</Data></Cell><Cell>"
    "<Data>Authors</Data></Cell></Row>"
    f'<Row><Cell><Data>{TITLE}</Data></Cell><Cell ss:Index="3"><Data>{"; ".join(_NAMES)}</Data></Cell></Row>'
    "</Table></Worksheet></Workbook>",
    "papers.yaml": f"papers:\n  - title: {TITLE}\n    abstract: >\n      {ABSTRACT}\n    year: 2024\n"
    f"    authors: &a [{', '.join(_NAMES)}]\n    notes: secret\n    contact: *a\n",
    "post.md": f"---\ntitle: {TITLE}\nauthors: {', '.join(_NAMES)}\ndate: 2024-03-09\n---\n"
    f"## Abstract\n\n{ABSTRACT}\n\n## My notes\n\nsecret\n",
    "hugo.md": f'+++\ntitle = "{TITLE}"\nauthors = {json.dumps(_NAMES)}\ndate = 2024-03-09\n+++\n'
    f"{ABSTRACT}\n",
    "labelled.txt": f"Title: {TITLE}\nAuthors: {', '.join(_NAMES)}\nYear: 2024\nAbstract: {ABSTRACT}\n",
}
