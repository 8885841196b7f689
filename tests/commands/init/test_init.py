import json
import os
import re
import subprocess
import sys

import pytest
import yaml

from commands.lookup.followed_services import ORCID_ID
from commands.lookup.loopback import Clock, Server, serving
from papershelf.commands.init import init
from papershelf.config import load, load_config
from papershelf.support.diagnostics import InputError, Report
from support import REPOSITORY, files_of, find_tool, papers_of, papershelf, write

URL = "https://example.org/lab/papershelf"
WORKFLOW = ".github/workflows/pages.yml"


def workflow(folder):
    return yaml.safe_load((folder / WORKFLOW).read_text("utf-8"))


def step(folder, name):
    return next(step for step in workflow(folder)["jobs"]["build"]["steps"] if step.get("name") == name)


def install_command(folder):
    return step(folder, "Install papershelf")["run"]


def installed_from(tmp_path, record):
    """Run init as a copy that pip installed with this direct_url.json."""
    info = "packages/papershelf-0.1.0.dist-info"
    write(tmp_path, {f"{info}/METADATA": "Name: papershelf\nVersion: 0.1.0\n"})
    if record is not None:
        write(tmp_path, {f"{info}/direct_url.json": json.dumps(record)})
    result = papershelf("init", "new", cwd=tmp_path, env={"PYTHONPATH": str(tmp_path / "packages")})
    return install_command(tmp_path / "new"), result.stderr


def test_a_new_catalogue_builds_at_once_with_no_warning(tmp_path):
    papershelf("init", "my catalogue", "--from", URL, cwd=tmp_path)
    folder = tmp_path / "my catalogue"
    assert papershelf("build", "--strict", cwd=folder).stderr == ""
    assert len(papers_of(folder / "site")) == 4


@pytest.mark.skipif(os.name == "nt", reason="the workflow runs on Linux")
@pytest.mark.parametrize("base_url", ["https://lab.example.org/papers", ""], ids=["push", "pull request"])
def test_the_workflows_own_build_command_works_and_annotates(tmp_path, base_url):
    """The published site is a server of ours, which answers 404 as before a first deploy."""
    init(tmp_path, URL, Report())
    write(tmp_path, {"seeds/more.jsonl": '{"title": "Kiln notes"}\n{broken\n'})
    script = f'papershelf() {{ "$PYTHON" -m papershelf "$@"; }}; {step(tmp_path, "Build")["run"]}'
    variables = os.environ | {"PYTHON": sys.executable, "BASE_URL": base_url, "GITHUB_ACTIONS": "true"}
    with serving(Server(Clock())) as server:
        variables["PAPERSHELF_SERVICES"] = server.url
        done = subprocess.run(
            ["bash", "-ec", script], cwd=tmp_path, env=variables, capture_output=True, text=True
        )
    assert done.returncode == 0, done.stderr
    assert {request.path.rpartition("/")[0] for request in server.requests} == (
        {"/lab.example.org/papers"} if base_url else set()
    )
    assert "::warning file=seeds/more.jsonl,line=2::" in done.stdout
    assert ('rel="canonical"' in (tmp_path / "site/index.html").read_text("utf-8")) == bool(base_url)


def test_every_setting_is_in_the_config_and_loads_once_uncommented(tmp_path):
    init(tmp_path, URL, Report())
    config = tmp_path / "papershelf.yaml"
    text = re.sub(r"(?m)^# ", "", config.read_text("utf-8").partition("\n\n")[2])
    named = ["conference.bib", "curation.yaml", "vocabulary.yaml", "logo.svg", "extra.css"]
    write(tmp_path, dict.fromkeys([*named, "pages/x", "static/x", "templates/x"], "") | {config.name: text})
    assert load_config(config, report := Report(), may_be_empty=True).accent == "#1f5fa8"
    assert report.messages == []
    assert yaml.safe_load(text).keys() == {"fields", *load._parsers(tmp_path), *load._list_parsers(())}


