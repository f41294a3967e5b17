"""Boards and positions as people post them: read as themselves or refused, and never as another."""

import json
from random import Random
from string import ascii_lowercase, ascii_uppercase

import pytest

from minesweeper import Board, BoardError, FormatError, Position, read, write
from minesweeper.formats.counting import AmbiguousError, ConflictError
from tests.conftest import SAMPLES, needs_samples

from .tab import Tab

BOARD = Board(5, 4, [(1, 0), (0, 1), (4, 2)])
STARTED = Board(5, 4, BOARD.mines, (2, 3))
POSITION = BOARD.position_after([(2, 3)])
AROUND_A_FLAG = dict.fromkeys([(0, 1), (2, 1), (0, 2), (1, 2), (2, 2)], 1)
WORDS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight"]
KEYCAPS = {str(number): f"{number}\ufe0f\u20e3" for number in range(9)}
CODES = {str(number): f":{word}:" for number, word in enumerate(WORDS)}


def rows_of(subject):
    if isinstance(subject, Position):
        return write(subject, "mine").replace("H", "?").splitlines()[1 : 1 + subject.height]
    return [
        "".join("*" if subject.mine_bits >> at & 1 else str(subject.counts[at]) for at in row)
        for row in subject.grid.rows
    ]


def drawn(signs=(), between="", around="{}", finish=str):
    def draw(subject):
        cells = [[around.format(dict(signs).get(c, c)) for c in row] for row in rows_of(subject)]
        return "\n".join(finish(between.join(row)) for row in cells)

    return draw


def as_array(subject):
    numbers = {"?": 10, "F": 11, "*": -1}
    return json.dumps([[int(numbers.get(c, c)) for c in row] for row in rows_of(subject)], indent=1)


def as_metasweeper(subject):
    section = "[view]" if isinstance(subject, Position) else "[real]"
    size = f"rows: {subject.height}\ncolumns: {subject.width}\nmines: {subject.mine_count}"
    rows = drawn(KEYCAPS | {"?": "⬜", "*": "💣"})(subject)
    return f"# MINESWEEPER-BOARD v0.1\n# Render: emoji\n{size}\n\n{section}\n{rows}"


def labelled(columns, rows, after=""):
    def draw(subject):
        lines = [("", columns[: subject.width]), *zip(rows, rows_of(subject), strict=False)]
        return "\n".join(f"{a:>2}{after}" + "".join(f"{c:>3}" for c in row) for a, row in lines)

    return draw


def framed(signs, draw):
    def frame(subject):
        rows = draw(subject).split("\n")
        top, bottom = (a + b * len(rows[0]) + c for a, b, c in (signs[:3], signs[4:]))
        return "\n".join([top, *(signs[3] + row + signs[3] for row in rows), bottom])

    return frame


def ruled(subject):
    rule = "+---" * subject.width + "+"
    rows = drawn({"0": " "}, " | ", finish="| {} |".format)(subject)
    return "\n".join([rule, rows.replace("\n", f"\n{rule}\n"), rule])


def table(subject, header):
    rows = drawn({}, " | ", finish="| {} |".format)(subject)
    return f"| {' | '.join(map(str, header))} |\n{'|---' * subject.width}|\n{rows}"


def lettered(subject):
    text = drawn({}, " ")(subject)
    return text.replace("?", "a", 1).replace("?", "b", 1)


