"""The loop: at each change, abandon the build that is under way and start another."""

import threading
import time
import traceback
import webbrowser
from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from papershelf.commands.build import build
from papershelf.commands.serve.server import listen
from papershelf.commands.serve.view import Screen, View
from papershelf.commands.serve.watching import LoadConfig, changes
from papershelf.config import Config
from papershelf.output.summary import Summary
from papershelf.support.diagnostics import InputError, Location, Message, Report, Stopped
from papershelf.support.file import File
from papershelf.support.options import Options

OnBuild = Callable[[Summary | None, Sequence[Message], Path, float], None]
"""Gets a build's summary (None if it failed), its messages, the output and the seconds that it took."""


def serve(
    load_config: LoadConfig,
    *,
    port: int | None,
    open_browser: bool,
    on_listen: Callable[[str], None],
    on_build: OnBuild,
) -> None:
    """Runs until Ctrl-C."""
    screen, stop = Screen(), threading.Event()
    with listen(port, screen) as server, ThreadPoolExecutor(1) as builder, suppress(KeyboardInterrupt):
        threading.Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
        try:
            on_listen(server.address)
            if open_browser:
                threading.Thread(target=webbrowser.open, args=(server.address,), daemon=True).start()
            for config, messages in changes(load_config):
                stop.set()
                stop = threading.Event()
                builder.submit(_rebuild, config, Report(list(messages)), stop, screen, on_build)
        finally:
            stop.set()
            server.shutdown()


def _rebuild(
    config: Config | None, report: Report, stop: threading.Event, screen: Screen, on_build: OnBuild
) -> None:
    started = time.perf_counter()
    summary = _attempt(config, report, stop, screen) if config else None
    if not stop.is_set():
        view = View.of(config) if config and summary else screen.view
        screen.show(replace(view, planned={}, messages=report.messages))
        on_build(summary, report.messages, view.site, time.perf_counter() - started)


def _attempt(config: Config, report: Report, stop: threading.Event, screen: Screen) -> Summary | None:
    def preview(files: Sequence[File]) -> None:
        planned = {file.route: file for file in files}
        screen.show(replace(View.of(config), planned=planned, messages=tuple(report.messages)))

    if not screen.view.version:
        screen.show(View.of(config))  # An earlier run's site is shown until there is a newer one.
    try:
        with suppress(Stopped, CancelledError):
            return build(config, report, Options(preview=preview, stop=stop))
    except InputError as error:
        report.messages.append(error.message)
    except Exception:
        # The server outlives a fault of our own, since the next edit may avoid it.
        report.error(
            Location("papershelf"), f"the build failed; please report this: {traceback.format_exc()}"
        )
    return None
