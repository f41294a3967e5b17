"""What the command line draws: hints, SVG files and sheets for paper."""

import json
import re
import sys

import pytest

from minesweeper import Position, deal, draw, puzzle, read, write
from minesweeper.cli import main
from minesweeper.puzzle_board import RULES
from tests.engine import sat

POSITION = "4x2x1\nHHHH\n11HH\n"


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)

    def run(line, given=""):
        (tmp_path / "given").write_text(given, "utf-8")
        assert main(line.split()) == 0
        return capsys.readouterr().out

    return run


def test_a_pipe_gets_the_squares_that_the_words_refer_to(run):
    marks = "lit A: (0,1); lit B: (1,1); striped: (0,0) (1,0); safe: (2,0) (2,1)"
    assert marks in run("analyze given", POSITION)
    (step,) = json.loads(run("analyze given --json", POSITION))["hint"]["steps"]
    assert step["text"] == " ".join(frame["text"] for frame in step["frames"])
    assert {"kind": "number", "label": "A", "squares": [[0, 1]]} in step["frames"][0]["marks"]
    assert (step["skill"], step["clues"][0]["squares"]) == ("corner", [[0, 0], [1, 0], [1, 1]])


def test_a_terminal_gets_them_drawn(run, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    shown = re.sub(r"\x1b\[[\d;]*m", "", run("analyze given", POSITION))
    assert "0 /// ///   ✓   #\n       1 A:1 B:1   ✓   #" in shown


def test_a_puzzle_and_a_cut_position_are_analyzed(run):
    link = write(puzzle(RULES, size=(8, 8), grade=3, seed=1), "link")
    assert "lit A: row 0" in run("analyze given", link)
    step = json.loads(run("analyze given --json", link))["hint"]["steps"][0]
    assert {clue["kind"] for clue in step["clues"]} == {"line", "lighthouse"}
    assert step["frames"][0]["marks"][0]["clues"][0]["kind"] == "line"
    link = write(Position.from_numbers(2, 1, None, {(0, 0): 0}, cut={"left"}), "link")
    assert "cut: left" in run("analyze given", link)
    step = json.loads(run("analyze given --json", link))["hint"]["steps"][0]
    safe = step["frames"][0]["marks"][-1]
    assert (safe["squares"], safe["beyond"]) == ([[1, 0]], [[-1, 0]])


def test_svg_is_a_format(run, tmp_path):
    assert run("convert given --to svg", POSITION) == draw(read(POSITION))
    run("deal --level easy --seed 1 --count 2 -o board.svg")
    assert (tmp_path / "board-2.svg").read_text("utf-8") == draw(deal(level="easy", seed=2))


@pytest.mark.parametrize(
    ("rules", "size", "grade"),
    [((), 4, 1), ((), 6, 4), *(([rule], 6, 2) for rule in RULES), (RULES, 8, 3), (RULES, 7, 5)],
)
def test_a_sheet_can_be_solved_with_a_pencil(run, rules, size, grade):
    line = f"sheet --rules={','.join(rules)} --size {size}x{size} --grade {grade} --count 2"
    page = run(f"{line} --seed 1 -o -")
    tasks, answers = page.split('<section class="answers">')
    puzzles = [read(link) for link in re.findall(r'href="(.*?)"', page)]
    assert len(set(puzzles)) == tasks.count("<svg") == answers.count("<svg") == 2
    assert "*" not in "".join(re.findall(r"<desc>.*?\n(.*?)</desc>", tasks, re.DOTALL))
    for one, grid in zip(
        puzzles, re.findall(r"<desc>.*?\n(.*?)<", answers, re.DOTALL), strict=True
    ):
        sea = sat.sea_of(one)
        assert {*one.rules, "fog"} == {*rules, "fog"}
        assert all(clue.square in {None, *one.given} for clue in one.clues)
        found = sat.forced(sea, sat.in_view(one, one.given), safe=one.given)
        assert found == (sea - one.mines, one.mines)
        assert grid.count("*") == len(one.mines)


def test_a_sheet_says_how_to_make_it_again_and_links_to_a_site(run):
    address = '--share-url https://example.org/?a="<b>'
    page = run(f"sheet --count 7 --size 5x5 {address} -o -")
    assert page.count('href="https://example.org/?a=&quot;&lt;b&gt;#puzzle=') == 7
    assert re.findall('<section class="(.*?)"', page) == ["puzzles", "puzzles", "answers"]
    recipe = re.search("<footer>minesweeper (.*?)<", page)[1]
    assert run(f"{recipe} {address} -o -") == page


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("sheet --rules wind -o a.html", "'wind' is not one"),
        ("sheet --size 10x10 -o a.html", "from 4 to 9"),
        ("sheet --grade 6 -o a.html", "from 1 to 5"),
        ("sheet --share-url here -o a.html", "http"),
        ("sheet -o a.pdf", "HTML"),
        ("deal --count 2 --to svg", "holds one board"),
    ],
)
def test_a_mistake_writes_nothing(run, capsys, tmp_path, line, words):
    with pytest.raises(SystemExit, match="2"):
        run(line)
    assert words in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["given"]
