"""The first release, taken from the project's history, to run beside this one."""

import io
import shutil
import subprocess
import sys
import zipfile

from tests.conftest import ROOT

COMMIT = "210a31a"


def _archive():
    done = subprocess.run(["git", "archive", "--format=zip", COMMIT], cwd=ROOT, capture_output=True)
    return None if done.returncode else zipfile.ZipFile(io.BytesIO(done.stdout))


def first_release_package():
    """The text of each file in its Python package, by path within that."""
    archive = _archive()
    names = [name for name in archive.namelist() if name.endswith((".py", ".json"))]
    return {
        name.removeprefix("minesweeper/"): archive.read(name).decode()
        for name in names
        if name.startswith("minesweeper/")
    }


def build_first_release(folder):
    """Its site, or None where the history is not at hand."""
    if not (archive := _archive()):
        return None
    archive.extractall(folder)
    for packages in ROOT.glob(".cache/npm-*"):  # spares a download, while the pins are the same
        shutil.copytree(packages, folder / ".cache" / packages.name)
    subprocess.run([sys.executable, folder / "build.py"], check=True, capture_output=True)
    return folder / "dist"
