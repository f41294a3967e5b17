import csv
import sys
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minesweeper import Board, FormatError, Position, Replay, read, write
from minesweeper.cli.report import report
from minesweeper.formats import FORMATS, MAX_BYTES, link, read_file
from minesweeper.formats.source import Text
from tests.benchmarks.refusals import WRONG_TEXTS, long_replay
from tests.conftest import SAMPLES, needs_samples

from .brute_force import clears
from .pictures import board_from
from .solvers import safe_for_ms_toollib
from .strategies import boards, positions, replays

BOARD = board_from("..*..* ...... *..... ....*. ......", first=(1, 4))
BOARD_FORMATS = [name for name in FORMATS if name not in ("rawvf", "svg")]


def rawvf(events, header=""):
    """A replay on BOARD. Each event is a code and a square, a tenth of a second after the last."""
    lines = [
        f"{number / 10:.3f} {code} ({16 * x + 3} {16 * y + 3})"
        for number, (code, (x, y)) in enumerate(events)
    ]
    rows = write(BOARD, "grid").replace(".", "0")
    return f"Width: 6\nHeight: 5\n{header}Board:\n{rows}Events:\n" + "\n".join(lines)


def clicks(*pairs):
    return [(button + edge, square) for button, square in pairs for edge in "cr"]


TEXTS = {name: write(BOARD, name) for name in BOARD_FORMATS if name != "mbf"} | {
    "position": write(BOARD.position_after([(1, 4)]), "mine"),
    "rawvf": rawvf(clicks(("l", (1, 4)), ("r", (0, 2)), ("l", (2, 0)))),
}


@pytest.mark.parametrize("format", BOARD_FORMATS)
@given(board=boards(longest=20))
def test_boards_round_trip(format, board):
    again = read(write(board, format))
    assert (again.size, again.mines) == (board.size, board.mines)
    assert again.first == (board.first if format in ("tatham", "link") else None)


@pytest.mark.parametrize("format", BOARD_FORMATS)
def test_the_largest_board_round_trips(format):
    board = Board(255, 254, [(x, (x * 7) % 254) for x in range(255)])
    assert read(write(board, format)) == board


@given(positions(longest=8))
def test_positions_round_trip(position):
    assert read(write(position, "mine")) == read(write(position, "link")) == position


@given(replays())
def test_replays_round_trip_without_our_house_rules(replay):
    again = read(write(replay, "rawvf"))
    assert (again.board, again.result, again.time) == (replay.board, replay.result, replay.time)
    assert again.game.position() == replay.game.position()
    assert read(write(again, "rawvf")).clicks == again.clicks


SAVINGS = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16-be": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-le"),
    "utf-32": lambda text: text.encode("utf-32"),
    "utf-32-be": lambda text: ("\ufeff" + text).encode("utf-32-be"),
    "a code fence": lambda text: f"Look:\n```text\n{text}\n```\nWhy, though?",
    "a quoted reply": lambda text: "Ann wrote:\n> > " + text.replace("\n", "\n> > "),
    "blank lines": lambda text: "\n" + text.replace("\n", "\n\n"),
    "trailing spaces": lambda text: text.replace("\n", " \t\n"),
    "indentation": lambda text: "    " + text.replace("\n", "\n    "),
    "a title": lambda text: "Tuesday's 6x5 board, at 12:30\n" + text,
    "an underlined title": lambda text: "My board\n========\n" + text,
    "a ruled title": lambda text: "#" * 12 + "\nMy board\n" + "#" * 12 + "\n" + text,
    "a title in a code page": lambda text: ("Démineur\n" + text).encode("cp1252"),
    "upper case": str.upper,
    "lower case": str.lower,
    "no last newline": str.strip,
}


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("format", TEXTS)
def test_text_as_people_save_it_reads_the_same(format, saving):
    assert read(SAVINGS[saving](TEXTS[format])) == read(TEXTS[format])


@pytest.mark.parametrize(
    "text",
    [
        "6x5:1,4,u24080200",
        "6x5n4:1,4,24080200",
        "https://example.org/mines.html#6x5:1,4,u24080200",
        "https://example.org/#/editor?b=0605&m=4g4040",
        "?m=4g404&b=65",
        "Face\n06050004 0200 0002 0403 0500",
        "06050004 0200 0002 0403 0500",
        "01*11* 121111 *10111 1101*1 000111".replace(" ", "\n"),
        ". . * . . *\n. . . . . .\n* . . . . .\n. . . . * .\n. . . . . .",
        "6x5x4\nH1MHH?\nHHHHHH\nFHHHHH\nhhhhmh\n00HHHH\nA credit line",
    ],
)
def test_other_spellings_of_a_board(text):
    assert read(text).mines == BOARD.mines


