"""The loop: wait for a change, show a preview of it, and publish the full build when that is done."""

import threading
import time
import webbrowser
from collections.abc import Sequence
from dataclasses import replace

import click

from papershelf import console
from papershelf.config import Config
from papershelf.diagnostics import Message
from papershelf.output import Listing
from papershelf.serve.inputs import Inputs, LoadConfig, Watcher
from papershelf.serve.job import Job, Outcome
from papershelf.serve.server import listen
from papershelf.serve.view import Screen, View


def serve(load_config: LoadConfig, *, port: int | None, open_browser: bool) -> None:
    """Runs until Ctrl-C."""
    screen = Screen()
    with listen(port, screen) as server:
        session = _Session(Watcher(load_config), screen)
        threading.Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
        try:
            click.echo(f"Serving {server.address} (Ctrl-C stops it)")
            if open_browser:
                threading.Thread(target=webbrowser.open, args=(server.address,), daemon=True).start()
            session.run()
        except KeyboardInterrupt:
            click.echo("Stopped.")
        finally:
            session.stop_build()
            server.shutdown()


class _Session:
    def __init__(self, watcher: Watcher, screen: Screen) -> None:
        self._watcher = watcher
        self._screen = screen
        self._job: Job | None = None
        if config := watcher.inputs.config:
            screen.show(self._view_of(config))

    def run(self) -> None:
        self._start_build(self._watcher.inputs)
        while True:
            outcome, pause = None, self._watcher.pause
            if self._job:
                outcome = self._job.wait(pause)
            else:
                time.sleep(pause)

            if self._watcher.has_changed():
                self._start_build(self._watcher.inputs)
            elif self._job and outcome:
                self._finish_build(self._job, outcome)

    def stop_build(self) -> None:
        if self._job:
            self._job.close()
        self._job = None

    def _start_build(self, inputs: Inputs) -> None:
        self.stop_build()
        if inputs.config is None:
            self._fail(inputs.messages)
            return
        self._job = Job(inputs.config)

    def _finish_build(self, job: Job, outcome: Outcome) -> None:
        self.stop_build()
        messages = [*self._watcher.inputs.messages, *outcome.messages]
        if outcome.summary is None:
            self._fail(messages)
            return
        self._screen.show(self._view_of(job.config))
        console.print_messages(messages)
        console.print_summary(outcome.summary, messages, job.config.output, time.perf_counter() - job.started)

    def _fail(self, messages: Sequence[Message]) -> None:
        errors = [message for message in messages if message.severity == "error"]
        self._screen.show(replace(self._screen.view, previews={}, errors=errors))
        console.print_messages(messages)
        click.echo("The site was left as it was. Waiting for a change.", err=True)

    def _view_of(self, config: Config) -> View:
        return View(Listing(config.output), config.base_url)
