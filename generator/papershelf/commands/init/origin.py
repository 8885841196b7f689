"""Finds the URL from which a workflow can install papershelf.

A workflow never installs it by name, because anyone could take that name on a package index.
"""

import json
import re
import subprocess
from importlib import metadata
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote, urlsplit, urlunsplit
from urllib.request import url2pathname

from papershelf.support.diagnostics import InputError, Location

_SSH_SHORTHAND = re.compile(r"(?:git\+)?([\w.-]+@[\w.-]+):(?!//)/?(.+)")
_SCHEMES = ("https", "http", "ssh", "git", "file")
_ARCHIVES = (".whl", ".zip", ".tar.gz")
_ALSO_ON_HTTPS = ("github.com", "gitlab.com", "codeberg.org", "bitbucket.org")


class Origin(NamedTuple):
    url: str
    """The URL as pip takes it, safe inside a shell's double quotes. It is empty if unknown."""
    problem: str = ""
    """Why a GitHub runner may fail to install from it."""


def given(text: str) -> Origin:
    """Read the URL that the user gave with `--from`."""
    address = re.sub(r"^papershelf\s*@\s*", "", text.strip())
    if found := _from_address(address):
        return found
    # The address is not repeated here, as it may hold a password.
    raise InputError(
        Location("--from"), "this is not a git URL; write one such as https://HOST/OWNER/papershelf@TAG"
    )


def installed() -> Origin:
    """Read the URL that pip recorded when it installed this copy."""
    try:
        record = json.loads(metadata.distribution("papershelf").read_text("direct_url.json") or "{}")
        found = _from_record(record)
    except (metadata.PackageNotFoundError, ValueError, KeyError, TypeError):
        found = None
    return found or Origin("", "it cannot run yet, as this copy of papershelf came from no public git URL")


def _from_record(record: dict[str, Any]) -> Origin | None:
    url = record["url"]
    if "vcs_info" in record:
        place = f"#subdirectory={record['subdirectory']}" if "subdirectory" in record else ""
        return _from_address(f"{record['vcs_info']['vcs']}+{url}@{record['vcs_info']['commit_id']}{place}")
    if "dir_info" in record:
        return _from_checkout(Path(url2pathname(urlsplit(url).path)))
    return None if url.startswith("file:") else _from_address(url)


def _from_checkout(folder: Path) -> Origin | None:
    """Name the repository that a clone came from, at the last commit that the two share."""

    def git(*arguments: str) -> str:
        try:
            done = subprocess.run(["git", "-C", folder, *arguments], capture_output=True, check=True)
        except (OSError, subprocess.CalledProcessError):
            return ""
        return done.stdout.decode(errors="replace").strip()

    if not (folder / ".git").exists():
        return None
    remote = git("config", "--get", "remote.origin.url")
    pushed = git("for-each-ref", "--format=%(objectname)", "refs/remotes/origin").split()
    commit = git("merge-base", "HEAD", *pushed) if pushed else ""
    return _from_address(f"{remote}@{commit}") if remote and commit else None


def _from_address(address: str) -> Origin | None:
    if shorthand := _SSH_SHORTHAND.fullmatch(address):
        address = f"ssh://{shorthand[1]}/{shorthand[2]}"
    try:
        parts = urlsplit(address.removeprefix("git+"))
    except ValueError:
        return None
    scheme, (user, _, host) = parts.scheme, parts.netloc.rpartition("@")
    if scheme not in _SCHEMES or not (host or scheme == "file") or not parts.path.strip("/"):
        return None
    if scheme == "ssh" and host in _ALSO_ON_HTTPS:
        scheme, user = "https", ""

    problem = ""
    if scheme == "file":
        problem = "it installs papershelf from a path on this machine, which GitHub cannot reach"
    elif scheme == "ssh":
        problem = "it installs papershelf over SSH, for which GitHub's runner has no key"
        host = f"{user.partition(':')[0]}@{host}" if user else host
    elif user or parts.query:
        problem = "the credentials in papershelf's URL were left out, so it works only if that URL is public"

    url = quote(urlunsplit((scheme, host, parts.path, "", parts.fragment)), safe="/:@%+=&#[]")
    is_archive = parts.path.endswith(_ARCHIVES) and not address.startswith("git+")
    return Origin(url if is_archive else f"git+{url}", problem)
