"""Invented papers, served in the shapes in which arXiv, doi.org, PubMed and OpenAlex answer."""

import json
from html import escape
from zlib import crc32

from commands.lookup.loopback import ERROR_PAGE

CSL = "application/vnd.citationstyles.csl+json"


def title(name):
    return f"Kiln schedules for glaze {name}"


def abstract(name):
    return f"We fire glaze {name} at $T^2$ degrees & find that it cracks less when it cools slowly."


class InventedServices:
    """Has every identifier that does not hold 404. Crossref has no abstract for a DOI that holds "bare"."""

    def __init__(self):
        self.published_as = {}
        """The DOI that arXiv gives for an id."""
        self.replies = {}
        """By host, replies to give before any proper one."""

    def __call__(self, request):
        _, host, rest = request.path.split("/", 2)
        if self.replies.get(host):
            return self.replies[host].pop(0)
        if host == "export.arxiv.org":
            ids = request.query["id_list"].split(",")[: int(request.query.get("max_results", 10))]
            return self.arxiv(ids)
        if host == "doi.org":
            agency = "data.crosscite.org" if "arxiv" in rest else "api.crossref.org"
            return (404, ERROR_PAGE) if "404" in rest else (302, "", {"Location": f"https://{agency}/{rest}"})
        if host in ("api.crossref.org", "data.crosscite.org"):
            return (200, json.dumps(csl(rest))) if request.headers["Accept"] == CSL else (406, "")
        if host == "eutils.ncbi.nlm.nih.gov":
            articles = "".join(map(pubmed_article, present(request.query["id"].split(","))))
            return 200, f'<?xml version="1.0" ?>\n<PubmedArticleSet>\n{articles}</PubmedArticleSet>'
        works = list(map(openalex_work, present(request.query["filter"].removeprefix("doi:").split("|"))))
        return 200, json.dumps({"meta": {"count": len(works)}, "results": works})

    def arxiv(self, ids):
        if malformed := next((one for one in ids if one.startswith("bad/")), None):
            error = f"https://arxiv.org/api/errors#incorrect_id_format_for_{malformed}"
            return 400, feed(f"<entry><id>{error}</id><title>Error</title></entry>")
        return 200, feed("".join(arxiv_entry(one, self.published_as.get(one)) for one in present(ids)))


def present(ids):
    """In reverse, because no service promises an order."""
    return [one for one in reversed(ids) if "404" not in one]


def feed(entries):
    return f"""<?xml version='1.0' encoding='UTF-8'?>
<feed xmlns:arxiv="http://arxiv.org/schemas/atom" xmlns="http://www.w3.org/2005/Atom">
  <id>https://arxiv.org/api/x</id><title>arXiv Query</title>{entries}
</feed>"""


def arxiv_entry(name, doi):
    return f"""
  <entry>
    <id>http://arxiv.org/abs/{name}v2</id>
    <title>{title(name)}</title>
    <link href="https://arxiv.org/abs/{name}v2" rel="alternate" type="text/html"/>
    <link href="https://arxiv.org/pdf/{name}v2" rel="related" type="application/pdf" title="pdf"/>
    <summary>  {escape(abstract(name))}</summary>
    <published>2024-01-02T14:57:58Z</published>
    {f"<arxiv:doi>{doi}</arxiv:doi>" if doi else ""}
    <author><name>Zoë van der Quast</name></author><author><name>Ada Okafor</name></author>
  </entry>"""


def csl(doi):
    name = doi.removeprefix("10.48550/arxiv.")
    return {
        "DOI": doi.upper(),
        "type": "book-chapter" if "book" in doi else "journal-article",
        "title": title(name),
        "author": [{"given": "Ada", "family": "Okafor", "sequence": "first", "affiliation": []}],
        "container-title": "Journal of Kilns",
        "issued": {"date-parts": [[2021, 8, 14]]},
        "publisher-location": "Stoke",
        "editor": [{"given": "Bo", "family": "Li"}],
        "volume": "7",
        "page": "10-19",
        "URL": f"http://dx.doi.org/{doi}",
        "reference": [{"key": "a", "DOI": "10.5555/cited", "article-title": "A cited paper"}],
    } | ({} if "bare" in doi else {"abstract": f"<jats:p>{escape(abstract(name))}</jats:p>"})


def pubmed_article(pmid):
    return f"""<PubmedArticle><MedlineCitation><PMID Version="1">{pmid}</PMID><Article><Journal><JournalIssue>
<PubDate><Year>2013</Year></PubDate></JournalIssue><Title>Kiln medicine</Title></Journal>
<ArticleTitle>{title(pmid)}.</ArticleTitle><Abstract><AbstractText>{escape(abstract(pmid))}</AbstractText>
</Abstract><AuthorList><Author><LastName>Costa</LastName><ForeName>Inês</ForeName></Author></AuthorList>
</Article></MedlineCitation><PubmedData><ArticleIdList><ArticleId IdType="pubmed">{pmid}</ArticleId>
<ArticleId IdType="doi">10.5555/pm{pmid}</ArticleId></ArticleIdList></PubmedData></PubmedArticle>"""


def openalex_work(doi):
    index = {}
    for at, word in enumerate(abstract(doi).split()):
        index.setdefault(word, []).append(at)
    return {
        "id": f"https://openalex.org/W{crc32(doi.encode())}",
        "doi": f"https://doi.org/{doi}",
        "title": title(doi),
        "publication_year": 2021,
        "type": "article",
        "authorships": [{"author": {"display_name": "Ada Okafor"}}],
        "primary_location": {"source": None, "raw_source_name": "Journal of Kilns"},
        "abstract_inverted_index": None if "none" in doi else index,
    }
