"""The papershelf command. Each subcommand imports what it needs, so that `--help` answers at once."""

import atexit
import errno
import gc
import io
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import click

from papershelf.commands import console
from papershelf.support.diagnostics import InputError, Location, Report, Stopped, display_path

_PURPOSES = {
    "lab": "a group's own publications, the newest first and by year",
    "conference": "one event's papers, and its programme",
    "list": "a reading list or a survey, by topic",
}
_PATH = click.Path(path_type=Path, readable=False)
_sources = click.argument("sources", nargs=-1, type=_PATH, metavar="[SOURCE]...")
_output = click.option(
    "-o", "--output", type=_PATH, metavar="DIR", help="Where the site goes.  [default: site]"
)
_config = click.option(
    "--config", "config_file", type=_PATH, metavar="FILE", help="The settings.  [default: papershelf.yaml]"
)
_metadata = click.option(
    "--metadata",
    multiple=True,
    type=_PATH,
    metavar="FILE",
    help="Look up titles, authors and links in this bibliography. Adds no papers.",
)
_strict = click.option("--strict", is_flag=True, help="Fail on any warning.")


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="papershelf")
def main() -> None:
    """Turn abstracts or a bibliography into a searchable static catalogue."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A Windows pipe cannot encode every file name or title.
            stream.reconfigure(errors="backslashreplace")
    # Idle BLAS threads would spin on the cores that Pagefind needs.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # A build makes millions of small objects and frees few, so the usual collections would double its time.
    gc.set_threshold(2_000_000)
    # Python's last collection, as it exits, would go through them all.
    atexit.register(gc.freeze)


@contextmanager
def _reporting(outcome: str = "", *, every_one: bool = False) -> Iterator[Report]:
    """Print the messages when the block ends, and exit with 1 if it ended in a fault."""
    report, failed = Report(), True
    try:
        yield report
        failed = report.count("error") > 0
    except InputError as error:
        report.messages.append(error.message)
    except Stopped:
        pass
    except OSError as error:
        if error.errno != errno.ENOSPC:
            raise
        report.error(Location("standard output"), "cannot be written: no space left; free some and try again")
    console.print_messages(report.messages, every_one=every_one)
    if failed:
        errors = report.count("error")
        cause = console.counted(errors, "error") if errors else "warnings under --strict"
        click.echo(f"Stopped by {cause}. {outcome}".strip(), err=True)
        raise SystemExit(1)


@main.command()
@_sources
@_output
@_config
@click.option("--base-url", metavar="URL", help="The address that the site is published at.")
@click.option(
    "--previous",
    metavar="SITE",
    help="The site as last published, a folder or a URL, whose addresses are kept.  [default: the output]",
)
@_metadata
@_strict
@click.option("--zip", "as_zip", is_flag=True, help="Also write the site as one archive beside it: site.zip.")
@click.option("-v", "--verbose", is_flag=True, help="Give the time of each stage.")
def build(
    sources: tuple[Path, ...],
    output: Path | None,
    config_file: Path | None,
    base_url: str | None,
    previous: str | None,
    metadata: tuple[Path, ...],
    strict: bool,
    as_zip: bool,
    verbose: bool,
) -> None:
    """Build the site. A SOURCE is a file or a folder; the default is seeds/."""
    started = time.perf_counter()
    from papershelf.commands.build import build
    from papershelf.config import load_config
    from papershelf.support.options import Options

    progress = console.Progress(verbose=verbose)
    with _reporting("The site was left as it was.") as report:
        config = load_config(
            config_file,
            report,
            sources=sources,
            output=output,
            base_url=base_url,
            previous=previous,
            metadata=metadata,
        )
        archive = config.output.parent / f"{config.output.name}.zip" if as_zip else None
        try:
            summary = build(config, report, Options(strict, archive, progress))
        finally:
            progress.finish()
    console.print_summary(summary, report.messages, config.output, time.perf_counter() - started)
    if archive:
        click.echo(f"Archive: {display_path(archive)}")
    click.echo(f"Open {(config.output / 'index.html').as_uri()}")


@main.command()
@_sources
@_config
@_metadata
@_strict
def check(
    sources: tuple[Path, ...], config_file: Path | None, metadata: tuple[Path, ...], strict: bool
) -> None:
    """Read the sources and report on them. Writes nothing."""
    from papershelf.config import load_config
    from papershelf.pipeline import check

    with _reporting(every_one=True) as report:
        console.print_sources(
            check(load_config(config_file, report, sources=sources, metadata=metadata), report)
        )
        report.stop_on_faults(strict=strict)


@main.command()
@_sources
@_output
@_config
@_metadata
@click.option(
    "-p", "--port", type=click.IntRange(0, 65535), help="The port.  [default: the first free from 8000]"
)
@click.option("--open", "open_browser", is_flag=True, help="Open the site in a browser.")
def serve(
    sources: tuple[Path, ...],
    output: Path | None,
    config_file: Path | None,
    metadata: tuple[Path, ...],
    port: int | None,
    open_browser: bool,
) -> None:
    """Build, serve on this machine only, and rebuild and reload on each change."""
    from papershelf.commands.serve import serve
    from papershelf.config import load_config

    load = partial(load_config, config_file, sources=sources, output=output, metadata=metadata)
    with _reporting():
        serve(
            load,
            port=port,
            open_browser=open_browser,
            on_listen=lambda address: click.echo(f"Serving {address} (Ctrl-C stops it)"),
            on_build=console.print_rebuild,
        )
    click.echo("Stopped.")


@main.command()
@click.argument("folder", type=_PATH, default=".", metavar="[DIR]")
@click.option(
    "--from",
    "install_from",
    metavar="URL",
    help="The git URL that the workflow installs papershelf from.  [default: where this copy came from]",
)
@click.option(
    "--preset", type=click.Choice(list(_PURPOSES)), help="What it is for.  [default: asked, or guessed]"
)
@click.option(
    "--follow",
    multiple=True,
    metavar="WHAT",
    help="Keep up with an ORCID iD, or a link to a Zotero library, OpenAlex, or a search at arXiv or PubMed.",
)
@click.option(
    "--language", default="", metavar="CODE", help="The site's, such as de.  [default: the papers']"
)
def init(
    folder: Path, install_from: str | None, preset: str | None, follow: tuple[str, ...], language: str
) -> None:
    """Start a catalogue from the files in DIR, with its GitHub Pages workflow. Overwrites nothing."""
    from papershelf.commands.init import EXAMPLE, init

    with _reporting() as report:
        written = init(folder, install_from, report, preset, _ask_purpose, follow, language)
    for path in written:
        click.echo(f"Wrote {display_path(path)}")
    there = "" if folder == Path() else f" in {folder}"
    if folder / EXAMPLE in written:
        click.echo(f"Replace {EXAMPLE} with your own files, or delete it and use `papershelf add`.")
    click.echo(f"Next, run {'`papershelf sync`, then ' if follow else ''}`papershelf serve`{there}.")


def _ask_purpose(guess: str) -> str:
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        click.echo(f"Using --preset {guess}: {_PURPOSES[guess]}")
        return guess
    for name, purpose in _PURPOSES.items():
        click.echo(f"  {name:<12}{purpose}")
    return str(click.prompt("What is the catalogue for?", guess, type=click.Choice(list(_PURPOSES))))


@main.command()
@click.argument("file", type=_PATH)
@_config
def match(file: Path, config_file: Path | None) -> None:
    """Keep what FILE knows about this catalogue's papers in the curator's file."""
    from papershelf.config import load_config
    from papershelf.pipeline import match_papers

    with _reporting("Nothing was written.") as report:
        result = match_papers(file, load_config(config_file, report), report)
    kept = f"added {result.written:,} to" if result.written else "nothing new for"
    total = console.counted(result.total, "paper")
    click.echo(f"Matched {result.matched:,} of {total}; {kept} {display_path(result.file)}")


@main.command()
@_sources
@_config
@click.option("-o", "--output", type=_PATH, metavar="FILE", help="The new file.  [default: vocabulary.yaml]")
def topics(sources: tuple[Path, ...], config_file: Path | None, output: Path | None) -> None:
    """Write today's topics out as a vocabulary to edit. Overwrites nothing."""
    from papershelf.commands.topics import write_topics
    from papershelf.config import load_config
    from papershelf.pipeline import load

    with _reporting("Nothing was written.") as report:
        config = load_config(config_file, report, sources=sources)
        path = output or config.root / "vocabulary.yaml"
        count = write_topics(load(config, report), config, path, report)
    click.echo(f"Wrote {console.counted(count, 'topic')} to {display_path(path)}")