def test_mines_that_do_not_fit_the_numbers_make_a_position():
    assert isinstance(read("3x1x1\n0MH"), Position)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("", "empty"),
        ("\n\nhello", "Line 3 is not the start.*hello"),
        (b"\x09\x09\x00\x02\x01\x01", "count of 2 takes 8 bytes, but it has 6"),
        (b"\x09\x09\x00\x01\x09\x01", r"\(9, 1\) is outside"),
        (b"\x09\x09\x00\x02\x01\x01\x01\x01", "listed twice"),
        ("09 09 00 01 01 1", "line 1: every byte takes two"),
        ("3x2x1\nHHH\nHH", "line 3: this row has a length of 2, not 3"),
        ("3x2x1\nHHH", "after 1 of its 2 rows"),
        ("3x1x1\nHHH\nHHH", "line 3: the board has more rows"),
        ("3x1x1\nH9H", "line 2: '9' in column 2"),
        ("3x1x4\nHHH", "count of 4 is more than"),
        ("256x1x0\n" + "H" * 256, "1 to 255 squares a side"),
        ("9x9n10#123", "after the first click"),
        ("9x9:r10,u,abc", "after the first click"),
        ("6x5:1,4,u2408", "8 hex digits, but there are 4"),
        ("6x5:6,4,u24080200", "first square"),
        ("?b=65&m=4w", "'w'"),
        ("?b=65&m=4g40101", "past the end"),
        ("?b=65", "no m="),
        ("?b=65&m=4g4\n040", "line 2: the link seems to go on"),
        ("?b=54&m=8g10 ?b=54&m=0010", "second board"),
        ("5x4:2,3,m05bbb 5x4:2,3,u44020", "second board"),
        (TEXTS["hex"] * 2, "line 2: a second board"),
        ("#*#*\n*...\n....", "line 1: this has closed squares but no number"),
        pytest.param("#1" * 200_000 + " x", "255 squares a side", id="a long line"),
        pytest.param("a\n" * 700_000, "600,000 lines", id="many lines"),
        ("..y*\n....\n....", "line 1: 'y' in column 3"),
        ("...*\n..y.\n....", "line 2: 'y' in column 3"),
        ("2*\n11", "line 1: the 2 in column 1 should be 1"),
        (TEXTS["tatham"] * 2, "line 2: a second board"),
        (TEXTS["grid"] + "\n\n" + TEXTS["grid"], "line 8: a second board"),
        (rawvf([], "Mines: 5\n"), "line 3: the header gives a mine count of 5"),
        (rawvf([], "Lawnmower: On\n"), "Lawnmower"),
        (rawvf([]) + "0.000 lc 1 1", "line 10: this mouse event"),
        ("Width: 5\nBoard:", "no Height"),
        (b"*rmv\x00\x03" + bytes(40), "RMV.*version 3"),
        (b"\x11Minesweeper Clone", "MVF.*too soon"),
        (b"\x34\x01\x02\x03\x04\x05" + bytes(100), "AVF.*too soon"),
        (b"\x03\xe0\x00\x10\x1e\x00\x63" + bytes(60), "EVF.*too soon"),
        (rawvf([]) + "2.5O0 lr 1 1 (8 8)", "line 10: '2.5O0 lr.* not a whole mouse event"),
        (rawvf([]) + "2.500 1r 1 1 (8 8)", "line 10: .* not a whole mouse event"),
        (rawvf([]) + "2.500 l", "line 10: .* not a whole mouse event"),
        (rawvf([]) + "2.4 lc (8 8) 2.5 lr (8 8)", "line 10: .* not a whole mouse event"),
        (None, "of type NoneType"),
    ],
)
def test_bad_input_names_its_cause(data, message):
    with pytest.raises(FormatError, match=message):
        read(data)


def test_an_unsigned_replay_is_known_by_its_name():
    with pytest.raises(FormatError, match="MVF"):
        read_file(b"\x08\x08\x01\x02" + bytes(50), "old.mvf")


def test_a_file_over_the_limit_is_refused():
    with pytest.raises(FormatError, match="8 MB"):
        read(b"." * (MAX_BYTES + 1))


def calls_to_read(text):
    """How many functions it calls, built-in ones included, and whether it is refused."""
    events = []
    sys.setprofile(lambda frame, event, argument: events.append(event))
    try:
        read(text)
    except FormatError:
        events.append("refused")
    finally:
        sys.setprofile(None)
    return events.count("call") + events.count("c_call"), "refused" in events


