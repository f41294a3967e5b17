"""Draws games in progress in many looks, and spoils them as screenshots are spoiled."""

import io
from random import Random
from typing import NamedTuple

from PIL import Image, ImageDraw

from minesweeper import Game, deal
from tests.conftest import ROOT

from . import signs

DEJAVU = ROOT / "tests/node_modules/dejavu-fonts-ttf/ttf"
NOTO = ROOT / "tests/node_modules/@fontsource/noto-sans/files"  # the network has never seen it
BOLD, PLAIN = DEJAVU / "DejaVuSans-Bold.ttf", DEJAVU / "DejaVuSans.ttf"
SERIF, MONO = DEJAVU / "DejaVuSerif-Bold.ttf", DEJAVU / "DejaVuSansMono.ttf"
NOTO_PLAIN, NOTO_BOLD = (NOTO / f"noto-sans-latin-{weight}-normal.woff" for weight in (400, 700))
DARK = "#00f #008000 #f00 #000080 #800000 #008080 #000 #707070"
LIGHT = "#7cc7ff #66c266 #f78 #e8f #da2 #6cc #999 #ddd"
PITCH = 48


class Look(NamedTuple):
    page: str
    closed: str  # two colours make a chequer
    opened: str
    inks: str
    font: object
    digit: float = 0.55  # its height
    gap: int = 0
    radius: int = 0
    line: str = ""
    bevel: str = ""
    frame: str = ""
    flag: str = "#e11 #111"
    tints: str = ""  # each number's own background


TUNED = {
    "classic": Look("#c0c0c0", "#c0c0c0", "#c0c0c0", DARK, 0, 0.63, line="#808080",
                    bevel="#fff #808080", frame="#808080"),
    "night": Look("#464e56", "#4c545c", "#384048", LIGHT, 0, 0.63, line="#1e262e",
                  bevel="#707880 #222a32", frame="#1e262e", flag="#f55 #ddd"),
    "lawn": Look("#4a752c", "#aad751 #a2d149", "#e5c29f #d7b899",
                 "#1976d2 #388e3c #d32f2f #7b1fa2 #ff8f00 #0097a7 #424242 #777", BOLD,
                 flag="#f23607 #f23607"),
    "tinted": Look("#fafafa", "#babdb6", "#dededc", "#2e3436", BOLD, 0.4, 2, 3, flag="#333 #333",
                   tints="#ddfac3 #ecedbf #eddab4 #edc38a #f7a1a2 #fea785 #ff7d60 #ff323c"),
    "slate": Look("#121212", "#3d5a80", "#222", "#eee", PLAIN, 0.42, 2, 8, flag="#fff #fff"),
    "paper": Look("#fff", "#f5a623", "#fff", "#444", PLAIN, 0.45, line="#e0e0e0", flag="#fff #fff"),
    "pale": Look("#e6e6e6", "#e6e6e6", "#dadada", DARK, BOLD, 0.6, line="#999",
                 bevel="#fff #999", frame="#999"),
    "bare": Look("#202124", "#8ab4f8", "#202124", LIGHT, BOLD, 0.45, 2, 6, flag="#222 #222"),
}  # fmt: skip
HELD_OUT = {
    "glass": Look("#dfe8f5", "#4f74d8", "#d3dcee", DARK, NOTO_BOLD, 0.65, line="#334",
                  bevel="#8fb0f5 #33509f", flag="#e11 #eee"),
    "beads": Look("#fdf6e3", "#2aa198", "#eee8d5", DARK, NOTO_PLAIN, 0.42, 2, 20, flag="#fff #fff"),
    "arcade": Look("#000", "#555", "#111", LIGHT, 1, 0.6, 1, flag="#f33 #fff"),
    "wood": Look("#5d4037", "#a1887f #8d6e63", "#efebe9", DARK, SERIF, line="#bcaaa4"),
    "plum": Look("#1a1025", "#6a3fa0", "#2a1f38", LIGHT, NOTO_BOLD, 0.5, 3, 5, flag="#fd0 #fd0"),
    "ledger": Look("#fff", "#ccc", "#fff", "#000", MONO, 0.5, line="#000", frame="#000"),
}  # fmt: skip


