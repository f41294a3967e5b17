"""The package as a user installs it, away from the checkout."""

import os
import shutil
import subprocess
import sys
import venv

import pytest

from .project import copy_cache, copy_of_project, serving


def run(*command, **options):
    subprocess.run(command, check=True, capture_output=True, **options)


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_package_serves_the_game(source, site, tmp_path):
    project = copy_of_project(tmp_path / "project")
    if source == "wheel":
        run(sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", tmp_path, project)
        requirement = next(tmp_path.glob("*.whl"))
    else:
        author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
        for arguments in (["init"], ["add", "."], [*author, "commit", "-m", "Test"]):
            run("git", *arguments, cwd=project)
        requirement = f"git+{project.as_uri()}"
    venv.create(tmp_path / "venv")
    programs = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    run(sys.executable, "-m", "pip", "--python", programs / "python", "install", requirement)
    shutil.rmtree(project)
    assert list((tmp_path / "venv").rglob("minesweeper/py.typed"))

    cache = tmp_path / "cache"
    # One build that downloads and compiles is enough, and neither need compress again.
    copy_cache(cache / "sea-mines", "*-*" if source == "git" else "packed-*")
    environment = os.environ | {"XDG_CACHE_HOME": str(cache)}
    with serving([programs / "minesweeper", "serve"], cwd=tmp_path, env=environment) as fetch:
        # The same release, to the byte, as the one that the browser tests play.
        assert fetch("sw.js") == (site / "sw.js").read_bytes()
        assert fetch() == (cache / "sea-mines" / "site" / "index.html").read_bytes()
