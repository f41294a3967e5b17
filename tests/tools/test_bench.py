import json
import os
import subprocess
import sys

import pytest

from minesweeper import Game, best_guess, deal, read
from minesweeper.cli import main
from minesweeper.cli.intervals import paired_interval, wilson_interval
from minesweeper.cli.match import Match
from minesweeper.levels import Size

PLAYERS = """
import asyncio, os, random, signal, time
from minesweeper import best_guess, deal, odds

def is_start(position, seed):
    return position == deal(9, 9, 10, no_guess=False, seed=seed).position_after([(4, 4)])

def chatty(position):
    print("thinking")
    os.write(1, b"thinking in C")
    return random.choice([*odds(position)])

def raises(position):
    raise KeyError("two\\nlines")

def misuses_the_library(position):
    return odds(None)

def is_cancelled(position):
    raise asyncio.CancelledError

def gives_a_set(position):
    return {0, 8}

def repeats(position):
    return 4, 4

def passes(position):
    return None

def dies(position):
    return os._exit(1) if is_start(position, 30) else best_guess(position).square

def raises_then_hangs(position):
    return 1 / 0 if is_start(position, 7) else time.sleep(100)

def hangs_until_interrupted(position):
    if is_start(position, 7):
        time.sleep(0.2)
        os.kill(os.getppid(), signal.SIGINT)
    time.sleep(100)
"""


@pytest.fixture
def bench(tmp_path):
    (tmp_path / "bots.py").write_text(PLAYERS, "utf-8")

    def run(*arguments, spawn=False):
        # Like the installed command, this does not put the current folder on the path itself.
        start = f"import sys; sys.path[:] = {sys.path}; from minesweeper.cli import main"
        # Tests that are run in the background inherit an ignored Ctrl+C.
        start += "; import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
        start += "; import multiprocessing; multiprocessing.set_start_method('spawn')" * spawn
        start += "; sys.exit(main())"
        command = [sys.executable, "-c", start, "bench", "--level", "easy", *arguments]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=60)

    return run


def test_it_plays_the_boards_that_deal_gives(bench):
    facts = json.loads(bench("--games", "30", "--seed", "5", "--first", "0,0", "--json").stdout)
    wins = moves = 0
    for seed in range(5, 35):
        game = Game.on(deal(9, 9, 10, (0, 0), no_guess=False, seed=seed))
        game.open((0, 0))
        while game.result == "unfinished":
            game.open(best_guess(game.position()).square)
            moves += 1
        wins += game.result == "won"
    assert (facts["games"], facts["wins"], facts["moves"]) == (30, wins, moves)
    assert facts["interval"][0] < facts["win_rate"] == wins / 30 <= facts["interval"][1]
    assert facts["ms_per_move"] > 0


def test_best_guess_itself_is_a_player(bench):
    named = bench("--games", "5", "--player", "minesweeper:best_guess").stdout
    assert named.splitlines()[1] == bench("--games", "5").stdout.splitlines()[1]


def test_a_player_that_prints_and_draws_at_random_gives_a_clean_and_repeatable_report(bench):
    first, second = (bench("--games", "20", "--player", "bots:chatty").stdout for _ in range(2))
    assert first.splitlines()[:2] == second.splitlines()[:2]
    assert "95% interval" in first
    assert "thinking" not in first


@pytest.mark.parametrize(
    ("player", "words"),
    [
        ("bots:raises", "Seed 7, move 1: the player raised KeyError"),
        ("bots:misuses_the_library", "NoneType. (bots.py, line 17)"),
        ("bots:is_cancelled", "Seed 7, move 1: the player raised CancelledError"),
        ("bots:gives_a_set", "Seed 7, move 1: the player gave {0, 8}"),
        ("./bots.py:passes", "Seed 7, move 1: the player gave None"),
        ("bots:repeats", "Seed 7, move 1: the player named (4, 4), which is already open"),
        ("bots:passes", "Seed 7, move 1: the player gave None"),
        ("bots:raises_then_hangs", "Seed 7, move 1: the player raised ZeroDivisionError"),
        ("d/random.py:choice", "cannot be loaded: FileNotFoundError"),
        ("bots:missing", "cannot be loaded: AttributeError"),
    ],
)
def test_a_faulty_player_is_reported_in_one_line(bench, player, words):
    done = bench("--player", player, "--seed", "7", "--games", "50")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert words in done.stderr


