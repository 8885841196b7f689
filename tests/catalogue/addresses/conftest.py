import shutil
from dataclasses import dataclass

import pytest

import papershelf
from papershelf.catalogue.addresses import memory
from papershelf.config import load_config
from papershelf.gathering import gather
from papershelf.support.diagnostics import Location, Report
from papershelf.support.urls import MEMORY_ROUTE
from support import jsonl, write


@dataclass
class Deploy:
    entries: tuple
    report: Report
    content: bytes
    """The memory's file."""

    def at(self, any_id):
        """The paper that an address leads to."""
        [*found] = (entry for entry in self.entries if any_id in (entry.id, *entry.aliases))
        assert len(found) <= 1
        return found[0] if found else None

    def losses(self):
        return [warning for warning in self.said("warning") if warning.startswith(MEMORY_ROUTE)]

    def said(self, severity):
        return [str(message) for message in self.report.messages if message.severity == severity]


class Repository:
    """Each commit is read from a clean checkout, with nothing but what the last deploy published."""

    def __init__(self, folder):
        self.folder = folder
        self.published = None
        self.site = None
        self._builds = 0

    def deploy(self, records, curation="", config="", files=None):
        """Only as far as the papers' ids, which is quick. A deploy with an error publishes nothing."""
        checkout = self._checkout(
            records, {"curation.yaml": curation, "papershelf.yaml": config, **(files or {})}
        )
        report = Report()
        previous = self.published and memory.decode(self.published, Location("memory"))
        gathered = gather(load_config(checkout / "papershelf.yaml", report), report, previous)
        deploy = Deploy(gathered.entries, report, memory.encode(gathered.memory))
        if not report.count("error"):
            self.published = deploy.content
        return deploy

    def build(self, records, files=None, **settings):
        """The whole site. It gives the build's messages, and leaves the site's folder in `site`."""
        checkout = self._checkout(records, {"papershelf.yaml": "", **(files or {})})
        self._builds += 1
        output = self.folder / f"site {self._builds}"
        settings = {"previous": str(self.site)} | settings if self.site else settings
        built = papershelf.build(output=output, config=checkout / "papershelf.yaml", **settings)
        self.site = output
        return [str(message) for message in built.messages]

    def _checkout(self, records, files):
        checkout = self.folder / "checkout"
        shutil.rmtree(checkout, ignore_errors=True)
        write(checkout, {"seeds/papers.jsonl": jsonl(records), **files})
        return checkout


@pytest.fixture
def repository(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Repository(tmp_path)