NOTATIONS = {
    "plain": drawn(),
    "dots and hashes": drawn({"0": ".", "?": "#"}),
    "stars for flags": drawn({"F": "*", "?": "#"}),
    "spaces and stars": drawn({"0": " ", "F": "*"}, finish=str.rstrip),
    "spaced crosses": drawn({"?": "x"}, " "),
    "crosses": drawn({"?": "x"}),
    "commas": drawn({"?": "H"}, ", "),
    "quoted cells": drawn({}, ";", '"{}"'),
    "tabs": drawn({}, "\t"),
    "a spreadsheet": drawn({"0": ""}, "\t"),
    "spaces": drawn({"0": " "}),
    "spaces, trimmed": drawn({"0": " "}, finish=str.rstrip),
    "keycaps": drawn(KEYCAPS | {"?": "⬜", "*": "💣"}),
    "two plain squares": drawn(KEYCAPS | {"?": "🟦", "*": "💣", "0": "⬜"}),
    "spoilers": drawn(CODES | {"?": ":blue_square:", "*": ":bomb:"}, "", "||{}||"),
    "a size above": lambda subject: f"{subject.height} {subject.width}\n{drawn()(subject)}",
    "a count above": lambda subject: f"{subject.mine_count}\n{drawn({}, ' ')(subject)}",
    "an array": as_array,
    "Metasweeper": as_metasweeper,
    "a link": lambda subject: "https://example.org/" + write(subject, "link").strip(),
    "dashes and nines": drawn({"?": "-", "*": "9"}, " "),
    "underscores and M": drawn({"?": "_", "*": "M"}),
    "rings and -1": drawn({"?": "o", "*": "-1"}, " "),
    "U": drawn({"?": "U"}),
    "dots for closed": drawn({"?": "."}, " "),
    "stars for closed": drawn({"?": "*"}, " "),
    "labels from 0": labelled(range(99), range(99)),
    "labels from 1": labelled(range(1, 99), range(1, 99), " |"),
    "letters for labels": labelled(ascii_uppercase, ascii_lowercase),
    "a chessboard": labelled(ascii_lowercase, range(1, 99)),
    "a frame": framed("+-+|+-+", drawn({"0": " "})),
    "a box": framed("┌─┐│└─┘", drawn({}, " ")),
    "inner rules": ruled,
    "a table": lambda subject: table(subject, [" "] * subject.width),
    "a table with a header": lambda subject: table(subject, range(1, subject.width + 1)),
    "a list of strings": lambda subject: f"board = {rows_of(subject)}",
    "JSON strings": lambda subject: json.dumps(rows_of(subject), indent=2),
    "lists of characters": lambda subject: str(list(map(list, rows_of(subject)))),
    "Java": lambda subject: (
        "char[][] b = {\n" + drawn({}, ", ", "'{}'", "  {{{}}},".format)(subject) + "\n};"
    ),
    "forum tags": lambda subject: f"[code]{drawn({}, ' ')(subject)}[/code]",
    "lettered squares": lettered,
    "full-width": drawn({sign: chr(ord(sign) + 0xFEE0) for sign in "012345678?*"}),
    "boxes": drawn({}, "", "[{}]"),
}
WRAPPINGS = {
    "bare": "{}".format,
    "prose": "Hello all,\n\nI am stuck, at 12:30, on this:\n{}\nAny ideas? Thanks, Mr Smith".format,
    "a fence": "Help!\n```\n{}\n```\n".format,
    "a tight fence": "```{}```".format,
    "a quote": lambda text: (
        "On Monday, Ann wrote:\n> " + text.replace("\n", "\n> ") + "\n\nNo idea"
    ),
    "indented": lambda text: "    " + text.replace("\n", "\n    "),
}


def outline(subject):
    squares = subject.numbers if isinstance(subject, Position) else subject.mines
    return subject.width, subject.height, subject.mine_count, squares


@pytest.mark.parametrize("wrapping", WRAPPINGS)
@pytest.mark.parametrize("notation", NOTATIONS)
def test_each_notation_is_read_however_it_is_wrapped(notation, wrapping):
    # Where spaces are squares, only a closed or mined edge tells where the grid ends.
    ringed = Board(5, 5, [(0, 0), (4, 0), (0, 4), (4, 4)])
    is_blank = notation.startswith(("spaces", "a spread"))
    for subject in (ringed, ringed.position_after([(2, 2)])) if is_blank else (BOARD, POSITION):
        text = WRAPPINGS[wrapping](NOTATIONS[notation](subject))
        assert outline(read(text, mines=subject.mine_count)) == outline(subject)


PROSE = ["Help!", "so it goes.", "What now?", "#help", "Face", "x marks the spot", "", "buy milk"]
ANY_CAUSE = ""


def any_subject(rng):
    width, height = rng.randint(1, 7), rng.randint(1, 7)
    squares = [(x, y) for x in range(width) for y in range(height)]
    first, *mines = rng.sample(squares, min(len(squares), rng.randint(1, 9)))
    board = Board(width, height, mines, first)
    opened = board.position_after([first]).open_bits
    flags = board.grid.pack(mines[1:]) if rng.random() < 0.3 else 0
    return board.seen(opened, flags) if mines and rng.random() < 0.5 else board