@pytest.mark.parametrize("kind", WRONG_TEXTS)
def test_text_in_no_format_takes_fewer_calls_than_a_replay_of_its_size(kind):
    replay, piece = long_replay(100_000), WRONG_TEXTS[kind]
    to_read, _ = calls_to_read(replay)
    to_refuse, is_refused = calls_to_read(piece * (len(replay) // len(piece)))
    assert is_refused
    assert to_refuse < to_read


def test_a_conversion_says_what_it_lacks():
    with pytest.raises(FormatError, match="where the mines are"):
        write(read(TEXTS["position"]), "mbf")
    with pytest.raises(FormatError, match="moves"):
        write(BOARD, "rawvf")


def test_every_cut_or_altered_link_is_detected():
    whole = "https://example.org/" + link.write(BOARD, 61_500).strip()
    assert link.read_challenge(Text(whole)) == (BOARD, 61_500)
    for place in range(whole.index("=") + 1, len(whole)):
        changed = whole[:place] + ("1" if whole[place] != "1" else "2") + whole[place + 1 :]
        for damaged in (whole[:place], changed):
            with pytest.raises(FormatError, match="cut or altered"):
                read(damaged)


START = clicks(("l", (1, 4)))
MINE, NUMBER = (0, 2), (1, 3)


@pytest.mark.parametrize(
    ("events", "header", "actions"),
    [
        ([("rc", MINE), ("mv", NUMBER), ("lc", NUMBER), ("lr", NUMBER), ("rr", NUMBER)], "", "bc"),
        ([("lc", NUMBER), ("rc", NUMBER), ("rr", NUMBER), ("lr", NUMBER)], "", "c"),
        ([("sc", NUMBER), ("lr", NUMBER)], "", "c"),
        (clicks(("m", NUMBER), ("l", NUMBER)), "", "co"),
        (clicks(("l", NUMBER)), "SuperClick: On\n", "c"),
        (clicks(*[("r", MINE)] * 4), "Marks: On\n", "bbib"),
        ([("mt", MINE), *clicks(*[("r", MINE)] * 3)], "", "bbi"),
        ([("lr", MINE), *clicks(("l", (-1, 9)))], "", ""),
    ],
)
def test_mouse_events_become_moves(events, header, actions):
    moves = read(rawvf(START + events, header)).moves
    assert "".join(move.action.value for move in moves[1:]) == actions


def test_other_programs_have_no_buoy_limit():
    replay = read(rawvf(clicks(*[("r", (x, 0)) for x in range(6)])))
    assert len(replay.game.position().buoys) == 6


@settings(max_examples=300)
@given(st.binary(max_size=60) | st.text(max_size=60))
def test_arbitrary_input_raises_only_our_error(data):
    with suppress(FormatError):
        assert isinstance(read(data), Board | Position | Replay)


@settings(max_examples=1000)
@given(
    st.sampled_from([text.encode() for text in TEXTS.values()] + [write(BOARD, "mbf")]),
    st.integers(0, 200),
    st.integers(0, 4),
    st.binary(max_size=3) | st.text("0123456789x:*-.,\n ٣²İß", max_size=5).map(str.encode),
)
def test_mutated_files_raise_only_our_error(data, place, removed, added):
    place %= len(data)
    with suppress(FormatError):
        assert read(data[:place] + added + data[place + removed :]).width > 0


def sample_rows(name):
    with (SAMPLES / name).open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    assert rows
    return rows


@needs_samples
def test_every_sample_gives_its_expected_figures():
    names = {"3bv": "bbbv"} | {name: f"{name}_clicks" for name in ("left", "right", "chord")}
    for row in sample_rows("expected.tsv") + sample_rows("expected-replays.tsv"):
        facts = report(read((SAMPLES / row["file"]).read_bytes()))
        facts["time"] = f"{facts.get('time', 0):.3f}"
        for column in row.keys() - {"file", "hzini", "basis"}:
            found = str(facts.get(names.get(column, column)))
            assert not row[column] or found == row[column], (row["file"], column)


@needs_samples
def test_every_tatham_sample_reads_and_writes_back():
    for row in sample_rows("generated/tatham_ids.tsv"):
        board = read(row["masked_id"])
        assert board == read(row["plain_id"])
        assert write(board, "tatham").strip() == row["masked_id"]
        facts = report(board)
        assert (facts["bbbv"], facts["openings"]) == (int(row["3bv"]), int(row["openings"]))
        # A "no" only means that the generator made no promise, so those are judged by a peer.
        expected = row["no_guess"] == "yes" or clears(board, safe_for_ms_toollib)
        assert facts["no_guess"] == expected, row["seed_id"]
