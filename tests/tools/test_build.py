import html
import os
import re
import socket
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

from minesweeper.site.page import index_html
from minesweeper.site.tools import install_packages
from tests.conftest import ROOT, build_site

from .project import copy_cache, copy_of_project, serving


def build_py(*arguments, root=ROOT, **environment):
    # -S hides installed packages: build.py must need only the standard library.
    command = [sys.executable, "-S", root / "build.py", *map(str, arguments)]
    environment = os.environ | {"PYTHONIOENCODING": "utf-8"} | environment
    return subprocess.run(command, capture_output=True, encoding="utf-8", env=environment)


def assert_one_line_error(done, words):
    assert done.returncode == 2
    assert re.fullmatch(rf"build.py: .*{words}.*\n", done.stderr), done.stderr


def files_in(folder):
    return {
        path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def test_serve_shows_the_built_site(site, tmp_path):
    with serving([sys.executable, "-S", ROOT / "build.py", "--serve", "--out", tmp_path]) as fetch:
        assert fetch() == (site / "index.html").read_bytes()


def test_the_folder_and_its_name_make_no_difference(site, tmp_path):
    root = copy_of_project(tmp_path / "minesweeper-main (1) #2 100% %41 [a] & l'été 海")
    copy_cache(root / ".cache", "packed-*")  # compressing is slow, and no other program does it
    done = build_py(root=root)
    assert (done.returncode, done.stderr) == (0, "")
    assert files_in(root / "dist") == files_in(site)


def test_the_cache_may_be_a_relative_path(monkeypatch):
    modules = install_packages(ROOT / ".cache")
    monkeypatch.chdir(ROOT)
    assert install_packages(Path(".cache")) == modules  # Node runs in another folder


def test_the_site_is_self_contained(site):
    page = (site / "index.html").read_text(encoding="utf-8")
    assert "default-src 'none'" in page
    assert "'unsafe-inline'" not in page
    assert not re.search(r'(?:src|href)="(?:/|\w+:)', page)
    assert not [path for path in files_in(site) if path.suffix in (".mjs", ".py")]
    notices = next(site.glob("assets/licences-*")).read_text(encoding="utf-8")
    assert "Mozilla Public License Version 2.0" in notices
    assert "PYTHON SOFTWARE FOUNDATION LICENSE" in notices
    assert all(
        name in notices for name in ["stackframe", "error-stack-parser", "MiniLZ4", "xz-decompress"]
    )
    for name in ("trim.py", "stand_ins.py"):
        assert (ROOT / "minesweeper/site" / name).read_text("utf-8") in notices


def test_a_zip_and_one_file_are_written_instead_of_the_folder(site, one_file, tmp_path):
    root = copy_of_project(tmp_path / "project")
    copy_cache(root / ".cache")
    paths = [tmp_path / "new folder" / "game.zip", tmp_path / "game.html"]
    done = build_py("--zip", paths[0], "--single-file", paths[1], root=root)
    assert (done.returncode, (root / "dist").exists()) == (0, False)
    assert all(str(path) in done.stdout for path in paths)
    with ZipFile(paths[0]) as archive:
        zipped = {Path(name): archive.read(name) for name in archive.namelist()}
    assert zipped == {path: data for path, data in files_in(site).items() if path.name[0] != "."}
    assert paths[1].read_bytes() == one_file.read_bytes()


def test_out_removes_only_what_an_earlier_build_wrote(tmp_path):
    theirs = [tmp_path / "CNAME", tmp_path / "assets" / "logo.png"]
    for path in theirs:
        path.parent.mkdir(exist_ok=True)
        path.write_text("theirs", encoding="utf-8")
    stale = build_site(tmp_path) / "assets" / "stale.js"
    stale.touch()
    ledger = tmp_path / ".sea-mines-files.json"
    ledger.write_bytes(ledger.read_bytes().replace(b"[", b'["assets/stale.js",'))
    build_site(tmp_path)
    assert not stale.exists()
    assert [path.read_text(encoding="utf-8") for path in theirs] == ["theirs"] * 2


def test_out_never_overwrites_another_site(tmp_path):
    (tmp_path / "index.html").write_text("theirs", encoding="utf-8")
    assert_one_line_error(build_py("--out", tmp_path), "not from Sea Mines")
    assert [path.read_text(encoding="utf-8") for path in tmp_path.iterdir()] == ["theirs"]


def test_one_file_may_not_take_the_site_s_place(tmp_path):
    done = build_py("--out", tmp_path, "--single-file", tmp_path / "index.html")
    assert_one_line_error(done, "the site's own files")


def test_a_busy_port_gets_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert_one_line_error(
            build_py("--serve", "--port", taken.getsockname()[1]), "in use.*--port"
        )


def test_a_missing_node_gets_one_line(tmp_path):
    assert_one_line_error(build_py("--out", tmp_path, PATH=str(tmp_path)), "Install Node.js")


def test_a_failed_download_gets_one_line(tmp_path):
    offline = {"npm_config_offline": "true", "npm_config_cache": str(tmp_path / "empty")}
    done = build_py(root=copy_of_project(tmp_path), **offline)
    assert_one_line_error(done, "could not download.*connection")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--more-games", "javascript:alert(1)"], "http"),
        (["--port", "99999"], "0 to 65535"),
        (["--share-url", "example.org/mines"], "http"),
        (["--share-url", "https://example.org/#a"], "no #"),
        (["--zip", ROOT], "not the folder"),
        (["--single-file", ""], "not the folder"),
        (["--zip", "a", "--single-file", "./a"], "a path each"),
    ],
)
def test_a_bad_option_gets_one_line(arguments, words):
    assert_one_line_error(build_py(*arguments), words)


@pytest.mark.parametrize(
    "address", ["https://a.test/m", "https://a.test/m/", "https://a.test/m/index.html?x=1&y"]
)
def test_chats_are_given_a_title_a_sentence_and_a_picture_at_the_share_address(address):
    release = {"shareUrl": address}
    text = index_html(release, allowed="", head="", picture="assets/a.png").decode()
    tags = dict(re.findall(r'<meta property="og:(\w+)" content="(.*?)">', text))
    assert (tags["title"], tags["image"]) == ("Sea Mines", "https://a.test/m/assets/a.png")
    assert (html.unescape(tags["url"]), "guess" in tags["description"]) == (address, True)
