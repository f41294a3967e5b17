"""The first release, taken from the project's history, to run beside this one."""

import io
import shutil
import subprocess
import sys
import zipfile

from tests.conftest import ROOT

COMMIT = "210a31a"


def build_first_release(folder):
    """Its site, or None where the history is not at hand."""
    archive = subprocess.run(
        ["git", "archive", "--format=zip", COMMIT], cwd=ROOT, capture_output=True
    )
    if archive.returncode:
        return None
    zipfile.ZipFile(io.BytesIO(archive.stdout)).extractall(folder)
    for packages in ROOT.glob(".cache/npm-*"):  # spares a download, while the pins are the same
        shutil.copytree(packages, folder / ".cache" / packages.name)
    subprocess.run([sys.executable, folder / "build.py"], check=True, capture_output=True)
    return folder / "dist"
