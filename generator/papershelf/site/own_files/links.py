"""Links and pictures that name one of the curator's static files and not a web address."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from urllib.parse import quote, unquote

from papershelf.fields import Field
from papershelf.model import Entry, Link, Record
from papershelf.support import urls
from papershelf.support.diagnostics import Location, Report


def resolve_file_links(
    entries: Sequence[Entry], fields: Sequence[Field], routes: Iterable[str], report: Report
) -> list[Entry]:
    """Each such name becomes the file's route. One that names no file is left out, with a warning."""
    files = _StaticFiles(routes, report)
    names = [field.name for field in fields if field.type in ("link", "image")]
    return [_resolved(entry, names, files) for entry in entries]


def files_named(
    records: Iterable[Record], fields: Sequence[Field], routes: Collection[str], base_url: str
) -> set[str]:
    """Every static file that these records' links and pictures could mean."""
    if not routes:
        return set()
    files = _StaticFiles(routes, Report())
    names = [field.name for field in fields if field.type in ("link", "image")]
    found: set[str] = set()
    for record in records:
        for url in (*(link.url for link in record.links), *(record.fields.get(name) for name in names)):
            if url:
                found.update(files.fitting(str(url).removeprefix(base_url)))
    return found


class _StaticFiles:
    def __init__(self, routes: Iterable[str], report: Report) -> None:
        self._report = report
        self._by_name: dict[str, list[str]] = defaultdict(list)
        for route in routes:
            self._by_name[route.rpartition("/")[2]].append(route)

    def link(self, link: Link, where: Location) -> Link | None:
        if link.kind != "file":
            return Link(link.kind, url) if (url := self.address(link.url, where)) else None
        # A reference manager's `file` mostly names a private disk, so only an exact route is published.
        route = link.url.removeprefix("./")
        return Link("pdf", quote(route)) if route in self._find(route) else None

    def address(self, url: str, where: Location) -> str:
        if urls.is_web_url(url):
            return url
        found = self.fitting(url)
        if len(found) == 1:
            return quote(found[0])
        if found:
            problem = f"could be {found[0]} or {found[1]}, so it is left out; give its whole path"
        else:
            problem = "is not a file of this site, so it is left out; put it in the config's `static` folder"
        self._report.warn(where, f'"{url}" {problem}')
        return ""

    def fitting(self, url: str) -> list[str]:
        path = url.removeprefix("./").removeprefix("/")
        return self._find(path) or self._find(unquote(path))

    def _find(self, path: str) -> list[str]:
        """The end of a path is enough: al-folio's `preview={kiln.png}` lies three folders down."""
        named = self._by_name.get(path.rpartition("/")[2], [])
        return [path] if path in named else [route for route in named if route.endswith(f"/{path}")]


def _resolved(entry: Entry, field_names: Sequence[str], files: _StaticFiles) -> Entry:
    record = entry.record
    given = {name: str(record.fields[name]) for name in field_names if name in record.fields}
    if all(map(urls.is_web_url, (*given.values(), *(link.url for link in record.links)))):
        return entry

    def where(url: str) -> Location:
        return entry.curated_at.get(url, record.location)

    links = [kept for link in record.links if (kept := files.link(link, where(link.url)))]
    found = {name: files.address(url, where(url)) for name, url in given.items()}
    fields = {name: found.get(name, value) for name, value in record.fields.items() if found.get(name, True)}
    return replace(entry, record=replace(record, links=tuple(links), fields=fields))
