"""Lists for another site to show: each as a fragment of HTML, and as a script that inserts that fragment.

With a citation style, each is also a document in Markdown and for Word, for a CV or a report.
"""

import json
import re
from collections.abc import Iterator, Sequence, Set
from functools import partial

from markupsafe import Markup, escape

from papershelf.config import EmbeddedList
from papershelf.fields import Field
from papershelf.model import Catalogue, Paper, Person
from papershelf.site.citations import pandoc
from papershelf.site.page import Page
from papershelf.site.rendering.page_digests import PageDigests
from papershelf.site.rendering.renderer import Renderer
from papershelf.site.sections import arrange, field_named, sections
from papershelf.site.settings import SiteSettings
from papershelf.site.shown_fields import values_of
from papershelf.support import urls
from papershelf.support.diagnostics import InputError, Location, Report
from papershelf.support.file import File
from papershelf.text.words import words

_DOCUMENTS = {"md": "gfm-raw_html", "docx": "docx"}
_RANGE = re.compile(r"(-?\d+(?:\.\d+)?)?\.\.(-?\d+(?:\.\d+)?)?")


def embedded_files(
    catalogue: Catalogue, settings: SiteSettings, renderer: Renderer, digests: PageDigests, report: Report
) -> Iterator[File]:
    answered = {
        field.name
        for field in catalogue.fields
        if field.type == "flag" and any(field.says_no(p.fields.get(field.name)) for p in catalogue.papers)
    }
    for wanted in settings.embed:
        group = settings.group if wanted.group is None else wanted.group
        _check_authors(wanted, catalogue.papers)
        chosen = [paper for paper in catalogue.papers if _passes(paper, wanted, catalogue.fields, answered)]
        if not chosen:
            report.warn(wanted.location, f'embed: no paper fits "{wanted.name}"; check its filters')
        sort = wanted.sort or settings.sort
        papers = arrange(
            arrange(chosen, sort, "", catalogue.fields)[: wanted.limit], sort, group, catalogue.fields
        )
        parts = sections(papers, field_named(group, catalogue.fields), renderer.site.translator)
        context = {"sections": parts}
        page = Page(f"embed/{wanted.name}.html", "embed.html", context=context, listed=False)
        digest = digests.of_page(page)
        yield File(page.route, digest, partial(renderer.render, page, settings.base_url))
        yield File(f"embed/{wanted.name}.js", digest, partial(_script, page, renderer))
        for suffix, form in _DOCUMENTS.items() if settings.citation_style else ():
            yield File(
                f"embed/{wanted.name}.{suffix}", digest, partial(_document, parts, form, wanted.location)
            )
    if settings.embed and not settings.base_url:
        advice = "set `base_url` before you copy one into another site; the scripts need none"
        report.note(settings.embed[0].location, f"embed: the fragments' links are relative; {advice}")


def _script(page: Page, renderer: Renderer) -> bytes:
    # As ASCII, since the other site's encoding decides how its browser reads a script.
    html = Markup(json.dumps(renderer.render(page).decode()))
    return renderer.render(Page(page.route, "embed.js.jinja", context={"html": html}))


def _document(parts: Sequence[tuple[str, Sequence[Paper]]], form: str, where: Location) -> bytes:
    blocks = []
    for heading, papers in parts:
        blocks += [f"<h2>{escape(heading)}</h2>"] if heading else []
        blocks += [f"<p>{paper.reference.html}</p>" for paper in papers]
    return pandoc.run(["--from=html", f"--to={form}"], "\n".join(blocks), where)


def _check_authors(wanted: EmbeddedList, papers: Sequence[Paper]) -> None:
    """A name that the curator has given to two people must not list the papers of both."""
    for name in wanted.filters.get("author", ()):
        people = {(p.name, p.label) for paper in papers for p in paper.authors if _is_called(p, name)}
        if len({label for _, label in people}) > 1:
            choices = " or ".join(sorted(f'"{known} ({label})"' for known, label in people if label))
            raise InputError(wanted.location, f'embed: several people are called "{name}"; write {choices}')


def _is_called(person: Person, name: str) -> bool:
    """By any of their spellings, in any order, with or without the label that tells them from namesakes."""
    forms = (
        f"{spelling} {label}" for spelling in (person.name, *person.also) for label in ("", person.label)
    )
    return any(sorted(words(form)) == sorted(words(name)) for form in forms)


def _passes(paper: Paper, wanted: EmbeddedList, fields: Sequence[Field], answered: Set[str]) -> bool:
    """A paper must fit every filter. In a flag where some papers say no, an empty cell fits nothing."""
    return all(
        (name in paper.fields or name not in answered)
        and any(_has(paper, name, value, field_named(name, fields)) for value in values)
        for name, values in wanted.filters.items()
    )


def _has(paper: Paper, name: str, wanted: str, field: Field | None) -> bool:
    if name == "author":
        return any(_is_called(person, wanted) for person in paper.authors)
    if field is None:
        return any(urls.fold(tag.name) == urls.fold(wanted) for tag in paper.tags)
    values = values_of(paper, field)
    if field.type == "flag":
        return bool(values) == (wanted.lower() not in ("false", "no"))
    if field.type == "number" and (limits := _RANGE.fullmatch(wanted)):
        return any(
            float(limits[1] or "-inf") <= float(str(value)) <= float(limits[2] or "inf") for value in values
        )
    names = {name for value in values for name in (str(value), field.display(value))}
    if field.short_name:
        wanted = field.short_name(wanted) or wanted
    return urls.fold(wanted) in map(urls.fold, names)
