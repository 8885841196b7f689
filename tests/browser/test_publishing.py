"""The steps of `init`'s workflows, run in clean checkouts against a host on loopback."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect

from commands.lookup.followed_services import FollowedServices
from commands.lookup.loopback import Clock, Server, serving
from made_up import prose
from output.offline_host import KEEP, Host
from papershelf.commands.init import init
from papershelf.support.diagnostics import Report
from support import files_of, find_tool, jsonl, papers_of, write

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the workflows run on Linux")

PATH = "/lab/papers/"


class Repository:
    """A project that `init` started, the repository that it is pushed to, and a runner for its workflow."""

    def __init__(self, folder, host, follow=()):
        self.folder, self.host, self.project, self.runs = folder, host, folder / "project", 0
        self.variables = os.environ | {
            "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
            "BASE_URL": host.origin + PATH.rstrip("/"),
            "GIT_CONFIG_GLOBAL": os.devnull,
        }
        init(self.project, "https://example.org/lab/papershelf", Report(), follow=follow)
        self.git("init", "--bare", "--initial-branch=main", folder / "origin")
        self.git("init", "--initial-branch=main")

    def git(self, *arguments):
        command = [find_tool("git"), "-c", "user.name=Test", "-c", "user.email=test@example.org", *arguments]
        return subprocess.run(
            command, cwd=self.project, env=self.variables, check=True, capture_output=True
        ).stdout

    def push(self, files):
        write(self.project, files)
        self.git("add", "--all")
        self.git("commit", "--message", "Edit")
        self.git("push", self.folder / "origin", "main")

    def run(self):
        """Gives the site that it deployed, and the ids of the steps that failed and let it go on."""
        self.runs += 1
        self.git("clone", self.folder / "origin", checkout := self.folder / f"run {self.runs}")
        steps = yaml.safe_load((checkout / ".github/workflows/pages.yml").read_bytes())["jobs"]["build"][
            "steps"
        ]
        failed = []
        for step in steps:
            if step.get("uses", "").startswith("actions/upload-pages-artifact"):
                site = self.host.sites[PATH] = checkout / step["with"]["path"]
            elif "run" in step and "if" not in step and step["name"] != "Install papershelf":
                command = ["bash", "-ec", step["run"]]
                done = subprocess.run(
                    command, cwd=checkout, env=self.variables, capture_output=True, text=True
                )
                assert done.returncode == 0 or step.get("continue-on-error"), done.stderr
                failed += [step["id"]] if done.returncode else []
        return site, failed


@pytest.fixture
def host(servers, tmp_path):
    return servers.enter_context(Host({PATH: tmp_path / "nothing yet"}))


def test_links_marks_and_the_offline_copy_follow_an_edit_and_a_hide(page, host, tmp_path):
    papers = [{"title": prose(n, 6), "authors": ["Ada Okafor"], "abstract": prose(n)} for n in range(1, 4)]
    papers[1]["title"] = "Quagga glazes crack in the cold"
    repository, root = Repository(tmp_path, host), host.origin + PATH
    (repository.project / "seeds/example.txt").unlink()
    repository.push({"seeds/papers.jsonl": jsonl(papers)})
    edited, hidden, _ = papers_of(repository.run()[0])

    page.goto(root + edited["url"])
    page.get_by_role("button", name="Save", exact=True).first.click()
    page.goto(root)
    page.locator(KEEP).click()
    expect(page.locator(KEEP)).to_have_attribute("data-state", "kept")

    papers[0]["title"] = f"Again: {papers[0]['title']}"
    repository.push(
        {"seeds/papers.jsonl": jsonl(papers), "curation.yaml": f"- {{id: '{hidden['id']}', hide: true}}"}
    )
    site, _ = repository.run()
    now = papers_of(site)[0]
    assert now["id"] != edited["id"] and not (site / hidden["url"]).exists()
    assert [route for route, content in files_of(site).items() if b"Quagga" in content] == []

    page.goto(root + edited["url"], wait_until="commit")
    page.wait_for_url(root + now["url"])
    page.goto(root)
    expect(page.locator(KEEP)).to_have_attribute("data-state", "kept")
    host.stop()
    page.goto(root + "saved.html")
    expect(page.locator(".card h3")).to_have_text([now["title"]])
    page.goto(root + edited["url"], wait_until="commit")
    page.wait_for_url(root + now["url"])
    stored = "async (url) => (await (await fetch(url).catch(() => new Response())).text())"
    assert "Quagga" not in page.evaluate(stored, root + hidden["url"])


def test_a_following_site_commits_its_news_and_outlasts_a_refusal(host, tmp_path):
    repository = Repository(tmp_path, host, follow=["https://www.zotero.org/groups/123456/lab"])
    repository.push({})
    with serving(Server(Clock())) as server:
        server.answer = services = FollowedServices()
        repository.variables["PAPERSHELF_SERVICES"] = server.url
        site, failed = repository.run()
        assert (len(papers_of(site)), failed) == (5, [])
        services.replies["api.zotero.org"] = [(403, "")]
        site, failed = repository.run()
        assert (len(papers_of(site)), failed) == (5, ["sync"])
    subjects = repository.git("--git-dir", tmp_path / "origin", "log", "--format=%s")
    assert subjects.splitlines() == [b"Sync the followed papers", b"Edit"]