OWN_FILE = """
import os, random, helper
from dataclasses import dataclass
os.chdir(os.path.dirname(__file__))

@dataclass
class Pick:
    square: "tuple"

def choose(position):
    return Pick(random.choice(helper.closed(position))).square
"""


@pytest.mark.parametrize(
    ("name", "spawn"),
    [("random.py", False), ("random.py", True), ("my.bot.py", True), ("colorsys", False)],
)
def test_a_path_loads_that_very_file_and_hides_no_module(bench, tmp_path, name, spawn):
    (folder := tmp_path / "d").mkdir()
    (folder / f"{name.removesuffix('.py')}.py").write_text(OWN_FILE, "utf-8")
    helper = "from colorsys import rgb_to_hsv\nfrom minesweeper import odds\n"
    (folder / "helper.py").write_text(helper + "closed = lambda at: [*odds(at)]", "utf-8")
    done = bench("--player", f"d/{name}:choose", "--games", "2", spawn=spawn)
    assert (done.returncode, done.stderr) == (0, "")


def test_a_player_that_ends_its_process_is_reported_with_the_games_under_way(bench):
    done = bench("--player", "bots:dies")
    seeds, words = done.stderr.removeprefix("minesweeper: Seed ").split(": ")
    assert (done.returncode, words) == (2, "the player ended its process.\n")
    assert "30" in seeds.split(" or ")
    assert len(seeds.split(" or ")) <= os.cpu_count()


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_an_interruption_names_the_game_that_hangs(bench):
    done = bench("--player", "bots:hangs_until_interrupted", "--seed", "7")
    assert (done.returncode, done.stderr) == (130, "Stopped while waiting for seed 7.\n")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--player bots", "MODULE:FUNCTION"),
        ("--size 5x5", "go together"),
        ("--first 16,0", "outside"),
        ("--size 3x3 --mines 9 --classic-start", "0 to 8 mines"),
    ],
)
def test_a_mistake_names_its_cause(arguments, words, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["bench", *arguments.split()])
    assert words in capsys.readouterr().err


def test_a_classic_start_keeps_only_the_first_square_safe():
    match = Match(None, Size(3, 3, 2), (1, 1), classic_start=True)
    mined = set().union(*(match.board(seed).mines for seed in range(40)))
    assert len(mined) == 8
    assert (1, 1) not in mined


def test_the_interval_is_wilsons():
    assert wilson_interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson_interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


def test_players_meet_the_same_boards_and_their_losses_are_kept(bench, tmp_path):
    players = "--player", "bots:chatty", "--player", "minesweeper:best_guess"
    facts = json.loads(bench(*players, "--games", "12", "--lost", "lost", "--json").stdout)
    lost = [{path.name for path in (tmp_path / f"lost/player-{n}").iterdir()} for n in (1, 2)]
    assert [player["wins"] for player in facts["players"]] == [12 - len(own) for own in lost]
    (paired,) = facts["differences"]
    assert (paired["gained"], paired["lost"]) == (len(lost[0] - lost[1]), len(lost[1] - lost[0]))
    assert 0 < paired["interval"][0] < paired["difference"] <= paired["interval"][1]
    replay = read(tmp_path / "lost/player-1/seed-1.rawvf")
    assert (replay.result, replay.player) == ("lost", "bots:chatty")
    assert replay.board.mines == deal(9, 9, 10, no_guess=False, seed=1).mines


def test_two_versions_of_a_bot_keep_their_own_helpers(bench, tmp_path):
    for version, answer in ("old", "best_guess"), ("new", "lambda position: None"):
        (folder := tmp_path / version).mkdir()
        (folder / "bot.py").write_text("from helper import play", "utf-8")
        (folder / "helper.py").write_text(f"from minesweeper import *\nplay = {answer}", "utf-8")
    done = bench("--player", "old/bot.py:play", "--player", "new/bot.py:play", "--games", "2")
    assert "new/bot.py:play: Seed 1, move 1: the player gave None" in done.stderr


def test_a_player_is_no_better_than_itself(bench):
    report = bench(*["--player", "minesweeper:best_guess"] * 2, "--games", "4").stdout
    assert "+0.0 points" in report
    assert "no clear difference" in report


def test_the_paired_interval():
    assert paired_interval(15, 5, 100) == pytest.approx((0.0100, 0.1861), abs=1e-4)
    assert paired_interval(1, 0, 1)[1] == 1
