"""CSL-JSON, the format of Zotero and Pandoc."""

from papershelf.model import Paper, Person
from papershelf.pages.citations import facts


def csl_item(paper: Paper, key: str) -> dict[str, object]:
    published = paper.publication
    date = facts.date_parts(paper)
    item = {
        "id": key,
        "type": facts.item_type(paper),
        "title": paper.title.text + facts.flag(paper),
        "author": [_name(person) for person in paper.authors],
        "container-title": published.venue,
        "issued": date and {"date-parts": [date]},
        "volume": published.volume,
        "issue": published.issue,
        "page": "-".join(facts.page_range(paper)),
        "publisher": published.publisher,
        "DOI": published.doi,
        "number": published.arxiv and f"arXiv:{published.arxiv}",
        "URL": facts.landing_page(paper) or facts.web_link(paper, "pdf"),
        "keyword": "; ".join(paper.keywords),
        "abstract": paper.abstract.text,
    }
    return {name: value for name, value in item.items() if value}


def _name(person: Person) -> dict[str, str]:
    if person.suffix:
        return {"family": person.family, "given": person.given, "suffix": person.suffix}
    return {"family": person.family, "given": person.given} if person.given else {"literal": person.family}