def can_be_written(subject, notation):
    """Whether its text is not, just as well, the usual way to write something else."""
    rows = rows_of(subject)
    if notation.startswith(("spaces", "a spread")):  # an edge drawn as nothing may leave no trace
        edges = [rows[0], rows[-1], *("".join(row[side] for row in rows) for side in (0, -1))]
        return all(edge.strip("0") for edge in edges)
    if notation.endswith("for closed") and isinstance(subject, Position):
        mines = subject.closed_bits if notation.startswith("stars") else subject.buoy_bits
        counts = subject.grid.count_near(mines)
        return any(counts[at] != number for at, number in subject.counts.items())
    if (
        notation in ("underscores and M", "rings and -1")
        or "label" in notation
        or "chess" in notation
    ):
        return min(subject.width, subject.height) > 1
    return True


def any_post(rng, notation):
    """A subject, a text that holds it, and each refusal that this text gives grounds for."""
    while not can_be_written(subject := any_subject(rng), notation):
        pass
    rows = rows_of(subject)
    wrapping = rng.choice([*WRAPPINGS])
    before, after = (rng.sample(PROSE, rng.randint(0, 2)) for _ in range(2))
    between = rng.choice("\n\n ")
    text = between.join([*before, WRAPPINGS[wrapping](NOTATIONS[notation](subject)), *after])
    if notation in ("an array", "a link"):
        return subject, text, []
    shares_a_line = between == " " and bool(before or after)
    if notation == "Metasweeper":
        return subject, text, [ANY_CAUSE] * shares_a_line
    is_slight = subject.width < 3 or subject.height < 2 or not subject.mine_count
    spaces_may_be_squares = notation.startswith("spaces") or (
        wrapping == "indented" and "0" not in "".join(rows)
    )
    grounds = {
        ANY_CAUSE: shares_a_line or is_slight,
        "which spaces are squares": spaces_may_be_squares,
        # Nearly all of its stars are mines, so it looks like a board with a slip.
        "should be": notation == "stars for closed",
        "more than one way": notation in ("two plain squares", "lettered squares")
        and isinstance(subject, Position),
    }
    return subject, text, [cause for cause, holds in grounds.items() if holds]


@pytest.mark.parametrize("notation", NOTATIONS)
def test_never_another_board_and_no_refusal_without_grounds(notation):
    rng = Random(notation)
    for _ in range(200):
        subject, text, causes = any_post(rng, notation)
        try:
            found = outline(read(text, mines=subject.mine_count))
        except FormatError as error:
            if not any(cause in str(error) for cause in causes):
                pytest.fail(f"{text!r} was refused: {error}")
        else:
            assert found == outline(subject), text


TITLES = ["###", "####", "######", "!!!!!", "#" * 9, "# 1", "#12", "x2", "🚩", "…", "see [[1]]"]
TITLES += ["Game 12345", "Time: 45.67", "Puzzle #1234", "https://example.org/game/87654"]


@pytest.mark.parametrize("layout", ["{0}\n{1}", "{1}\n\n{0}", "{0}\nMy board\n{0}\n{1}\n{0}"])
@pytest.mark.parametrize("title", TITLES)
def test_a_title_or_a_rule_is_no_row(title, layout):
    texts = [write(BOARD, name).strip() for name in ("grid", "hex", "mine")]
    for text in [*texts, drawn()(BOARD), drawn({}, "\t")(BOARD)]:
        assert read(layout.format(title, text)) == BOARD, text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("#####/.*.../*..../....*/...../#####", BOARD),
        ("#####/2*100/*2111/1101*/00011/#####", BOARD),
        ("###/Stuck/###/?????/?211?/1101?/0001?", POSITION),
        ("Game 12345/?????/?211?/1101?/0001?", POSITION),
        ("???/1*1/111", Position.from_numbers(3, 3, 1, AROUND_A_FLAG, [(1, 1)])),
        ("No mines/..../..../....", Board(4, 3, [])),
        (";;/;;/1;1;1/1;*;1/1;1;1/;;/;;", Board(3, 7, [(1, 3)])),
        ("* */   /   /", Board(3, 3, [(0, 0), (2, 0)])),
        ("?b=54&m=8g1/Help!", BOARD),
        ("What now?/04040002/00000102", Board(4, 4, [(0, 0), (1, 2)])),
    ],
)
def test_every_row_is_kept_and_nothing_else(text, expected):
    assert read(text.replace("/", "\n"), mines=expected.mine_count) == expected


