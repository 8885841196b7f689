"""The same promises, through the real command."""

import os
import shutil
import signal
import subprocess
import sys
import time
import zipfile

import pytest

from output.publishing import left_overs
from support import SEEDS, files_of, papershelf, write

posix_only = pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals and a shell script")
EDIT = {"seeds/more.txt": "We propose Ember, a controller for wood-fired kilns that learns its own schedule."}


@pytest.fixture
def project(seed_site, tmp_path):
    shutil.copytree(SEEDS, tmp_path / "seeds")
    shutil.copytree(seed_site, tmp_path / "site")
    write(tmp_path, EDIT | {"site/CNAME": "example.org"})
    return tmp_path


@posix_only
@pytest.mark.parametrize(
    ("said", "shown"),
    [
        ("", "Pagefind stopped with code 3"),
        ("thread panicked: Os { code: 28, kind: StorageFull }", "site: cannot be written: no space left"),
    ],
)
def test_a_failing_pagefind_leaves_the_old_site(project, said, shown):
    before = files_of(project / "site")
    package = "def get_executable(): return __path__[0] + '/pagefind'"
    write(
        project / "broken/pagefind_bin",
        {"__init__.py": package, "pagefind": f"#!/bin/sh\necho '{said}'\nexit 3"},
    )
    (project / "broken/pagefind_bin/pagefind").chmod(0o755)
    result = papershelf("build", cwd=project, expect=1, env={"PYTHONPATH": str(project / "broken")})
    assert shown in result.stderr and "panicked" not in result.stderr
    assert files_of(project / "site") == before
    assert left_overs(project / "site") == []


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGKILL"])
def test_a_build_stopped_while_it_writes_pages_leaves_the_old_site(project, name):
    before = files_of(project / "site")
    # It never ends, so the signal always arrives in time.
    endless = "{% if page.kind == 'home' %}{% for _ in range(10**12) %}{% endfor %}{% endif %}"
    write(project, {"papershelf.yaml": "templates: theme", "theme/index.html": endless})
    signal.signal(signal.SIGINT, signal.default_int_handler)
    command = [sys.executable, "-m", "papershelf", "build"]
    with subprocess.Popen(command, cwd=project, stderr=subprocess.PIPE, start_new_session=True) as build:
        while build.poll() is None and not list(project.glob(".papershelf-cache/site/build-*/new")):
            time.sleep(0.02)
        os.killpg(build.pid, getattr(signal, name))
        assert b"Traceback" not in build.communicate()[1]
    assert build.returncode != 0
    assert files_of(project / "site") == before
    assert bool(left_overs(project / "site")) == (name == "SIGKILL")

    (project / "papershelf.yaml").unlink()
    assert "77 papers" in papershelf("build", cwd=project).stdout
    assert (project / "site/CNAME").exists()
    assert left_overs(project / "site") == []


def test_a_broken_link_in_a_template_stops_the_build(project):
    link = (
        '{% extends "papershelf/404.html" %}{% block main %}<a href="{{ root }}gone.html"></a>{% endblock %}'
    )
    write(project, {"papershelf.yaml": "templates: theme", "theme/404.html": link})
    result = papershelf("build", "--base-url", "https://example.org/reading", cwd=project, expect=1)
    assert 'site/404.html: the link to "/reading/gone.html" is broken' in result.stderr


def test_the_same_input_gives_the_same_site_and_archive(tmp_path):
    for seed in "12":
        shutil.copytree(SEEDS, tmp_path / seed / "seeds")
        papershelf("build", "--zip", cwd=tmp_path / seed, env={"PYTHONHASHSEED": seed})
    assert files_of(tmp_path / "1/site") == files_of(tmp_path / "2/site")
    assert (tmp_path / "1/site.zip").read_bytes() == (tmp_path / "2/site.zip").read_bytes()
    with zipfile.ZipFile(tmp_path / "1/site.zip") as packed:
        assert packed.read("site/index.html") == (tmp_path / "1/site/index.html").read_bytes()
