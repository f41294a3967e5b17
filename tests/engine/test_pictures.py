"""Positions are read from screenshots, or refused with the reason."""

import struct
import subprocess
import sys
import zlib
from collections import Counter
from random import Random

import pytest
from PIL import Image

from minesweeper import FormatError, read
from minesweeper.formats import MAX_BYTES, MAX_PICTURE_BYTES
from minesweeper.pictures import Picture, read_picture
from tests.conftest import ROOT, needs_samples
from tests.pictures import boards
from tests.pictures.boards import PITCH, TUNED, encoded
from tests.pictures.crops import BOARDS, Crop, random_crop
from tests.pictures.samples import outcome, rows_of, shots

ROWS = ["001b.....", "0012.....", "0001.....", "1102.....", "b101b3...", "2212.2...", "." * 9]


def image(rows=ROWS, look="classic"):
    return boards.picture(TUNED[look], rows)


def picture(drawing):
    return Picture(*drawing.size, drawing.tobytes())


def changed(x, y, name):
    return [row[:x] + name + row[x + 1 :] if at == y else row for at, row in enumerate(ROWS)]


@pytest.mark.parametrize("look", TUNED)
def test_a_whole_board_is_read(look):
    position = read(encoded(image(look=look)))
    assert (rows_of(position), position.cut, position.mine_count) == (ROWS, set(), None)


def test_most_spoiled_screenshots_are_read_and_few_are_misread():
    cases = boards.drawn(TUNED | boards.HELD_OUT, 2)
    outcomes = Counter(outcome(data, answer) for _, data, answer in cases)
    assert outcomes["exact"] >= 22
    assert outcomes["wrong"] <= 2


@needs_samples
def test_other_programs_screenshots_are_read_or_refused():
    missed = {name: outcome(data, answer) for name, data, answer in shots()}
    missed = {name: result for name, result in missed.items() if result != "exact"}
    assert missed == dict.fromkeys(["proxx_1", "libremines_2"], "refused")


@needs_samples
@pytest.mark.parametrize(
    "crop",
    [
        Crop("kmines_1", (120, 173, 402, 496)),  # a sliver of squares is no margin
        Crop("kmines_1", (55, 215, 402, 450)),  # half a row of digits
        Crop("kmines_1", (0, 103, 264, 496)),  # empty squares much like closed ones
        Crop("secuso_2", (0, 165, 620, 375)),  # a toolbar as wide as a column
        Crop("navy_lost", (216, 600, 864, 1800)),  # mines, without the one that was hit
    ],
    ids=str,
)
def test_a_hard_crop_is_read_truly(crop):
    assert crop.outcome() in ("exact", "cautious")


@needs_samples
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("name", BOARDS)
def test_a_random_crop_is_not_misread(name, seed):
    assert random_crop(name, seed).outcome() != "wrong"


@pytest.mark.parametrize("format", ["JPEG", "WEBP"])
def test_other_formats_are_turned_upright_and_take_a_count(format):
    notes = Image.Exif()
    notes[0x0112] = 6
    position = read(encoded(image().rotate(90, expand=True), format, exif=notes), mines=12)
    assert (rows_of(position), position.mine_count) == (ROWS, 12)


def test_what_is_transparent_is_white():
    drawing = image(look="paper").convert("RGBA")
    is_white = drawing.convert("L").point(lambda level: 255 * (level == 255))
    drawing.paste((0, 0, 0, 0), mask=is_white)
    assert rows_of(read(encoded(drawing))) == ROWS


@pytest.mark.parametrize("look", ["classic", "lawn", "slate"])
@pytest.mark.parametrize("extra", [0, 14])
def test_a_side_is_cut_unless_the_edge_is_seen(look, extra):
    whole = image(look=look)
    position = read(encoded(whole.crop((0, 0, 40 + 7 * PITCH + extra, whole.height))))
    assert (rows_of(position), position.cut) == ([row[:7] for row in ROWS], {"right"})


def test_a_line_of_numbers_that_the_border_clips_is_left_out():
    whole = image()
    position = read(encoded(whole.crop((0, 0, whole.width, 150 + 5 * PITCH + 28))))
    assert (rows_of(position), position.cut) == (ROWS[:5], {"bottom"})


def test_a_number_that_needs_more_room_cuts_every_narrow_margin():
    whole = image([row[1:] for row in ROWS], "slate")
    position = read(encoded(whole.crop((20, 0, whole.width - 20, whole.height))))
    assert (rows_of(position), position.cut) == ([row[1:] for row in ROWS], {"left", "right"})