@main.command()
@click.argument("wanted", nargs=-1, required=True, metavar="WHAT...")
@_config
@click.option("--publish-pdfs", is_flag=True, help="Also put the PDFs on the site.")
@_strict
def add(wanted: tuple[str, ...], config_file: Path | None, publish_pdfs: bool, strict: bool) -> None:
    """Add papers by DOI, arXiv id, PMID or link, or from lists of these, PDFs or folders of PDFs."""
    from papershelf.commands.lookup.add import add
    from papershelf.config import load_config

    with _reporting(every_one=True) as report:
        config = load_config(config_file, report, may_be_empty=True)
        with console.slow_progress() as progress:
            added = add(wanted, config, report, progress, publish_pdfs=publish_pdfs)
        click.echo(
            f"Added {console.counted(added.new, 'paper')} to {display_path(added.file)}"
            f" ({added.known:,} already in the catalogue, {added.missed:,} not added)"
        )
        report.stop_on_faults(strict=strict)


@main.command()
@_config
@click.option("--accept-losses", is_flag=True, help="Let a source lose most of its papers at once.")
@_strict
def sync(config_file: Path | None, accept_losses: bool, strict: bool) -> None:
    """Fetch the papers of the libraries, people and queries that the config follows."""
    from papershelf.commands.lookup.sync import sync
    from papershelf.config import load_config

    with _reporting(every_one=True) as report:
        config = load_config(config_file, report, may_be_empty=True)
        with console.slow_progress() as progress:
            results = sync(config, report, progress, accept_losses=accept_losses)
        for synced in results:
            click.echo(synced)
        report.stop_on_faults(strict=strict)


@main.command()
@_sources
@_config
@_strict
def fill(sources: tuple[Path, ...], config_file: Path | None, strict: bool) -> None:
    """Look up what the catalogue's papers lack, abstracts above all."""
    from papershelf.commands.lookup.fill import fill
    from papershelf.config import load_config

    with _reporting(every_one=True) as report:
        config = load_config(config_file, report, sources=sources)
        with console.slow_progress() as progress:
            filled = fill(config, report, progress)
        click.echo(
            f"Filled in {filled.completed:,} of {console.counted(filled.papers, 'paper')}"
            f" in {display_path(filled.file)} ({console.counted(filled.abstracts, 'new abstract')},"
            f" {filled.without_abstract:,} still without one)"
        )
        report.stop_on_faults(strict=strict)