@pytest.mark.parametrize(
    ("text", "mines", "expected"),
    [
        ("1??1/1221/0000", None, (Position, 4, 3, 2)),
        ("????/????/12??/....", 4, (Position, 4, 4, 4)),
        ("????/????/12??/....", None, (Position, 4, 4, None)),
        ("1__1/1221/0000", None, (Position, 4, 3, 2)),
        ("a b c/1 2 1/0 0 0", None, (Position, 3, 3, 2)),
        ("    1 ? ?/    2 ? ?/1 1 2 ? ?/? ? ? ? ?", None, (Position, 5, 4, None)),
        ("-x--/x---/----", None, (Board, 4, 3, 2)),
        ("-----/|1|?|/-----/|1|?|", None, (Position, 2, 2, 1)),
        ("abc/121/000", None, (Position, 3, 3, 2)),
        ("a 1 0/b 2 0/? 2 0/? 1 0", None, (Position, 3, 4, 2)),
        ("..x./x.../....", None, (Board, 4, 3, 2)),
        ("-*--/*---/----", None, (Board, 4, 3, 2)),
        ("[[0, 1], [1, 0]]", None, (Board, 2, 2, 2)),
        ("[[0, 1, '?'], [0, 1, '?']]", None, (Position, 3, 2, 1)),
        ("+-----+/| *21 |/| 2*1 |/+-----+", None, (Board, 3, 2, 2)),
        ("?????/12221/00000", None, None),
        ("?????/12221/     ", None, None),
        ("   */*   /  * / *  ", None, (Board, 4, 4, 4)),
        ("Mines: 3/?????/?211?/1101?/0001?", 4, (Position, 5, 4, 3)),
        ("xxxxx/1x2x1/11211", None, (Position, 5, 3, 2)),
        ("  1#2/112**/1*333/112*2/1223*/*2*32/1212*", 9, (Position, 5, 7, 9)),
        ("F/?/?/1/0", None, (Position, 1, 5, None)),
        ("H,H,H/F,3,F/H,H,H/H,H,H", None, (Position, 3, 4, None)),
        ("What now? ```-1 1 0/1 1 0/0 0 0``` Thanks", None, (Board, 3, 3, 1)),
        ("Help! ```  0 1 2 3/0 0 0 1 */1 0 0 1 1``` What now?", None, (Board, 4, 2, 1)),
        ("###/121/...", None, (Position, 3, 3, 2)),
        ("1F1/111", None, (Position, 3, 2, 1)),
        ("⬜💣⬜/💣⬜⬜", None, (Board, 3, 2, 2)),
    ],
)
def test_grids_without_a_header(text, mines, expected):
    found = read(text.replace("/", "\n"), mines=mines)
    assert (type(found), *outline(found)[:3]) == (expected or (Position, 5, 3, 3))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Notes/***/buy milk", "line 2: .* from punctuation"),
        ("Notes/* * */buy milk", "line 2: .* from punctuation"),
        ("Dear Ann,/.../Yours, Bob", "line 2: .* from punctuation"),
        ("Here: ????/1??1/1221", "line 1: a row seems to share"),
        ("What now? Help! 1211/*3*2211/2*4*2*1/12*2211", "line 1: a row seems to share"),
        ("??????/??1111/??1    Any ideas?", "line 3: a row seems to share"),
        ("Look at this  */* */*  ", "line 1: a row seems to share"),
        ("1*1 here/111 and here/000/111/1*1", "line 1: a row seems to share"),
        ("Here: ???/1*1/111", "line 1: a row seems to share"),
        ("Look:  0 1 2 3/ 0  0 0 1 */ 1  0 0 1 1 What now?", "line 1: a row seems to share"),
        ("????/????/??21/?F1 Help!", "line 4: a row seems to share"),
        ("at 12:30, on this:/a b/? 1/? ?/? ?", "line 1: a row seems to share"),
        ("Help! a b c/? ? ?/? 3 ?", "line 1: a row seems to share"),
        ("0/0/1/a/b Help!", "line 5: a row seems to share"),
        ("Help! - - -/F F F/2 3 2", "line 1: a row seems to share"),
        ("0/1/F/- What now?", "line 4: a row seems to share"),
        (" UUUU/UUUU/UUUU", "not clear which spaces"),
        ("..../..../...1 so it goes", "line 3: a row seems to share"),
        ("Face 0000/0000 Help!", "line 1: this looks more like a row"),
        ("   A B C D E F G/a  1 1 1 0 0 0 0/b  1 * 1 0 0 0 0 Any ideas?", "line 3: a row seems"),
        ("Look:  0 1 2/ 0  * * */ 1  * 5 * Thanks", "a row seems to share"),
        ("??/???/1*1/111/000", "line 1: this row has a length of 2"),
        ("1 ? ? a/2 ? ? b/1 ? ? c", "more than one way"),
        ("###/1*1/111", "line 1: .* more than one way"),
        ("#####/#1*1#/#111#/#####", "line 1: .* more than one way"),
        ("#####/?????/?211?/1101?", "line 1: .* more than one way"),
        ("…*/*.../....", "line 1: .* '…' stands for no square"),
        (".,NaN,*,./.,.,.,./*,.,.,.", "line 1: .* 'NaN' stands for no square"),
        ("?b=54&m=8g[…]", "shortened"),
        ("?b=54&m=8g 10", "m= holds ' '"),
        ("?b=54&m=8g/10 is my board", "line 2: the link seems to go on"),
        ("1§§1/1221/0000", "line 1: this is nearly a row"),
        ("1221/0000", "line 1: .* cannot be"),
        ("§§§§/????/1221", "line 1: this is nearly a row"),
        ("Stuck//0 1 ? ?/0 1 ?/0 1 ? ?", "line 4: this row has a length of 3, not 4"),
        ("Stuck//0 1 ?/0 1 ?/0 5 ?", "line 5: .* cannot be"),
        ("1*100/*2111/1101*/00011", "line 1: the 1 in column 1 should be 2"),
        ("2*1O0/*2111/1101*/00011", "line 1: 'O' in column 4"),
        ("+--+/|*1|/+--+/+--+/|11|/+--+", "line 4: '\\+' in column 1"),
        ('["01?", "01?"]/["01?", "01?"]', "line 2: a row seems to share"),
        ("pqr200/???200/???211", "line 1: this is nearly a row"),
        ("My board,,/,,/*,,/,,*", "not clear which spaces"),
        ("11/*311/*5*2/2**42/124**/ 13**/ 1*4*", "more than one way"),
        ("?,?/1.0,1", "line 2: '1.0' in column 1"),
        ("????/12?/1221", "line 2: it is not clear which spaces"),
        ("   */*/  */ *", "not clear which spaces"),
        ("4 6/.*.../*..../....*/.....", "line 1: .* size of 4 by 6, but the rows make 5×4"),
        ("4/.*.../*..../....*/.....", "line 1: .* count of 4, but the board has 3"),
        ("1?/14", "cannot be.*the 4 at"),
        ("[[0, 2], [1, 0]]", "Number array, line 1: the 2 in column 2 should be 0"),
        ("[[10, 1],/[1]]", "line 2: this row has a length of 1"),
        ("[[10, 13]]", "'13' in column 2"),
        ("[" * 50_000 + "1", "list of rows"),
        ("?b=54&m=8g...", "shortened"),
        ("?b=54&m=8g-10", "'-'"),
        ("?analysis=afaeaaadXsmSmblSdl", "19 squares, not the 20"),
        ("SAVEFILE:41:Simon/GAME:3:Net/CPARAMS:3:5x5/DESC:1:a", "game of 'Net'"),
        ("SAVEFILE:41:Simon/GAME:5:Mines/CPARAMS:3:5x4/DESC:10:2,3,m0", "line 4: it ends too soon"),
        (write(POSITION, "link")[:-3], "cut or altered"),
    ],
    ids=lambda value: value[:20],
)
def test_a_refusal_gives_the_real_cause(text, message):
    with pytest.raises(FormatError, match=message):
        read(text.replace("/", "\n"))


