"""Fetches what the site remembered when it was last published, from a folder or from the web."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit, urlunsplit

from papershelf.support import limits, urls
from papershelf.support.diagnostics import InputError, Location, display_path
from papershelf.support.digests import digest

if TYPE_CHECKING:
    from papershelf.catalogue.addresses.memory import Memory

_PAPERS = "papers.json"
# About four times what 50,000 papers with no titles take.
_MOST_BYTES = {urls.MEMORY_ROUTE: 200_000_000, _PAPERS: 400_000_000}
_BEHIND_A_LOGIN = (
    f"if the site is behind a login, keep each build's {urls.MEMORY_ROUTE} in a folder, "
    "such as one that CI caches, and give that as `--previous FOLDER`"
)
_TOO_LARGE = "check that --previous names this site"


@dataclass(frozen=True, slots=True)
class Previous:
    """The file as it was found. With no content, this is the site's first build."""

    name: str = ""
    place: str = ""
    content: bytes | None = None

    @property
    def digest(self) -> str:
        return digest(self.name, self.content)

    def memory(self) -> "Memory":
        # Imported late, because a site that is up to date needs only the digest.
        from papershelf.catalogue.addresses import inferring, memory

        if self.content is None:
            return memory.Memory()
        return (inferring.infer if self.name == _PAPERS else memory.decode)(
            self.content, Location(self.place)
        )


def read_previous(site: str, output: Path) -> Previous:
    """`site` is a URL or a folder, or else the `output` is read. Failing a memory, papers.json serves."""
    is_on_web = urls.is_web_url(site)
    folder = Path(site) if site and not is_on_web else output
    if folder != output and not folder.is_dir():
        advice = "give the folder or the URL of the site as last published, or leave --previous out"
        raise InputError(Location(display_path(folder)), f"the previous site is not a folder; {advice}")
    for name in (urls.MEMORY_ROUTE, _PAPERS):
        previous = _fetched(site, name) if is_on_web else _read(folder / name)
        if previous.content is not None:
            return previous
    return Previous()


def _read(path: Path) -> Previous:
    where = Location(display_path(path))
    try:
        if not path.is_file():
            return Previous()
        limits.check(path.stat().st_size, _MOST_BYTES[path.name], "bytes", where, "this file", _TOO_LARGE)
        return Previous(path.name, where.file, path.read_bytes())
    except OSError as error:
        raise InputError(where, f"cannot be read ({error.strerror}); check its permissions") from None


def _fetched(site: str, name: str) -> Previous:
    # A build that uses no network need not load the library for it.
    from papershelf.support.network import FetchError, fetch

    parts = urlsplit(site)
    path = f"{parts.path.removesuffix('/index.html').rstrip('/')}/{name}"
    # The message leaves out any password or key in the address.
    where = Location(urlunsplit((parts.scheme, parts.netloc.rpartition("@")[2], path, "", "")))
    try:
        content = fetch(urlunsplit(parts._replace(path=path, fragment="")), limit=_MOST_BYTES[name])
    except FetchError as error:
        advice = "a build without it would forget the site's addresses, so try again, or correct --previous"
        raise InputError(where, f"{error}; {advice}; {_BEHIND_A_LOGIN}") from None
    if content and content.lstrip().startswith(b"<"):
        fault = "the host answered with a web page, and not with this file"
        raise InputError(where, f"{fault}; {_BEHIND_A_LOGIN}; for a first deploy, leave --previous out")
    return Previous(name, where.file, content)