@pytest.mark.parametrize(("flag", "doubt"), [((4, 0), (3, 1)), ((8, 1), (8, 1))])
def test_a_flag_too_many_or_far_from_any_number_is_in_doubt(flag, doubt):
    rows = changed(*flag, "b")
    rows[1] = rows[1][:4] + "b" + rows[1][5:]
    assert 9 * doubt[1] + doubt[0] in read_picture(picture(image(rows))).doubtful


def test_a_toolbar_over_the_board_cuts_it():
    drawing = image(look="slate")
    drawing.paste("#a33", (0, 150 + 6 * PITCH + 15, *drawing.size))
    position = read(encoded(drawing))
    assert (rows_of(position), position.cut) == (ROWS[:6], {"bottom"})


def test_a_frame_says_which_squares_to_read():
    whole = picture(image())
    frame = read_picture(whole).frame
    assert frame == pytest.approx((40, 150, PITCH, PITCH, 9, 7), abs=3)
    part = frame._replace(x=frame.x + frame.across, width=8)
    reading = read_picture(whole, part)
    assert (reading.frame, reading.cut) == (part, {"left"})
    assert reading.squares == "".join(row[1:] for row in ROWS)
    assert len(read_picture(whole, frame._replace(x=-200, width=20)).squares) == 140


def test_look_alikes_share_a_group():
    reading = read_picture(picture(image()))
    assert len(set(zip(reading.looks, reading.squares, strict=True))) == len(set(reading.looks))
    assert len(set(reading.looks)) <= len(set(reading.squares)) + 2


def test_a_doubt_is_marked_for_the_page_and_refused_by_the_library():
    drawing = image(changed(0, 3, "5"))
    reading = read_picture(picture(drawing))
    assert (reading.squares[27], reading.doubtful) == ("5", {27})
    with pytest.raises(FormatError, match="could not be read with certainty"):
        read(encoded(drawing))


@pytest.mark.parametrize(
    ("rows", "reason"),
    [
        (changed(6, 2, "*"), "is over"),
        (["001b1", "00111", "11000", "b1000"], "is over"),
        (["." * 9] * 9, "No square with a number"),
        (changed(1, 5, "4"), "cannot all be true"),
    ],
)
def test_a_board_that_is_no_position_is_refused(rows, reason):
    with pytest.raises(FormatError, match=reason):
        read(encoded(image(rows)))


@pytest.mark.parametrize("size", [(1, 1), (24, 24), (3000, 30), (300, 200)])
def test_a_picture_of_nothing_is_refused(size):
    noise = Image.frombytes("RGB", size, Random(1).randbytes(3 * size[0] * size[1]))
    for drawing in noise, Image.new("RGB", size):
        with pytest.raises(FormatError, match="No grid"):
            read(encoded(drawing))


@pytest.mark.parametrize("format", ["PNG", "JPEG", "WEBP"])
def test_a_damaged_file_is_refused(format):
    data = encoded(image(), format)
    for damaged in data[:14], data[: len(data) // 2]:
        with pytest.raises(FormatError, match="could not be decoded"):
            read(damaged)


@pytest.mark.parametrize("size", [(10_000, 5_000), (60_000, 60_000)])
def test_a_huge_picture_is_refused_by_its_header(size):
    data = encoded(Image.new("RGB", (1, 1)))
    header = b"IHDR" + struct.pack(">II", *size) + data[24:29]
    with pytest.raises(FormatError, match="fewer than 50 megapixels"):
        read(data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:])


def test_a_picture_may_be_larger_than_other_files():
    data = encoded(image())
    assert rows_of(read(data + bytes(MAX_BYTES))) == ROWS
    with pytest.raises(FormatError, match="64 MB"):
        read(data + bytes(MAX_PICTURE_BYTES))


def test_without_pillow_it_says_what_to_install(monkeypatch):
    data = encoded(image())
    monkeypatch.setitem(sys.modules, "PIL", None)
    with pytest.raises(FormatError, match=r"sea-mines\[pictures\]"):
        read(data)


def test_the_reader_loads_only_at_its_first_use():
    code = "import sys, minesweeper.app; minesweeper.read('3x1x1\\nH1H');"
    code += "assert not {'PIL', 'minesweeper.pictures'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True)


def test_the_command_line_analyzes_a_picture():
    command = [sys.executable, "-m", "minesweeper", "analyze", "-", "--json", "--mines", "12"]
    done = subprocess.run(
        command, cwd=ROOT, input=encoded(image()), capture_output=True, check=True
    )
    assert b'"position"' in done.stdout
