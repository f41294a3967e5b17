"""`analyze` on several files, and the count for a position that lacks one."""

import json
import sys

import pytest

from minesweeper.cli import main
from tests.engine.recordings import FILES, NAME, evf


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "old").mkdir()
    files = {"a.avf": FILES["avf"], "b.avf": FILES["avf"][:90], "old/c.rmv": FILES["rmv 1"]}
    for name, data in (files | {".hidden": b"\1", "d.txt": b"???\n1??"}).items():
        (tmp_path / name).write_bytes(data)


@pytest.mark.usefixtures("folder")
def test_a_folder_gives_a_table_and_goes_on_past_bad_files(capsys):
    with pytest.raises(SystemExit) as ended:
        main(["analyze", ".", "missing"])
    out, err = capsys.readouterr()
    assert ended.value.code == 2
    assert [line.split()[0] for line in out.splitlines()] == ["file", "a.avf", "d.txt", "old/c.rmv"]
    assert " replay 8x8 10 lost 2.500 4 0.80 4 50% " in " ".join(out.split())
    assert out.endswith(NAME + "\n")
    assert [line.split(": ")[1] for line in err.splitlines()] == ["b.avf", "missing"]


@pytest.mark.usefixtures("folder")
def test_json_has_a_line_for_each_file(capsys):
    assert main(["analyze", "a.avf", "d.txt", "--json", "--mines", "2"]) == 0
    found = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [(facts["file"], facts["mines"]) for facts in found] == [("a.avf", 10), ("d.txt", 2)]


@pytest.mark.usefixtures("folder")
def test_convert_takes_the_count(capsys):
    assert main(["convert", "d.txt", "--to", "mine", "--mines", "2"]) == 0
    assert capsys.readouterr().out == "3x2x2\nHHH\n1HH\n"


def test_a_mode_shows_in_the_report_the_table_and_json(tmp_path, capsys):
    (path := tmp_path / "a.evf").write_bytes(evf(4, mode=2))
    for more, words in [([], "cheat mode"), ([path], " cheat "), (["--json"], '"mode": "cheat"')]:
        main(["analyze", str(path), *map(str, more)])
        assert words in capsys.readouterr().out


ODD = ":smile:  [bold]é\x1b[2J\x9b\n\u202e"
SHOWN = r":smile:  [bold]é\x1b[2J\x9b\n\u202e"


@pytest.mark.skipif(sys.platform == "win32", reason="no file can have such a name")
@pytest.mark.usefixtures("folder")
@pytest.mark.parametrize(
    "arguments",
    [
        ["analyze", ODD],
        ["analyze", "a.avf", ODD],
        ["convert", "a.avf", "--to", "grid", "-o", f"{ODD}/a"],
        ["deal", ODD],
        ["deal", "--size", ODD],
        ["bench", "--player", f"{ODD}.py:choose"],
    ],
)
def test_an_error_shows_the_user_s_text_as_text(arguments, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(arguments)
    error = capsys.readouterr().err
    assert SHOWN in error
    assert error.removesuffix("\n").isprintable()


@pytest.mark.skipif(sys.platform == "win32", reason="no file can have such a name")
def test_a_report_shows_paths_and_names_as_text(tmp_path, capsys):
    (tmp_path / ODD).write_bytes(FILES["avf"].replace(NAME.encode(), b":smile: [b]\x1b[2J"))
    for path, words in [(tmp_path, SHOWN), (tmp_path / ODD, "player: ")]:
        main(["analyze", str(path)])
        out = capsys.readouterr().out
        assert words in out
        assert ":smile: [b]\ufffd[2J\n" in out