def played(rng, size):
    """The rows of a game in progress, and its mines."""
    width, height = size
    first = (rng.randrange(width), rng.randrange(height))
    count = int(width * height * rng.uniform(0.13, 0.2))
    board = deal(width, height, count, first, no_guess=False, seed=rng.randrange(2**30))
    game, flags = Game.on(board), set()
    game.open(first)
    flagging = rng.choice([0, 0.4, 0.9])
    for _ in range(rng.randint(6, width * height // 4)):
        numbers = game.position().numbers
        if len(numbers) > 0.75 * (width * height - count):
            break
        near = {(x + a, y + b) for x, y in numbers for a in (-1, 0, 1) for b in (-1, 0, 1)}
        inside = [(x, y) for x, y in near - numbers.keys() if 0 <= x < width and 0 <= y < height]
        if (square := rng.choice(sorted(inside))) not in board.mines:
            game.open(square)
        elif rng.random() < flagging:
            flags.add(square)
    names = dict.fromkeys(flags, "b") | game.position().numbers
    rows = ["".join(str(names.get((x, y), ".")) for x in range(width)) for y in range(height)]
    return rows, board.mines


def _nth(colours, place):
    return colours.split()[place % len(colours.split())]


def tile(look, name, parity, seed):
    """`name` may also be "?" or, for a mine, "*"."""
    image, last = Image.new("RGB", (PITCH, PITCH), look.page), PITCH - 1
    draw, is_closed = ImageDraw.Draw(image), name in ".b?"
    fill = _nth(look.closed if is_closed else look.opened, parity)
    if look.tints and name in "12345678":
        fill = _nth(look.tints, int(name) - 1)
    draw.rounded_rectangle(
        (look.gap, look.gap, last - look.gap, last - look.gap), look.radius, fill
    )
    if is_closed and look.bevel:
        draw.polygon([(0, 0), (last, 0), (0, last)], _nth(look.bevel, 0))
        draw.polygon([(last, last), (last, 0), (0, last)], _nth(look.bevel, 1))
        draw.rectangle((6, 6, last - 6, last - 6), fill)
    elif look.line:
        draw.rectangle((0, 0, last, 2), look.line)
        draw.rectangle((0, 0, 2, last), look.line)
    centre, pole = (PITCH / 2 + bool(look.line),) * 2, _nth(look.flag, 1)
    if name == "b":
        signs.stamp(image, signs.flag(Random(seed), *look.flag.split()), centre, 0.58 * PITCH)
    elif name == "*":
        signs.stamp(
            image, signs.mine(Random(seed), _nth(look.inks, 6), "#fff"), centre, 0.7 * PITCH
        )
    elif name == "?":
        signs.stamp(image, signs.letter("?", BOLD, pole), centre, 0.55 * PITCH)
    elif name not in ".0":
        digit = signs.letter(name, look.font, _nth(look.inks, int(name) - 1))
        signs.stamp(image, digit, centre, look.digit * PITCH)
    return image


def picture(look, rows, margins=(40, 40, 150, 40), seed=0):
    """The board on its page, under a toolbar. The margins are left, right, top and bottom."""
    left, right, top, bottom = margins
    width, height = len(rows[0]) * PITCH, len(rows) * PITCH
    image = Image.new("RGB", (left + width + right, top + height + bottom), look.page)
    draw = ImageDraw.Draw(image)
    if look.frame:
        draw.rectangle((left - 8, top - 8, left + width + 7, top + height + 7), look.frame)
    draw.rectangle((0, 0, image.width, 100), _nth(look.closed, 0))
    for at, digit in enumerate("125 347"):
        if digit != " ":
            signs.stamp(image, signs.letter(digit, BOLD, "#d22"), (70 + 30 * at, 50), 34)
    tiles = {}
    for y, row in enumerate(rows):
        for x, name in enumerate(row):
            key = name, (x + y) % 2
            tiles[key] = tiles.get(key) or tile(look, *key, seed)
            image.paste(tiles[key], (left + x * PITCH, top + y * PITCH))
    return image


def encoded(image, format="PNG", **options):
    image.save(file := io.BytesIO(), format, **options)
    return file.getvalue()


def screenshot(look, seed):
    """A picture's bytes, and its answer: the rows and the cut sides."""
    rng = Random(seed)
    rows, _ = played(rng, rng.choice([(9, 9), (16, 16), (30, 16), (10, 18), (12, 10)]))
    shown = [
        "".join("?" if name == "." and rng.random() < 0.005 else name for name in row)
        for row in rows
    ]
    margins = [rng.randint(*span) for span in [(20, 200), (20, 200), (125, 300), (20, 200)]]
    image = picture(look, shown, margins, seed)
    corner = margins[0], margins[2]
    if rng.random() < 0.25:
        _annotate(rng, image, rows, corner)
    cut = set()
    if rng.random() < 0.55:
        image, rows, cut = _cropped(rng, image, rows, corner)
    scale = rng.choice([16, 20, 24, 32, rng.uniform(15, 40), rng.uniform(30, 80)]) / PITCH
    size = round(image.width * scale), round(image.height * scale)
    image = image.resize(size, rng.choice([Image.BILINEAR, Image.LANCZOS]))
    if rng.random() < 0.4:
        return encoded(image, "JPEG", quality=rng.randint(65, 92)), (rows, cut)
    return encoded(image, compress_level=1), (rows, cut)


def _annotate(rng, image, rows, corner):
    closed = [(x, y) for y, row in enumerate(rows) for x, name in enumerate(row) if name == "."]
    x, y = (
        start + (at + rng.random()) * PITCH
        for start, at in zip(corner, rng.choice(closed), strict=True)
    )
    if rng.random() < 0.6:
        signs.stamp(image, signs.pointer(), (x, y), 0.7 * PITCH)
    else:
        reach = rng.uniform(1, 2) * PITCH
        ImageDraw.Draw(image).ellipse((x - reach, y - reach, x + reach, y + reach), None, "red", 4)


def _cropped(rng, image, rows, corner):
    """Round one of the numbers."""
    numbers = [(x, y) for y, row in enumerate(rows) for x, name in enumerate(row) if name in "123"]
    axes = zip(rng.choice(numbers), (len(rows[0]), len(rows)), corner, image.size, strict=True)
    spans, pixels, cut = [], [], set()
    for (at, count, start, size), sides in zip(axes, ["left right", "top bottom"], strict=True):
        low, high = max(0, at - rng.randint(2, 7)), min(count, at + rng.randint(3, 8))
        first = start + (low - rng.uniform(-0.12, 0.42)) * PITCH if low else 0
        last = start + (high + rng.uniform(-0.12, 0.42)) * PITCH if high < count else size
        spans.append(slice(low, high))
        pixels.append((round(first), round(last)))
        cut |= {
            side for side, is_cut in zip(sides.split(), (low, high < count), strict=True) if is_cut
        }
    (left, right), (top, bottom) = pixels
    return image.crop((left, top, right, bottom)), [row[spans[0]] for row in rows[spans[1]]], cut


def drawn(looks, count, first=0):
    for name, look in looks.items():
        for number in range(first, first + count):
            yield f"{name}-{number}", *screenshot(look, f"{name}-{number}")
