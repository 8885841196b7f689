"""One invented list of papers, served in pages as Zotero, ORCID, OpenAlex, arXiv and PubMed serve theirs."""

import json

from commands.lookup import invented_services as invented
from made_up import prose

ORCID_ID = "0000-0002-1825-0097"
FOLLOW = {
    "zotero": "groups/123456",
    "orcid": ORCID_ID,
    "openalex": "A5023888391",
    "arxiv": "cat:cs.CL AND ti:kilns",
    "pubmed": "wood smoke AND kilns",
}
COLLECTIONS = [
    {"key": "CERAMICS", "name": "Ceramics", "parentCollection": False},
    {"key": "GLAZES22", "name": "Glazes", "parentCollection": "CERAMICS"},
    {"key": "CELADON2", "name": "Celadon", "parentCollection": "GLAZES22"},
    {"key": "TRASHED2", "name": "Quagga drafts", "parentCollection": False, "deleted": True},
]
PAGE = 2


class FollowedServices(invented.InventedServices):
    def __init__(self, count=5):
        super().__init__()
        self.titles = {number: prose(number, 7)[:-1] for number in range(1, count + 1)}
        self.retracted = set()
        self.total = None
        """What the services claim, if not the truth."""
        self.spoil = lambda request, reply: reply

    def __call__(self, request):
        _, host, rest = request.path.split("/", 2)
        answer = {
            "api.zotero.org": self.zotero,
            "pub.orcid.org": self.orcid,
            "api.openalex.org": self.openalex,
            "export.arxiv.org": self.arxiv_search,
            "eutils.ncbi.nlm.nih.gov": self.pubmed,
        }.get(host)
        if not answer or self.replies.get(host):
            return super().__call__(request)
        return self.spoil(request, answer(rest, request.query))

    def page(self, start):
        return sorted(self.titles)[int(start) : int(start) + PAGE]

    def zotero(self, path, query):
        items = [{"key": one["key"], "data": one} for one in COLLECTIONS]
        if path.endswith("/top"):
            note = {"key": "NOTE2222", "data": {"itemType": "note", "note": "Quagga", "collections": []}}
            items = [*map(self.zotero_item, self.titles), note]
            if "/collections/" in path:
                items = [item for item in items if path.split("/")[3] in item["data"]["collections"]]
        headers = {"Total-Results": self.total or len(items), "Last-Modified-Version": 7}
        return 200, json.dumps(items[int(query["start"]) :][:PAGE]), headers

    def zotero_item(self, number):
        data = {
            "key": f"ITEM{number:04}",
            "itemType": "journalArticle",
            "title": self.titles[number],
            "creators": [{"creatorType": "author", "firstName": "Ada", "lastName": "Okafor"}],
            "publicationTitle": "Journal of Kilns",
            "date": "March 2021",
            "DOI": f"10.5555/{number}",
            "extra": "Quagga owes us a review",
            "collections": {1: ["CELADON2"], 2: ["GLAZES22", "TRASHED2"]}.get(number, []),
        }
        about = {"library": {"name": "Quagga lab"}, "meta": {"createdByUser": {"username": "quagga"}}}
        return {"key": data["key"], "version": 7, **about, "data": data}

    def orcid(self, path, _):
        if path.endswith("/works"):
            groups = [[self.orcid_work(10 * number + source) for source in (0, 1)] for number in self.titles]
            for summary in (work for group in groups for work in group):
                del summary["contributors"]
            return 200, json.dumps({"group": [{"work-summary": group} for group in groups]})
        codes = map(int, reversed(path.rpartition("/")[2].split(",")))
        return 200, json.dumps({"bulk": [{"work": self.orcid_work(code)} for code in codes]})

    def orcid_work(self, code):
        """The preferred version has no authors, and the other has them under a title in capitals."""
        number, is_preferred = divmod(code, 10)
        doi = {"external-id-type": "doi", "external-id-value": f"10.5555/{number}"}
        names = [] if is_preferred or number == 2 else ["Ada Okafor", "Bo Li"]
        return {
            "put-code": code,
            "display-index": str(is_preferred),
            "source": {"source-name": {"value": "Quagga"}},
            "title": {
                "title": {"value": self.titles[number] if is_preferred else self.titles[number].upper()}
            },
            "type": "journal-article",
            "journal-title": {"value": "Journal of Kilns"},
            "publication-date": {"year": {"value": "2021"}},
            "external-ids": {"external-id": [doi | {"external-id-relationship": "self"}]},
            "contributors": {"contributor": [{"credit-name": {"value": name}} for name in names]},
        }

    def openalex(self, _, query):
        start = int(query.get("cursor", "0").strip("*") or 0)
        numbers = self.page(start) if "cursor" in query else self.titles
        works = [
            invented.openalex_work(f"10.5555/{number}")
            | {"id": f"https://openalex.org/W100000{number}", "title": self.titles[number]}
            | {"is_retracted": number in self.retracted, "cited_by_count": id(query)}
            for number in numbers
        ]
        meta = {"count": self.total or len(self.titles), "next_cursor": str(start + PAGE) if works else None}
        return 200, json.dumps({"meta": meta, "results": works})

    def arxiv_search(self, _, query):
        entries = [
            invented.arxiv_entry(name := f"2401.{number:05}", None).replace(
                invented.title(name), self.titles[number]
            )
            for number in self.page(query["start"])
        ]
        total = f'<o:totalResults xmlns:o="http://a9.com/">{self.total or len(self.titles)}</o:totalResults>'
        return 200, invented.feed(total + "".join(entries))

    def pubmed(self, path, query):
        if "esearch" in path:
            ids = [str(23000000 + number) for number in self.page(query["retstart"])]
            return 200, json.dumps(
                {"esearchresult": {"count": str(self.total or len(self.titles)), "idlist": ids}}
            )
        articles = []
        for pmid in query["id"].split(",")[:PAGE]:
            number = int(pmid) - 23000000
            kinds = "<PublicationType>Retracted Publication</PublicationType>"
            kinds = f"<PublicationTypeList>{kinds}</PublicationTypeList>"
            article = invented.pubmed_article(pmid).replace(invented.title(pmid), self.titles[number])
            articles.append(article.replace("</Article>", kinds * (number in self.retracted) + "</Article>"))
        return 200, f"<PubmedArticleSet>{''.join(articles)}</PubmedArticleSet>"
