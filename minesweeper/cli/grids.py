"""Boards, positions and hints for a terminal. Every mark has a sign as well as a colour."""

from collections.abc import Iterable, Iterator

from rich.text import Text

from ..coach.hint import Hint
from ..drawing.hints import frames_of
from ..drawing.picture import Picture
from ..drawing.text import cells_of, marks_in_words, notes_on
from ..grid import Index, Square

_NUMBER_STYLES = ["dim", "bright_blue", "green", "red", "magenta", "yellow", "cyan", "bold", "dim"]
_STATE_STYLES = {"mine": "bold", "land": "green", "fog": "dim", "lighthouse": "yellow"}
_LIT = "bold black on bright_yellow"
_MARK_STYLES = {
    "broken": "bold bright_white on red",
    "known": "black on white",
    "shared": "black on bright_cyan",
    "group": "black on bright_cyan",
    "safe": "bold black on bright_green",
    "mine": "bold black on bright_magenta",
    "if-safe": "green on bright_white",
    "if-mine": "magenta on bright_white",
}


def grid_lines(picture: Picture, closed: str = "?") -> Iterator[Text]:
    for row in cells_of(picture, closed):
        cells = (
            Text.assemble((sign, _style(picture, at)), (zone, "dim")) for sign, at, zone in row
        )
        line = Text(" ").join(cells)
        line.rstrip()
        yield line
    yield from map(Text, notes_on(picture))


def _style(picture: Picture, at: Index | None) -> str:
    if at is None:
        return "dim"
    if mark := picture.marks.get(at):
        return _MARK_STYLES.get(mark.kind, _LIT)
    if (chance := picture.chances.get(at)) is not None:
        return "bright_white on " + ("green" if chance == 0 else "red" if chance == 1 else "grey35")
    state = picture.state(at)
    style = _NUMBER_STYLES[picture.count(at)] if state == "number" else _STATE_STYLES.get(state, "")
    return f"{style} reverse" if at == picture.first else style


def hint_lines(advice: Hint, *, with_grids: bool) -> Iterator[Text | str]:
    """Each step's outcome, and then its words with the squares that they refer to."""
    for place, step in enumerate(advice.steps, 1):
        sets = {"numbers": step.numbers, "mines": step.mines, "safe": step.safe}
        parts = [f"{name} {_list(squares)}" for name, squares in sets.items() if squares]
        yield Text(f"{place}. {'; '.join(parts)}", "bold")
        for text, picture in frames_of(step):
            yield f"   {text}"
            if picture.marks:
                yield Text(f"     {marks_in_words(picture)}", "dim")
            if with_grids:
                # The words may speak of a square marked "?", so closed ones need another sign.
                yield from (Text("     ") + line for line in grid_lines(picture, closed="#"))
                yield ""


def _list(squares: Iterable[Square]) -> str:
    return " ".join(f"({x},{y})" for x, y in sorted(squares))