ROWS = ["0001??", "0002??", "0001??", "1122??", "??????"]


@pytest.mark.parametrize(
    "lines",
    [
        *([f"{bullet} {' '.join(row)}" for row in ROWS] for bullet in "*-#•"),
        *([side * 8, *(side + row + side for row in ROWS), side * 8] for side in "#*"),
        [*ROWS[:4], "abcdef"],
        *([row.replace("0", empty).replace("?", ".") for row in ROWS] for empty in "-_"),
        *([row.replace("?", closed) for row in ROWS] for closed in "%▢"),
    ],
    ids="/".join,
)
def test_no_bullet_frame_label_or_name_becomes_a_square_or_a_flag(lines):
    assert read("\n".join(lines)) == read("\n".join(ROWS))


def test_a_title_and_some_rows_that_add_up_as_hex_are_a_grid():
    board = Board(6, 6, [(4, 0), (4, 2), (1, 3), (3, 5)])
    assert read("Face\n" + NOTATIONS["rings and -1"](board)) == board


def test_labels_may_have_two_digits():
    board = Board(12, 12, [(x, x * 5 % 12) for x in range(12)])
    assert (
        read(NOTATIONS["labels from 1"](board)) == read(NOTATIONS["labels from 0"](board)) == board
    )


def test_a_position_that_cannot_be_comes_with_its_conflict():
    with pytest.raises(ConflictError) as caught:
        read("0 1 . .\n0 1 . .\n0 5 . .")
    assert caught.value.position.closed_bits.bit_count() == 6
    assert (1, 2) in caught.value.squares


