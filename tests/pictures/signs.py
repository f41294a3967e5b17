"""Draws digits, flags, mines and scribbles in many styles, each on a clear square."""

from functools import cache
from math import cos, pi, sin

from PIL import Image, ImageDraw, ImageFont

SIZE = 64
# Digits of our own, on coarse grids. Each is its rows, in hexadecimal.
BLOCKY = [
    (10, "030 070 0f0 1f0 070 070 070 070 1fc 1fc,1fe 3ff 387 007 01e 0fc 1e0 380 3ff 3ff,"
     "3fe 3ff 007 007 07e 07e 007 007 3ff 3fe,0ee 0ee 1ce 1ce 3ff 3ff 00e 00e 00e 00e,"
     "3ff 3ff 380 380 3fe 3ff 007 007 3ff 3fe,1fe 3fe 380 380 3fe 3ff 387 387 3ff 1fe,"
     "3ff 3ff 007 007 00e 00e 01c 01c 038 038,1fe 3ff 387 387 1fe 1fe 387 387 3ff 1fe"),
    (5, "4 c 4 4 4 4 e,e 11 1 2 4 8 1f,e 11 1 6 1 11 e,2 6 a 12 1f 2 2,1f 10 1e 1 1 11 e,"
     "6 8 10 1e 11 11 e,1f 1 2 4 8 8 8,e 11 11 e 11 11 e"),
    (3, "2 6 2 2 7,7 1 7 4 7,7 1 7 1 7,5 5 7 1 1,7 4 7 1 7,7 4 7 5 7,7 1 1 1 1,7 5 7 5 7"),
    (5, "4 4 4 4 4 4 4,1f 1 1 1f 10 10 1f,1f 1 1 f 1 1 1f,11 11 11 1f 1 1 1,1f 10 10 1f 1 1 1f,"
     "1f 10 10 1f 11 11 1f,1f 1 1 2 4 4 4,1f 11 11 1f 11 11 1f"),
    (7, "c 1c c c c c 3f,3e 63 7 1e 3c 70 7f,3f 6 c 1e 3 63 3e,e 1e 36 66 7f 6 6,"
     "7e 60 7e 3 3 63 3e,1e 30 60 7e 63 63 3e,7f 63 6 c 18 18 18,3e 63 63 3e 63 63 3e"),
]  # fmt: skip


def blank():
    image = Image.new("RGBA", (SIZE, SIZE))
    return image, ImageDraw.Draw(image)


@cache
def _font(path, size=48):
    return ImageFont.truetype(str(path), size)


def letter(text, font, colour, bolder=0):
    """`font` is a file, or a place in BLOCKY."""
    image, draw = blank()
    if not isinstance(font, int):
        draw.text((32, 32), text, colour, _font(font), "mm", stroke_width=bolder)
        return image
    width, digits = BLOCKY[font]
    rows = digits.split(",")[int(text) - 1].split()
    dot = 50 // len(rows)
    for y, row in enumerate(rows):
        for x in range(width):
            if int(row, 16) >> (width - 1 - x) & 1:
                far = dot - 1 + bolder
                draw.rectangle((x * dot, y * dot, x * dot + far, y * dot + far), colour)
    return image


def flag(rng, cloth, pole):
    image, draw = blank()
    x, reach, drop = 30, rng.uniform(20, 33), rng.uniform(20, 33)
    if cloth != pole and rng.random() < 0.4:  # the classic one, which is much like a 1
        return _pennant(rng, cloth, pole)
    tip, lean = x + reach, rng.choice([0, 0, 0, rng.uniform(-8, 8)])
    wave = [(x + reach * at / 6, 8 + 3 * sin(at + drop)) for at in range(7)]
    notch = tip - rng.choice([0, 9])
    outline = rng.choice([
        [(x, 6), (tip, 6 + drop / 2), (x, 6 + drop)],
        [(x, 6), (tip, 6 + drop * rng.uniform(0.3, 1)), (x, 6 + drop)],
        [(x, 6), (tip, 6), (notch, 6 + drop / 2), (tip, 6 + drop), (x, 6 + drop)],
        [*wave, *[(a, b + drop) for a, b in reversed(wave)]],
    ])  # fmt: skip
    draw.line((x, 6, x + lean, 54), pole, rng.randint(2, 6))
    is_hollow = rng.random() < 0.08
    draw.polygon(outline, None if is_hollow else cloth, cloth, 4)
    foot, base = rng.uniform(6, 21), rng.randrange(5)
    if base == 0:
        draw.rectangle((x - foot, 49, x + foot, 57), pole)
        draw.rectangle((x - foot / 2, 44, x + foot / 2, 50), pole)
    elif base == 1:
        draw.polygon([(x - foot, 56), (x, rng.uniform(40, 48)), (x + foot, 56)], pole)
    elif base == 2:
        draw.rounded_rectangle((x - foot / 2, 50, x + foot / 2, 57), 3, pole)
    return image.transpose(Image.FLIP_LEFT_RIGHT) if rng.random() < 0.4 else image


