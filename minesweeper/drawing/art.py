"""The colours and small pictures of web/styles and web/art, for a square of 24 units."""

SIDE = 24

DARK, GOLD, WHITE, SOFT = "#12262f", "#ffc933", "#fff", "#47636f"
WATER, WATER_LINE, CLOSED_LINE = "#eaf4f1", "#c3d6dd", "#4f9cbe"
CLOSED = "#1d7399", "#1a6b90"
BEYOND, GIVEN, UNDER_MINE, RAISED = "#a9c9d8", "#dde9ec", "#b4cfd9", "#275067"
LIT, SAFE, PROVED, BROKEN, RISK = "#fff0b0", "#8fe3ae", "#e3c8ff", "#8c1030", "#4b1f80"
SAND, GRASS = "#e9d59c", "#79ad5c"
NUMBERS = SOFT, "#1259c9", "#1a7430", "#c01848", "#6430b5", "#82430e", "#00717a", DARK, "#5d6970"
ZONES = "#ffa8d2", "#8ff0c4", "#ffb877", "#cdb8ff", WHITE, "#86e3ff"


def stroke(path: str, colour: str, width: float, more: str = "") -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"{more}/>'


def box(x: float, y: float, width: float, height: float, fill: str, more: str = "") -> str:
    return f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" fill="{fill}"{more}/>'


def writing(text: object, x: float, y: float, size: float, fill: str, more: str = "") -> str:
    """Centred on the point. Not every program knows `dominant-baseline`."""
    place = f'x="{x:g}" y="{y + 0.36 * size:g}"'
    return f'<text {place} font-size="{size:g}" fill="{fill}"{more}>{escaped(str(text))}</text>'


def moved(content: str, x: float, y: float, scale: float = 1) -> str:
    scaling = f" scale({scale:g})" if scale != 1 else ""
    return content and f'<g transform="translate({x:g} {y:g}){scaling}">{content}</g>'


def escaped(text: str) -> str:
    # Importing `html` would send its table of entities to the browser.
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


MINE = (
    stroke("M12 4v16M4 12h16M6.3 6.3l11.4 11.4m0-11.4L6.3 17.7", DARK, 2.1)
    + f'<circle cx="12" cy="12" r="5.8" fill="{DARK}"/>'
    + '<circle cx="10" cy="10" r="1.5" fill="#dcebf0"/>'
)
BUOY = (
    '<path d="M10.4 2.5H12l7.6 3.9L12 10.3V15h-1.6zM4.5 19.5a7.5 7 0 0 1 14 0z" fill="#ffd23f"'
    f' stroke="{DARK}" stroke-width=".8"/>'
    + stroke("M2.5 20.3q2.3-1.6 4.6 0t4.6 0 4.6 0 4.6 0", "#d5f0fa", 1.5)
)
LIGHTHOUSE = (
    '<path d="M12 .6l5 6.4 6.4 5-6.4 5-5 6.4-5-6.4L.6 12 7 7z" fill="#ffe9a0" stroke="#9a6b00"/>'
)
FOG = stroke("M6 8q3-2 6 0t6 0M4 12.5q3-2 6 0t6 0M8 17q3-2 6 0t6 0", "#7d98a3", 1.7)
TICK = stroke("m6 12.5 4.2 4.2 7.8-9.2", "#0b3d22", 3)
CROSS = stroke("M5 5l14 14m0-14L5 19", BROKEN, 2.6)
START = (
    '<circle cx="12" cy="12" r="7" fill="none" stroke="#0b3d22" stroke-width="2.2"/>'
    '<circle cx="12" cy="12" r="3" fill="#0b3d22"/>'
)
STRIPES = (
    '<path d="M0 0h2l22 22v2h-2L0 2zM6 0h4l14 14v4zM14 0h4l6 6v4zM0 6v4l14 14h4zM0 14v4l6 6h4z"'
    ' fill="#215a78"/>'
)