def test_a_choice_comes_with_its_readings():
    with pytest.raises(AmbiguousError, match=r"a board of 5×5 .*, a board of 5×4") as caught:
        read("Board\n*****\n" + write(BOARD, "grid"))
    assert caught.value.readings[1] == BOARD


@pytest.mark.parametrize(
    "sentence", ["The game {} is hard, if you ask me.", "(see {}).", "<{}>", "**{}**", "[{0}]({0})"]
)
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("5x4:2,3,m05bbb", STARTED),
        ("https://example.org/?b=54&m=8g10", BOARD),
        ("https://example.org/" + write(STARTED, "link").strip(), STARTED),
        ("https://example.org/?board=5x4x3&analysis=afaeaaadXsmSmblSdlS", POSITION),
    ],
)
def test_ids_and_links_are_found_in_a_sentence(sentence, text, expected):
    assert read(sentence.format(text)) == expected


def test_an_analysis_link_stores_its_numbers_less_the_flags():
    # A flag, a 0, a certain mine, a 0, and a flag that was not taken off.
    position = read("?analysis=afabaaad2bOl9")
    assert (position.numbers, position.buoys) == ({(1, 0): 2, (3, 0): 2}, {(0, 0), (4, 0)})


def test_a_tatham_save_gives_the_game_in_play_and_not_the_next():
    records = ["SAVEFILE:41:Simon Tatham's Portable Puzzle Collection", "GAME    :5:Mines"]
    records += ["PARAMS  :6:9x9n10", "CPARAMS :5:5x4n3", "DESC    :10:2,3,m05bbb"]
    assert read("\r\n".join([*records, "PRIVDESC:6:m05bbb"])) == STARTED


def test_what_no_spoiler_hides_is_the_start():
    assert read("||1|| ||💣|| ||1|| ||0||\n||1|| ||1|| 1 0").first == (3, 1)


@pytest.mark.parametrize("mines", [-1, "3", 2.0, True])
def test_a_count_is_a_whole_number(mines):
    with pytest.raises(BoardError, match="mine count"):
        read("??\n11", mines=mines)


@needs_samples
def test_every_pasted_sample():
    found = {
        path.name[:3].strip("-"): read(path.read_bytes(), mines=3 if "05b" in path.name else None)
        for path in (SAMPLES / "pasted").glob("0*")
    }
    assert [outline(found.pop(name))[:3] for name in ("01", "02a", "03a")] == [
        (4, 4, 1),
        (4, 4, 4),
        (5, 3, 2),
    ]
    expected = dict.fromkeys(["03b", "05b", "08"], POSITION) | dict.fromkeys(["06", "09a"], STARTED)
    assert found == expected | dict.fromkeys(["04", "05a", "07", "09b"], BOARD)


@needs_samples
def test_every_sample_in_other_signs():
    board = Board(6, 5, [(4, 0), (4, 2), (1, 4), (3, 4), (5, 4)])
    flags = {11: {(4, 0), (4, 2)}, 12: {(4, 0)}}
    paths = {int(path.name[:2]): path for path in (SAMPLES / "pasted").glob("[12]*")}
    found = {number: read(paths[number].read_bytes()) for number in range(10, 22)}
    for number in 10, 11, 12, 13, 18, 19, 20:
        assert found[number].numbers == board.position_after([(0, 0)]).numbers
        assert found[number].buoys == flags.get(number, set())
    assert (*outline(found[14])[:2], len(found[14].numbers)) == (6, 5, 12)
    assert [found[number] for number in (15, 16, 17, 21)] == [board, board, board, BOARD]
    for number in 22, 23:
        with pytest.raises(FormatError):
            read(paths[number].read_bytes())


def test_exports_have_names_of_their_own_and_whole_links():
    tab = Tab().begin(STARTED)
    tab.lose()
    fields = {"date": "2027-01-01", "address": "https://example.org/mines/"}
    formats = tab.send("export-formats")["formats"]
    files = {name: tab.send("export", format=name, **fields)["file"] for name in formats}
    assert len({file["name"] for file in files.values()}) == 9
    assert files["link"]["text"] == fields["address"] + write(STARTED, "link")