def _pennant(rng, cloth, pole):
    image, draw = blank()
    drop, foot, thick = rng.uniform(20, 28), rng.uniform(15, 24), rng.uniform(2, 6)
    draw.rectangle((36 - thick, 8, 36, 50), pole)
    draw.polygon([(36, 6), (36 - rng.uniform(18, 28), 6 + drop / 2), (36, 6 + drop)], cloth)
    draw.polygon([(33 - foot, 55), (33, rng.uniform(38, 46)), (33 + foot, 55)], pole)
    draw.rectangle((33 - foot, rng.uniform(46, 55), 33 + foot, 56), pole)
    return image


def emoji(text, font):
    image = Image.new("RGBA", (140, 140))
    ImageDraw.Draw(image).text((0, 0), text, font=_font(font, 109), embedded_color=True)
    return image


def mine(rng, colour, shine):
    image, draw = blank()
    radius, spikes = rng.uniform(15, 22), rng.choice([0, 6, 8, 8, 8, 8, 12])
    thick, short = rng.randint(3, 8), rng.uniform(0.85, 1)
    for at in range(spikes):
        angle, reach = 2 * pi * at / spikes, 28 * (short if at % 2 else 1)
        draw.line((32, 32, 32 + reach * cos(angle), 32 + reach * sin(angle)), colour, thick)
    if spikes and rng.random() < 0.3:  # a star
        image, draw = blank()
        turns = [(pi * (at / spikes + 0.5), radius if at % 2 else 30) for at in range(2 * spikes)]
        draw.polygon([(32 + far * cos(turn), 32 + far * sin(turn)) for turn, far in turns], colour)
        return image
    if not spikes:  # a bomb, with its fuse
        draw.line((32, 32, 32 + radius, 32 - radius), colour, 10)
        draw.line((32, 32, rng.uniform(50, 60), rng.uniform(4, 14)), colour, 3)
    draw.ellipse((32 - radius, 32 - radius, 32 + radius, 32 + radius), colour)
    if rng.random() < 0.6:
        draw.ellipse((22, 22, 30, 30), shine)
    return image


def pointer(fill="white", edge="black"):
    image, draw = blank()
    corners = [(16, 4), (16, 52), (27, 42), (35, 60), (43, 56), (35, 39), (50, 39)]
    draw.polygon(corners, fill, edge, 3)
    return image


def scribble(rng, colour):
    image, draw = blank()
    kind, thick = rng.randrange(8), rng.randint(3, 10)
    if kind == 0:
        return pointer(*rng.sample(["white", "black"], 2))
    if kind == 1:
        draw.ellipse((6, 6, 58, 58), rng.choice([None, colour]), colour, thick)
    elif kind == 2:
        draw.rectangle((6, 6, 58, 58), rng.choice([None, colour]), colour, thick)
    elif kind == 3:
        draw.line((8, 8, 56, 56), colour, thick)
        draw.line((8, 56, 56, 8), colour, thick)
    elif kind == 4:
        draw.line((8, 34, 24, 54, 56, 8), colour, thick)
    elif kind == 5:
        start = rng.uniform(0, 360)
        draw.arc((4, 4, 60, 60), start, start + rng.uniform(60, 200), colour, thick)
    elif kind == 6:
        draw.line((4, rng.uniform(4, 60), 60, rng.uniform(4, 60)), colour, thick)
    else:
        draw.line([(x, 32 + 6 * sin(x / 5 + thick)) for x in range(4, 60)], colour, thick)
    return image


def stamp(image, sign, centre, height, stretch=1.0):
    sign = sign.crop(sign.getbbox())
    scale = height / max(sign.height, sign.width * 0.95)
    size = (max(1, round(sign.width * scale * stretch)), max(1, round(sign.height * scale)))
    sign = sign.resize(size, Image.BILINEAR)
    image.paste(sign, (round(centre[0] - size[0] / 2), round(centre[1] - size[1] / 2)), sign)
