"""Writes the files of a new catalogue, and never over one that exists."""

import os
import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from papershelf.catalogue.gate.questions import flow
from papershelf.commands.init import choices, origin, presets, survey
from papershelf.commands.lookup.id_lists import identifiers_of
from papershelf.config import ADDED_NAME, CONFIG_NAME, parsers
from papershelf.config.follow import from_link
from papershelf.config.settings import Followed
from papershelf.support.diagnostics import InputError, Location, Report, display_path
from papershelf.support.yamlfile import Node

Ask = Callable[[str], str]
"""Given the preset that fits the files best, it gives the one that the user wants."""

EXAMPLE = "seeds/example.txt"

_DEPLOYS = re.compile(rb"deploy-pages|pages-deploy|gh-pages")
_FILES = Path(__file__).parent / "files"
_WORKFLOW = ".github/workflows/pages.yml"
_INSTALL = """|
          extra=$(grep -qs '^citation_style:' papershelf.y*ml && echo '[styles]' || true)
          python -m pip install "papershelf$extra @ {}\""""
_NO_ORIGIN = """|
          # Replace these lines with:
          #   python -m pip install "papershelf[styles] @ git+https://HOST/OWNER/papershelf@COMMIT"
          echo "::error file=.github/workflows/pages.yml::Say in this file where papershelf is installed from"
          exit 1"""
_IF_KEPT = {
    ".gitignore": "see that it lists /site/ and /site.zip",
    _WORKFLOW: "to get a new one, delete it and run init again",
}


def init(
    folder: Path,
    install_from: str | None,
    report: Report,
    preset: str | None = None,
    ask: Ask = lambda guess: guess,
    follow: Sequence[str] = (),
    language: str = "",
) -> list[Path]:
    """Start a catalogue in `folder`, and return the files that were written."""
    source = origin.given(install_from) if install_from is not None else origin.installed()
    install = _INSTALL.format(source.url) if source.url else _NO_ORIGIN
    followed = [from_link(link, Location("--follow")) for link in follow]
    language = language and parsers.language(Node(language, Location("--language")))
    written = []
    try:
        wanted = _catalogue_files(folder, preset, ask, followed, language, report) | {
            ".gitignore": _text("gitignore").encode(),
            _WORKFLOW: _text("sync.yml" if followed or _follows(folder) else "pages.yml")
            .replace("INSTALL_COMMAND", install)
            .encode(),
        }
        for name, content in wanted.items():
            if _create(folder / name, content):
                written.append(folder / name)
            else:
                _note_kept(folder / name, _IF_KEPT.get(name, ""), report)
        if folder / _WORKFLOW in written:
            _warn_of_other_deploys(folder, report)
    except OSError as error:
        reason = (
            "this is not a folder" if isinstance(error, FileExistsError) else error.strerror or str(error)
        )
        where = Location(display_path(Path(error.filename or folder)))
        raise InputError(where, f"{reason.lower()}; choose another folder") from error
    if source.problem and folder / _WORKFLOW in written:
        report.warn(
            Location(display_path(folder / _WORKFLOW)),
            f"{source.problem}; before you push, put papershelf's public git URL in its install step, "
            "or delete this file and run `papershelf init --from URL`",
        )
    return written


def _catalogue_files(
    folder: Path, preset: str | None, ask: Ask, followed: Sequence[Followed], language: str, report: Report
) -> dict[str, bytes]:
    """A catalogue that exists gets no second config, and one with papers gets no made-up ones."""
    follow = [
        {one.service: one.value} | ({"collection": one.collection} if one.collection else {})
        for one in followed
    ]
    if config := _config_in(folder):
        _note_kept(
            config, "--preset and --language have no effect on it" if preset or language else "", report
        )
        if follow:
            report.warn(
                Location(display_path(config)), f"--follow does not change it; add `follow: {flow(follow)}`"
            )
        return {}
    sources, others = survey.find_sources(folder, prefer_lists=preset == "list" if preset else None)
    for source in sources:
        what = f"{source.papers:,} paper{'s' * (source.papers != 1)}" if source.papers else "facts on papers"
        if bare := sum(bool(identifiers_of(record)) and not record.abstract for record in source.records):
            what += f"; `papershelf fill` can look up the abstracts that {bare:,} of them lack"
        report.note(Location(display_path(source.path)), f"is a source, with {what}")
    for other in others:
        problem = "may hold papers too; to publish them, list it under `sources`"
        report.note(Location(display_path(other.path)), problem)

    is_lab = any(one.service in ("orcid", "openalex") for one in followed)
    preset = preset or ask("lab" if is_lab else survey.guess_preset(sources))
    if not language and (language := survey.guess_language(sources)) != "en":
        report.note(
            Location(display_path(folder / CONFIG_NAME)), f"has `language: {language}`, as most papers do"
        )
    settings = presets.settings_for(preset, folder, sources, language) | (
        {"follow": follow} if follow else {}
    )
    files: dict[str, bytes] = {}
    if named := survey.find_named_files(folder, sources):
        settings["static"], files = _static_files(folder, named, report)
    if not (sources or follow or (folder / ADDED_NAME).exists()):
        files[EXAMPLE] = _text("example.txt").encode()
    # The config comes last, so that a run that fails can be repeated.
    text = presets.with_settings(_text(CONFIG_NAME), settings)
    return files | {CONFIG_NAME: choices.with_choices(text, folder, sources, report).encode()}


def _config_in(folder: Path) -> Path | None:
    return next(filter(os.path.lexists, (folder / CONFIG_NAME, folder / "papershelf.yml")), None)


def _follows(folder: Path) -> bool:
    config = _config_in(folder)
    return bool(config and config.is_file() and re.search(rb"(?m)^follow:", config.read_bytes()))


def _static_files(folder: Path, named: Mapping[str, Path], report: Report) -> tuple[str, dict[str, bytes]]:
    """Give the folder of static files, and the copies to put in it.

    All of that folder is published, so the files that papers name are copied out of any other.
    """
    static = folder / "static"
    copied = {given: path for given, path in named.items() if static not in path.parents}
    where = Location(display_path(static))
    if copied:
        report.note(
            where,
            f"gets a copy of each picture and PDF that a paper names ({len(copied):,}); put later ones here",
        )
    if others := [path for path in static.rglob("*") if path.is_file() and path not in named.values()]:
        megabytes = sum(path.stat().st_size for path in others) / 1e6
        report.warn(where, f"is published whole, with what no paper names: {megabytes:.1f} MB")
    return "static", {f"static/{given}": path.read_bytes() for given, path in copied.items()}


def _warn_of_other_deploys(folder: Path, report: Report) -> None:
    for path in sorted((folder / _WORKFLOW).parent.glob("*.y*ml")):
        if path != folder / _WORKFLOW and path.is_file() and _DEPLOYS.search(path.read_bytes()):
            problem = "publishes to GitHub Pages too, and a repository has only one site"
            report.warn(Location(display_path(path)), f"{problem}; before you push, keep this or {_WORKFLOW}")


def _text(name: str) -> str:
    return (_FILES / name).read_text("utf-8")


def _create(path: Path, content: bytes) -> bool:
    path.parent.mkdir(parents=True, exist_ok=True)
    if os.path.lexists(path):
        return False
    file = path.open("xb")
    try:
        with file:
            file.write(content)
    except OSError:
        # The next run would keep half a file as the user's own.
        path.unlink()
        raise
    return True


def _note_kept(path: Path, advice: str, report: Report) -> None:
    report.note(Location(display_path(path)), "exists, and was left as it is" + (advice and f"; {advice}"))
