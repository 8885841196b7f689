"""Which paths a site may hold: each stays inside it, and means one file on every file system."""

import mimetypes
import re
import unicodedata
from collections.abc import Iterable, Iterator, Set

_NAME_BYTES = 255
_PLAIN = re.compile(r"(?:[a-z]{4,40}/){0,8}[a-z0-9][a-z0-9_-]{4,200}\.[a-z]{1,8}")
_FORBIDDEN = re.compile(r'[<>:"\\|?*\x00-\x1f\x7f\ud800-\udfff]')
_DEVICE = re.compile(r"(?:con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[0-9¹²³]) *(?:\.|$)", re.IGNORECASE)
# Python's own table: the system's can be wrong, notably for scripts on Windows.
_TYPES = mimetypes.MimeTypes().types_map[True] | {".bib": "text/plain", ".webp": "image/webp"}


def content_type(route: str) -> str:
    kind = _TYPES.get("." + route.rpartition(".")[2].lower(), "application/octet-stream")
    return f"{kind}; charset=utf-8" if kind.startswith("text/") else kind


def fault(route: str) -> str | None:
    """Why `route` cannot be a file of the site, if it cannot."""
    if _PLAIN.fullmatch(route):
        return None
    if found := _FORBIDDEN.search(route):
        return f"not every system allows {found[0]!a} in a file name"
    for name in route.split("/"):
        if name in ("", ".", ".."):
            return "it is not a plain path inside the site"
        if name.endswith((".", " ")):
            return "Windows drops a dot or a space at the end of a name"
        if _DEVICE.match(name):
            return f'Windows takes "{name}" for a device'
        if name.casefold() == ".git" or name.casefold().startswith(".papershelf-"):
            return f'the name "{name}" is reserved'
        if len(name.encode()) > _NAME_BYTES:
            return f"a name is longer than {_NAME_BYTES} bytes"
    return None


def folded(route: str) -> str:
    """Equal for two routes that macOS or Windows would take for the same file."""
    if route.isascii():
        return route.lower()
    return unicodedata.normalize("NFD", unicodedata.normalize("NFD", route).upper().casefold())


def folders_of(routes: Iterable[str]) -> set[str]:
    """Every folder above these routes, the site's root apart."""
    folders: set[str] = set()
    for folder in {route.rpartition("/")[0] for route in routes}:
        while folder:
            folders.add(folder)
            folder = folder.rpartition("/")[0]
    return folders


def collisions(routes: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Pairs of files or folders that a case-blind file system could not hold side by side."""
    files = sorted(routes)
    seen: dict[str, str] = {}
    for path in (*sorted(folders_of(files)), *files):
        key = folded(path)
        if key in seen:
            yield seen[key], path
        seen[key] = path


def in_the_way(files: Set[str], folders: Set[str], site: Iterable[str]) -> list[str]:
    """Which of the user's files and folders have a name that the site needs, ignoring case."""
    needed = {folded(route) for route in site} if files or folders else set()
    needed_folders = folders_of(needed)
    blocked = {route for route in files if folded(route) in needed_folders}
    return sorted(blocked | {route for route in files | folders if folded(route) in needed})
