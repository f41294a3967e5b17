"""Teaches the network in `minesweeper/pictures/signs.py`, and writes `weights.py` beside it.

python -m tests.pictures.train    (needs numpy, and Debian's fonts in FAMILIES and EMOJI)
"""

import base64
import io
import re
import textwrap
from pathlib import Path
from random import Random

import numpy as np
from PIL import Image, ImageDraw

from minesweeper.pictures import weights
from minesweeper.pictures.ink import ink_in
from minesweeper.pictures.pixels import Picture, Planes
from minesweeper.pictures.signs import CONSTANT, HIDDEN, INPUTS, SIGNS, ZERO

from . import signs

FAMILIES = "DejaVuSans|DejaVuSerif|Roboto|OpenSans|Liberation|Cantarell|Lato|Comfortaa"
EMOJI = "/usr/share/fonts/truetype/noto/NotoColorEmoji.ttf"
FONTS = [
    path
    for path in sorted(Path("/usr/share/fonts").rglob("*.?tf"))
    if re.match(FAMILIES, path.name) and not re.search("Italic|Oblique|Thin|Hair", path.name)
]
USUAL = [("silver", ink) for ink in ("blue", "green", "red", "navy", "maroon", "teal", "black")]
USUAL += [("#384048", ink) for ink in ("#7cc7ff", "#66c266", "#f78", "#e8f", "#da2", "#ddd")]


def colour(rng):
    return tuple(rng.randrange(256) for _ in range(3)) if rng.random() < 0.6 else grey(rng)


def grey(rng):
    return (rng.randrange(256),) * 3


def drawn(rng, sign, ink):
    if sign in "b*" and rng.random() < 0.15:
        return signs.emoji(rng.choice("🚩" if sign == "b" else "💣💣💥"), EMOJI)
    if sign == "b":
        return signs.flag(rng, *rng.choice([(ink, ink), ("red", "black"), (ink, colour(rng))]))
    if sign == "*":
        return signs.mine(rng, ink, colour(rng))
    if sign == "x":
        if rng.random() < 0.8:
            return signs.scribble(rng, ink)
        return signs.letter(rng.choice("ACDEHKMNORUVWXYaemnw#%+="), rng.choice(FONTS), ink)
    is_blocky = sign != "?" and rng.random() < 0.3
    font = rng.choice([0, 0, 0, 1, 2, 3, 4]) if is_blocky else rng.choice(FONTS)
    return signs.letter(sign, font, ink, rng.choice([0, 0, 0, 0, 1, 1, 2]))


def example(rng, sign):
    back, ink = colour(rng), colour(rng)
    while sum(abs(a - b) for a, b in zip(back, ink, strict=True)) < 130:
        ink = colour(rng)
    if rng.random() < 0.3:
        back, ink = rng.choice(USUAL)
    image = Image.new("RGB", (64, 64), back)
    draw = ImageDraw.Draw(image)
    if rng.random() < 0.5:
        draw.rectangle((0, 0, 63, 63), None, grey(rng), rng.randint(1, 7))
    centre = [32 + rng.gauss(0, 2) for _ in "xy"]
    height = rng.uniform(16, 54)
    signs.stamp(image, drawn(rng, sign, ink), centre, height, rng.uniform(0.85, 1.2))
    if rng.random() < 0.06:
        draw.line([rng.uniform(-10, 74) for _ in range(4)], colour(rng), rng.randint(2, 4))
    side = max(rng.choice([11, 12, 14, 16, 16, 18, 20, 24, 28, 32, 40]), round(420 / height))
    image = image.resize((side, side), rng.choice([Image.BOX, Image.BILINEAR, Image.LANCZOS]))
    if side <= 20 and rng.random() < 0.3:  # a small screenshot, enlarged
        side = round(side * rng.uniform(1.2, 2))
        image = image.resize((side, side), rng.choice([Image.BILINEAR, Image.BICUBIC]))
    if rng.random() < 0.4:
        image.save(file := io.BytesIO(), "JPEG", quality=rng.randint(55, 92))
        image = Image.open(file)
    found = ink_in(Planes(Picture(side, side, image.tobytes())), 0, 0, side, side)
    return found and [*found.shape, CONSTANT]


def taught(inputs, answers, rounds=40):
    """Two layers, by Adam, with some inputs hidden at each step so that none is relied on."""
    rng = np.random.default_rng(1)
    sizes = [(INPUTS, HIDDEN), (HIDDEN, len(SIGNS))]
    layers = [rng.normal(0, 0.1, size).astype("f") for size in sizes]
    means, squares = ([np.zeros_like(layer) for layer in layers] for _ in "ms")
    for turn in range(rounds):
        rate = 0.004 * (1 - turn / rounds)
        for batch in np.array_split(rng.permutation(len(inputs)), len(inputs) // 128):
            given = inputs[batch] * (rng.random((len(batch), INPUTS), "f") > 0.06)
            hidden = np.maximum(given @ layers[0], 0)
            scores = hidden @ layers[1]
            error = np.exp(scores - scores.max(1, keepdims=True))
            error /= error.sum(1, keepdims=True)
            error[np.arange(len(batch)), answers[batch]] -= 1
            slopes = [given.T @ (error @ layers[1].T * (hidden > 0)), hidden.T @ error]
            for layer, slope, mean, square in zip(layers, slopes, means, squares, strict=True):
                mean += 0.1 * (slope - mean)
                square += 0.01 * (slope**2 - square)
                layer -= rate * (mean / (np.sqrt(square) + 1e-6) + 0.03 * layer)
                np.clip(layer, -1.5, 1.5, layer)
    return layers


def main(count=130_000):
    rng = Random(1)
    wanted = rng.choices(SIGNS + "1234bbbx", k=count)
    made = [(shape, SIGNS.index(sign)) for sign in wanted if (shape := example(rng, sign))]
    inputs = np.array([shape for shape, _ in made], "f") / CONSTANT
    answers = np.array([answer for _, answer in made])
    step = 1.5 / (ZERO - 1)
    first, second = (np.round(layer / step) for layer in taught(inputs[2000:], answers[2000:]))
    guesses = (np.maximum(inputs[:2000] @ first, 0) @ second).argmax(1)
    print(f"{(guesses == answers[:2000]).mean():.1%} of the drawings kept aside are named rightly")
    data = (np.vstack([first, second.T]) + ZERO).astype("B").tobytes()
    lines = "\n".join(textwrap.wrap(base64.b64encode(data).decode(), 100))
    Path(weights.__file__).write_text(
        '"""Made by `python -m tests.pictures.train`."""\n\n'
        f'SCALE = {step * step / CONSTANT:.4g}\nWEIGHTS = """\n{lines}\n"""\n'
    )


if __name__ == "__main__":
    main()
