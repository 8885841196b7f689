"""CSL-JSON, the format of Zotero and Pandoc."""

from collections.abc import Sequence

from papershelf.fields import Field
from papershelf.model import Paper, Person
from papershelf.pages.citations import details


def csl_item(paper: Paper, key: str, fields: Sequence[Field]) -> dict[str, object]:
    published = paper.publication
    date = details.date_parts(paper)
    item = {
        "id": key,
        "type": details.item_type(paper),
        "title": paper.title.text + details.flag(paper),
        "author": [_name(person) for person in paper.authors],
        "container-title": published.venue,
        "issued": date and {"date-parts": [date]},
        **details.placed(paper, fields, "csl"),
        "page": "-".join(details.page_range(paper)),
        "DOI": published.doi,
        "number": published.arxiv and f"arXiv:{published.arxiv}",
        "URL": details.landing_page(paper) or details.web_link(paper, "pdf"),
        "keyword": "; ".join(paper.keywords),
        "abstract": paper.abstract.text,
    }
    return {name: value for name, value in item.items() if value}


def _name(person: Person) -> dict[str, str]:
    if person.suffix:
        return {"family": person.family, "given": person.given, "suffix": person.suffix}
    return {"family": person.family, "given": person.given} if person.given else {"literal": person.family}
