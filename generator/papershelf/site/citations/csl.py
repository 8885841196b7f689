"""CSL-JSON, the format of Zotero and Pandoc."""

from collections.abc import Sequence

from papershelf.fields import ROLES, Field
from papershelf.model import Paper, Person
from papershelf.site.citations import details


def csl_item(paper: Paper, key: str, fields: Sequence[Field]) -> dict[str, object]:
    """The paper as one CSL item, without its empty variables."""
    published = paper.publication
    date = details.date_parts(paper)
    kind = details.item_type(paper)
    item: dict[str, object] = {
        "id": key,
        "type": kind,
        "title": paper.title.text + details.flag(paper),
        **{role.singular: [_name(person) for person in getattr(paper, role.name)] for role in ROLES},
        "container-title": published.venue,
        "issued": date and {"date-parts": [date]},
        "page": "-".join(details.page_range(paper)),
        "DOI": published.doi,
        "number": published.arxiv and f"arXiv:{published.arxiv}",
        "URL": details.landing_page(paper) or details.web_link(paper, "pdf"),
        "keyword": "; ".join(paper.keywords),
        "abstract": paper.abstract.text,
        "status": paper.refusal,
    }
    item |= {
        field.csl: details.plain_value(field, paper)
        for field in fields
        if field.csl and field.name in paper.fields
    }
    if kind in ("thesis", "report") and published.venue:
        item["publisher"] = item.pop("container-title")  # A school or an institution contains nothing.
    if paper.et_al:
        item["author"] = [*map(_name, paper.authors), {"literal": "et al."}]
    return {name: value for name, value in item.items() if value}


def _name(person: Person) -> dict[str, str]:
    if person.suffix:
        return {"family": person.family, "given": person.given, "suffix": person.suffix}
    return {"family": person.family, "given": person.given} if person.given else {"literal": person.family}
