"""Copies of the project to build, and a way to fetch what one serves."""

import shutil
import subprocess
from contextlib import contextmanager
from urllib.request import ProxyHandler, build_opener

from tests.conftest import ROOT


def copy_of_project(folder):
    unwanted = shutil.ignore_patterns("node_modules", "__pycache__")
    for name in ("minesweeper", "web"):
        shutil.copytree(ROOT / name, folder / name, ignore=unwanted)
    for name in ("build.py", "pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    return folder


def copy_cache(folder, parts="*-*"):
    """Spare a build what this checkout's own has made already."""
    for part in ROOT.glob(f".cache/{parts}"):
        shutil.copytree(part, folder / part.name)


@contextmanager
def serving(command, **options):
    """Run a command that serves the game, and give a way to fetch from it."""
    command = [*command, "--port", "0", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", **options) as server:
        try:
            address = next(line.split()[2] for line in server.stdout if line.startswith("Play at"))
            yield lambda path="": build_opener(ProxyHandler({})).open(address + path).read()
        finally:
            server.terminate()
