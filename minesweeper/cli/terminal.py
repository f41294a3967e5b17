"""Colour and progress bars for a terminal. Anywhere else, the same calls give plain text."""

import sys
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager
from io import TextIOWrapper
from typing import TypeVar

from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.progress import Progress
from rich.text import Text

from ..board import Board
from ..drawing.picture import Picture
from ..formats import Content
from ..position import Position
from ..puzzle_board import Puzzle
from ..replay import Replay
from ..site.build import STEP_COUNT
from ..site.command import plain_steps
from .grids import grid_lines, hint_lines
from .report import Facts

_Item = TypeVar("_Item")
_VERDICTS = {True: "needs no guess", False: "needs a guess", None: "too tangled to judge"}


def tracked(
    label: str, items: Iterable[_Item], count: int, *, shared: bool = False, forks: bool = False
) -> Generator[_Item, None, None]:
    """The items, with a progress bar. If they share its screen, it makes way for each."""
    if not sys.stderr.isatty():
        yield from items
        return
    every = max(1, count // 500)
    # A process that has threads cannot safely fork, so then no thread redraws the bar.
    with _progress(auto_refresh=not forks) as progress:
        task = progress.add_task(label, total=count)
        for done, item in enumerate(items):
            progress.update(task, advance=1, refresh=forks and done % every == 0)
            if shared:
                progress.stop()
            yield item
            progress.start()


@contextmanager
def steps() -> Iterator[Callable[[str], None]]:
    """A way to announce each step of a build."""
    if not sys.stderr.isatty():
        with plain_steps() as announce:
            yield announce
        return
    with _progress() as progress:
        task = progress.add_task("", total=STEP_COUNT, completed=-1)
        yield lambda step: progress.update(task, description=step, advance=1)


def show_board(board: Board) -> None:
    start = ", start at {},{}".format(*board.first) if board.first else ""
    _print(f"{board.width}x{board.height}, mines: {board.mine_count}{start}")
    _print(*grid_lines(Picture.of(board)))


def show_report(document: Content, facts: Facts) -> None:
    mines = "unknown" if facts["mines"] is None else facts["mines"]
    _print("{kind}: {width}x{height}".format_map(facts) + f", mines: {mines}")
    if isinstance(document, Puzzle):
        rules = ", ".join(document.rules) or "none"
        _print(f"rules: {rules}; hard rounds: {facts['hard_rounds']}")
        document = document.position_after()
    if isinstance(document, Position):
        _print(*_odds_lines(document, facts["odds"]), *_hint_lines(facts))
        return
    _print(*grid_lines(Picture.of(document if isinstance(document, Board) else document.board)))
    figures = "3BV: {bbbv}, openings: {openings}, islands: {islands}, greedy ZiNi: {zini}"
    _print(figures.format_map(facts))
    if "no_guess" in facts:
        _print("from {},{}: {}".format(*facts["first"], _VERDICTS[facts["no_guess"]]))
    if "result" in facts:
        _print(*_play_lines(facts))
    if isinstance(document, Replay) and document.caveat:
        _print(str(document.caveat))


def show_table(headings: list[str], rows: list[list[str]]) -> None:
    """One line a row, however narrow the terminal. The inner columns are set to the right."""
    widths = [max(map(cell_len, column)) for column in zip(headings, *rows, strict=True)]
    lines = []
    for first, *figures, last in (headings, *rows):
        aligned = map(str.rjust, figures, widths[1:])
        lines.append("  ".join([set_cell_size(first, widths[0]), *aligned, last]).rstrip())
    _print(Text(lines[0], "bold"), *lines[1:])


def _play_lines(facts: Facts) -> Iterator[str]:
    if facts["player"]:
        yield "player: {player}".format_map(facts)
    yield "{result} after {time:.3f} s and {clicks} clicks".format_map(facts)
    yield "left: {left_clicks}, right: {right_clicks}, chords: {chord_clicks}".format_map(facts)
    if facts["bbbv_per_second"]:
        yield "3BV/s: {bbbv_per_second:.2f}, efficiency: {efficiency:.0%}".format_map(facts)
    if facts["result"] != "won" and facts["estimated_time"]:
        yield "solved 3BV: {solved_bbbv}, estimated time: {estimated_time:.3f} s".format_map(facts)


def _odds_lines(position: Position, odds: list[list[float | None]] | None) -> Iterator[Text]:
    chances = {
        position.grid.index((x, y)): chance
        for y, row in enumerate(odds or [])
        for x, chance in enumerate(row)
        if chance is not None
    }
    yield from grid_lines(Picture(position, chances=chances, has_rulers=True))
    if position.cut:
        yield Text("The odds need a whole board and its mine count.")
    elif position.mine_count is None:
        yield Text("The odds need the mine count: use --mines N.")
    elif odds is None:
        yield Text("The odds are too tangled to work out exactly.")


def _hint_lines(facts: Facts) -> Iterable[Text | str]:
    if "hint" not in facts:
        return ["The hint is too tangled to work out."]
    if facts["hint"] is None:
        return ["No square is provably safe."]
    return hint_lines(facts["hint"], with_grids=sys.stdout.isatty())


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError  # rich would exit with 1, unlike every other command


def _print(*lines: Text | str) -> None:
    # Text stays text: rich makes no styles or emoji of it.
    console = _Console(
        force_terminal=sys.stdout.isatty(), markup=False, emoji=False, highlight=False
    )
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a player's name may be in any script
    for line in lines:
        console.print(line, soft_wrap=True)


def _progress(*, auto_refresh: bool = True) -> Progress:
    return Progress(console=_Console(stderr=True), auto_refresh=auto_refresh, transient=True)