def test_all_workflows_pass_actionlint(tmp_path):
    actionlint = find_tool("actionlint")
    init(tmp_path / "given", URL, Report())
    init(tmp_path / "following", URL, Report(), follow=[ORCID_ID])
    installed_from(tmp_path, None)
    files = [*tmp_path.glob(f"*/{WORKFLOW}"), *REPOSITORY.glob(".github/*/*.yml")]
    done = subprocess.run([actionlint, *files], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


@pytest.mark.parametrize("whose", ["new", "ours"])
def test_only_deploying_may_write_and_a_pull_request_never_deploys(tmp_path, whose):
    init(tmp_path, URL, Report())
    found = workflow(tmp_path if whose == "new" else REPOSITORY)
    build, deploy = found["jobs"]["build"], found["jobs"]["deploy"]
    assert found["permissions"] == {}
    assert build["permissions"] == {"contents": "read", "pages": "read"}
    assert deploy["permissions"] == {"pages": "write", "id-token": "write"}
    assert step(tmp_path if whose == "new" else REPOSITORY, "Build")["run"].endswith('--previous "$BASE_URL"')
    on_pages = [step for step in build["steps"] if "-pages" in step.get("uses", "")]
    assert [part["if"] for part in (deploy, *on_pages)] == ["github.event_name != 'pull_request'"] * 3


@pytest.mark.skipif(os.name == "nt", reason="the workflow runs on Linux")
@pytest.mark.parametrize(("setting", "extra"), [("", ""), ("citation_style: apa\n", "[styles]")])
def test_the_workflow_installs_the_extra_once_the_config_needs_it(tmp_path, setting, extra):
    init(tmp_path, URL, Report())
    with (tmp_path / "papershelf.yaml").open("a") as config:
        config.write(setting)
    script = f'python() {{ echo "$4"; }}; {install_command(tmp_path)}'
    done = subprocess.run(["bash", "-ec", script], cwd=tmp_path, capture_output=True, text=True, check=True)
    assert done.stdout == f"papershelf{extra} @ git+{URL}\n"


def test_following_starts_a_labs_page_whose_one_job_syncs_each_week(tmp_path):
    init(
        tmp_path, URL, Report(), follow=[ORCID_ID, "https://www.zotero.org/groups/1/lab/collections/ABCD2345"]
    )
    config = load_config(tmp_path / "papershelf.yaml", Report(), may_be_empty=True)
    assert list(map(str, config.follow)) == [f"orcid {ORCID_ID}", "zotero groups/1 ABCD2345"]
    assert (config.group, config.sources) == ("year", ())
    found = workflow(tmp_path)
    assert "schedule" in found[True] and list(found["jobs"]) == ["build"]  # YAML reads "on" as true.
    with pytest.raises(InputError, match="run `papershelf sync`"):
        load_config(tmp_path / "papershelf.yaml", Report())

    (tmp_path / WORKFLOW).unlink()
    init(tmp_path, URL, Report())
    assert workflow(tmp_path) == found


def test_nothing_is_overwritten(tmp_path):
    theirs = {"papershelf.yaml": b"title: Mine", ".gitignore": b"*.pdf", WORKFLOW: b"mine"}
    write(tmp_path, theirs)
    assert init(tmp_path, URL, report := Report()) == []
    assert files_of(tmp_path) == theirs
    assert len(report.messages) == 3


@pytest.mark.parametrize("theirs", ["seeds/lab.bib", "papershelf.yml"])
def test_an_existing_catalogue_gets_the_workflow_but_no_made_up_papers(tmp_path, theirs):
    write(tmp_path, {theirs: ""})
    names = {path.name for path in init(tmp_path, URL, Report())}
    assert "pages.yml" in names and "example.txt" not in names
    assert ("papershelf.yaml" in names) == (theirs != "papershelf.yml")


@pytest.mark.parametrize("folder", ["file", "file/below"])
def test_a_file_in_the_folders_place_gets_a_message(tmp_path, folder):
    write(tmp_path, {"file": "mine"})
    assert "choose another folder" in papershelf("init", folder, "--from", URL, cwd=tmp_path, expect=1).stderr


@pytest.mark.parametrize(
    ("given", "written", "warning"),
    [
        (URL, f"git+{URL}", ""),
        (f"papershelf @ git+{URL}.git@v1", f"git+{URL}.git@v1", ""),
        ("git@github.com:lab/papershelf.git", "git+https://github.com/lab/papershelf.git", ""),
        (f"{URL}-1-py3-none-any.whl", f"{URL}-1-py3-none-any.whl", ""),
        ("git@example.org:lab/papershelf", "git+ssh://git@example.org/lab/papershelf", "no key"),
        ("https://me:secret@example.org/lab/papershelf", f"git+{URL}", "credentials"),
        (f"{URL}.zip?token=secret", f"{URL}.zip", "credentials"),
        ("git+file:///srv/papershelf", "git+file:///srv/papershelf", "cannot reach"),
        (URL + '"$(a)`b` ${{ c }}', f"git+{URL}%22%24%28a%29%60b%60%20%24%7B%7B%20c%20%7D%7D", ""),
    ],
)
def test_a_given_url_is_written_as_pip_takes_it(tmp_path, given, written, warning):
    init(tmp_path, given, report := Report())
    assert install_command(tmp_path).endswith(f'python -m pip install "papershelf$extra @ {written}"\n')
    assert [warning in message.text for message in report.messages] == [True] * bool(warning)


@pytest.mark.parametrize(
    "given", ["papershelf", "papershelf==1", "", "../papershelf", "https://", "http://["]
)
def test_what_is_no_url_is_refused_before_anything_is_written(tmp_path, given):
    with pytest.raises(InputError, match="--from: this is not a git URL"):
        init(tmp_path, given, Report())
    assert files_of(tmp_path) == {}


def test_the_workflow_installs_the_very_commit_that_is_installed(tmp_path):
    record = {"url": URL, "vcs_info": {"vcs": "git", "requested_revision": "main", "commit_id": "abc123"}}
    command, messages = installed_from(tmp_path, record)
    assert command.endswith(f' @ git+{URL}@abc123"\n') and messages == ""


def test_a_clone_gives_its_origin_at_the_last_pushed_commit(tmp_path):
    def git(*arguments):
        identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
        command = [find_tool("git"), *identity, *arguments]
        return subprocess.run(
            command, cwd=tmp_path, check=True, capture_output=True, text=True
        ).stdout.strip()

    git("init")
    git("remote", "add", "origin", URL)
    git("commit", "--allow-empty", "-m", "Pushed")
    git("update-ref", "refs/remotes/origin/main", pushed := git("rev-parse", "HEAD"))
    git("commit", "--allow-empty", "-m", "Not pushed")
    command, _ = installed_from(tmp_path, {"url": tmp_path.as_uri(), "dir_info": {"editable": True}})
    assert command.endswith(f'git+{URL}@{pushed}"\n')


@pytest.mark.parametrize(
    "record",
    [None, [], {"url": "file:///gone", "dir_info": {}}, {"url": "file:///p.whl", "archive_info": {}}],
)
def test_with_no_known_origin_the_workflow_stops_and_never_installs_by_name(tmp_path, record):
    command, messages = installed_from(tmp_path, record)
    assert "papershelf init --from URL" in messages
    assert [line.split()[0] for line in command.splitlines() if not line.startswith("#")] == ["echo", "exit"]
