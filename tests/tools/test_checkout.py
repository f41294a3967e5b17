"""A clone on Windows, where Git turns line endings into CRLF unless it is told not to."""

import shutil
import subprocess

from tests.conftest import ROOT

FILES = {
    "web/page/main.js": b"one\ntwo\n",
    ".ci/run": b"#!/bin/sh\ntrue\n",
    "web/art/icon.png": b"\x89PNG\r\n\x1a\n",
    "tests/board.mbf": b"\r\n\x00\x01\n\x02",
    "tests/released/v1/unix.txt": b"one\ntwo\n",
    "tests/released/v1/windows.txt": b"one\r\ntwo\r\n",
}


def test_autocrlf_changes_no_byte(tmp_path):
    shutil.copy(ROOT / ".gitattributes", tmp_path)
    for name, content in FILES.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content)
    for command in ("init", "add .", "checkout-index --all --prefix=clone/"):
        git = ["git", "-c", "core.autocrlf=true", *command.split()]
        subprocess.run(git, cwd=tmp_path, check=True, capture_output=True)
    assert {name: (tmp_path / "clone" / name).read_bytes() for name in FILES} == FILES
