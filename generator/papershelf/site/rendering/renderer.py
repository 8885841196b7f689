"""Page -> HTML, through Jinja."""

import re
import traceback
from collections.abc import MutableMapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any
from urllib.parse import quote, quote_plus, urlsplit

from jinja2 import Environment, StrictUndefined, Template, TemplateNotFound, TemplateSyntaxError
from jinja2.runtime import Macro
from markupsafe import Markup

from papershelf.model import Paper
from papershelf.site.page import Page, Part
from papershelf.site.pages.programme import session_route
from papershelf.site.rendering.compiled import compiled_templates
from papershelf.site.rendering.fragments import Fragments
from papershelf.site.rendering.theme import Theme
from papershelf.site.settings import SiteSettings
from papershelf.site.site import Site, venue_and_year
from papershelf.support import urls
from papershelf.support.diagnostics import InputError, Location, display_path
from papershelf.support.digests import digest
from papershelf.text import RichText, render_markdown

_HAS_SCHEME = re.compile(r"https?://|mailto:", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class PageView:
    """What a template knows as `page`."""

    route: str
    kind: str
    title: str
    description: str
    url: str
    """Its canonical address, or empty."""


class _Environment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """A plain dict, which is quicker to copy for each page. No global changes after this is called."""
        return {**self.globals, **(d or {})}


class Renderer:
    def __init__(self, settings: SiteSettings, site: Site, theme: Theme, fragments: Fragments) -> None:
        self.site = site
        self._macros = settings.macros
        self._theme, self._fragments = theme, fragments
        self._jinja = _Environment(
            loader=self._theme,
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            bytecode_cache=compiled_templates(digest(settings.language, settings.macros)),
            cache_size=-1,  # Without a limit, each of a page's imports is one look-up in a dictionary.
        )
        self._jinja.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
        self._jinja.filters |= {
            "href": lambda url, root: url if _HAS_SCHEME.match(url) else root + url,
            "date": site.translator.date,
            "markdown": self._markdown,
            "number": site.translator.number,
            "query": quote_plus,
            "session_route": session_route,
            "time": lambda moment: f"{moment.hour:02}:{moment.minute:02}",
            "venue_and_year": venue_and_year,
        }
        self._jinja.globals |= {
            "site": site,
            "gettext": site.translator.gettext,
            "ngettext": site.translator.ngettext,
            "card": self._card,
            "header": cache(lambda root, home: self._partial("header.html", root=root, home=home)),
            "footer": cache(lambda root: self._partial("footer.html", root=root)),
        }

    def render(self, page: Page, root: str = "") -> bytes:
        """Links start with `root`, or else are relative."""
        site = self.site
        url = site.base_url + quote(page.route) if site.has_address and page.listed else ""
        # A server shows 404.html at any depth, where relative links would miss.
        if page.route == "404.html":
            root = urlsplit(site.base_url).path
        root = root or urls.root_from(page.route)
        title = page.title
        if isinstance(part := page.context.get("part"), Part) and part.number > 1:
            title = site.translator.gettext("{title}, page {number}", title=title, number=part.number)
        view = PageView(page.route, page.kind, title, page.description, url)
        try:
            template = self._jinja.get_template(page.template)
            return template.render(page.context, **page.details(), page=view, root=root).encode()
        except Exception as error:
            raise self._explained(error) from None

    def card(self, paper: Paper) -> str:
        """A paper's list item, as on a page one folder deep."""
        try:
            return self._card_alone.render(paper=paper)
        except Exception as error:
            raise self._explained(error) from None

    def _card(self, paper: Paper, root: str) -> Markup:
        return Markup(self._fragments.get(paper, f"card {root}", lambda: self._card_macro(paper, root)))

    @cached_property
    def _card_alone(self) -> Template:
        """Jinja gives a fault its line in the template only while a template is being rendered."""
        return self._jinja.from_string('{{ card(paper, "../") }}')

    @cached_property
    def _card_macro(self) -> Macro:
        template = self._jinja.get_template("card.html")
        macro = getattr(template.module, "card", None)
        if not isinstance(macro, Macro) or len(macro.arguments) != 2:
            where = Location(display_path(Path(template.filename or "card.html")))
            raise InputError(where, "it has no card macro; define {% macro card(paper, root) %}")
        return macro

    def _markdown(self, source: str, root: str = "") -> RichText:
        return render_markdown(source, self._macros, root=root)

    def _partial(self, name: str, **context: object) -> Markup:
        return Markup(self._jinja.get_template(name).render(context))

    def _explained(self, error: Exception) -> Exception:
        """A fault inside a template as a message with its file and line; any other as it is."""
        if isinstance(error, TemplateSyntaxError):
            where = Location(display_path(Path(error.filename or "template")), error.lineno)
            return InputError(where, f"{(error.message or '').rstrip('.')}; mend the template")
        frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename in self._theme.loaded]
        if not frames or isinstance(error, InputError):
            return error
        where = Location(display_path(Path(frames[-1].filename)), frames[-1].lineno)
        if isinstance(error, RecursionError):
            return InputError(
                where, 'the template uses itself; to extend ours, name it "papershelf/NAME.html"'
            )
        if isinstance(error, TemplateNotFound):
            return InputError(where, f'there is no template "{error.name}"; check its name')
        return InputError(where, f"{error}; mend the template (docs/templates.md lists what it receives)")
