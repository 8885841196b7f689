"""Runs `add` and `fill` in the working folder, and reads the catalogue as a build would."""

from itertools import pairwise

from papershelf.commands.lookup import add as adding
from papershelf.commands.lookup import fill as filling
from papershelf.config import load_config
from papershelf.gathering import gather
from papershelf.support.diagnostics import Report


def add(*arguments, progress=lambda step: None, **options):
    report = Report()
    added = adding.add(arguments, load_config(None, report, may_be_empty=True), report, progress, **options)
    return added, said(report)


def fill(progress=lambda step: None):
    report = Report()
    return filling.fill(load_config(None, report), report, progress), said(report)


def said(report):
    return "\n".join(f"{message.severity} {message}" for message in report.messages)


def entries():
    report = Report()
    found = gather(load_config(None, report), report).entries
    assert not report.count("error") + report.count("warning"), said(report)
    return found


def records():
    return [entry.record for entry in entries()]


def requests_to(server, host):
    return [request for request in server.requests if request.path.startswith(f"/{host}/")]


def shortest_gap(requests):
    return round(min(later.time - earlier.time for earlier, later in pairwise(requests)), 3)


def interrupting_at(step):
    def progress(now):
        if now.startswith(step):
            raise KeyboardInterrupt

    return progress
