"""`minesweeper sheet`: pages of puzzles to print, and then their answers."""

from argparse import Namespace
from contextlib import closing
from dataclasses import replace
from html import escape
from secrets import randbelow

from ..drawing.picture import Picture
from ..drawing.svg import as_svg
from ..errors import FormatError
from ..formats import ending_of, puzzle_link
from ..grid import indices
from ..puzzle_board import Puzzle, PuzzleRule
from ..puzzles.paper import paper_puzzle, printed_rules
from . import output, terminal

_LARGEST_SMALL = 6  # six larger ones on a page would leave a pencil no room
_LOCAL_SITE = "http://localhost:8000/"  # where `minesweeper serve` is

_TASK = (
    "Find every mine: the count is under each grid. Mines lie only in white squares, and a number "
    "counts those in the eight squares around it. Put a dot where there can be none. "
    "There is one answer, and you never need to guess."
)
_RULES: dict[PuzzleRule, str] = {
    "land": "Islands hold no mines.",
    "fog": "A square with waves is safe, but fog hides its number.",
    "lines": "A total in a circle counts the mines in its whole row or column.",
    "zones": "An outlined zone’s small total counts the mines inside it.",
    "lighthouses": "A number in a diamond is a lighthouse. It counts the mines along its row and "
    "column, as far as land or the edge.",
}
# A page fits both A4 and Letter.
_STYLE = """
@page { margin: 12mm }
body { width: 184mm; margin: auto; font: 10pt/1.3 system-ui, sans-serif; color: #12262f }
section { display: flex; flex-direction: column; height: 252mm; break-inside: avoid }
section + section { break-before: page }
header { display: flex; justify-content: space-between; align-items: baseline }
h1 { margin: 0; font-size: 16pt }
p { margin: 2mm 0 }
div { flex: 1; min-height: 0; display: grid; gap: 3mm 8mm; margin-top: 2mm;
  grid-template: repeat(var(--rows), minmax(0, 1fr)) / repeat(var(--columns), minmax(0, 1fr)) }
figure { display: grid; grid-template: minmax(0, auto) auto / 7mm minmax(0, 1fr); margin: 0;
  align-content: start }
figcaption { font-size: 13pt; font-weight: 700 }
svg { width: 100%; height: auto; max-height: 100% }
a { grid-column: 2; color: #47636f; font-size: 6.5pt; text-decoration: none; word-break: break-all }
footer { margin-top: 2mm; color: #47636f; font-size: 7pt }
@media screen { section { margin: 12mm 0 } }
"""


def sheet(options: Namespace) -> None:
    if ending_of(options.output) == "pdf":
        raise FormatError("A sheet is HTML. Give -o PATH.html, and print that from a browser.")
    first = randbelow(10**6) if options.seed is None else options.seed
    seeds = range(first, first + options.count)
    made = (paper_puzzle(options.rules, options.size, options.grade, seed) for seed in seeds)
    with closing(terminal.tracked("Making", made, options.count)) as shown:
        puzzles = list(shown)
    rules = f" --rules {','.join(printed_rules(puzzles[0]))}" if options.rules else ""
    recipe = "minesweeper sheet{} --size {}x{}".format(rules, *options.size)
    recipe += f" --grade {options.grade} --count {options.count} --seed {first}"
    page = _html(puzzles, options.grade, options.share_url, recipe)
    output.send([page.encode()], options.output)


def _html(puzzles: list[Puzzle], grade: int, address: str | None, recipe: str) -> str:
    rules = " ".join([_TASK, *(_RULES[rule] for rule in printed_rules(puzzles[0]))])
    rules += "" if address else " To play one, paste the code under it into Sea Mines."
    title = f"Sea Mines: grade {grade}"
    heading = f"<header><h1>{title}</h1><span>Name: {'_' * 30}</span></header><p>{rules}</p>"
    tasks = [_picture(one, with_mines=False) + _link(one, address) for one in puzzles]
    answers = [_picture(one, with_mines=True) for one in puzzles]
    is_small = max(puzzles[0].width, puzzles[0].height) <= _LARGEST_SMALL
    return (
        '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n'
        f"<title>{title}</title>\n<style>{_STYLE}</style>\n"
        + _pages("puzzles", heading, tasks, (2, 3) if is_small else (2, 2), "")
        + _pages("answers", "<h1>Answers</h1>", answers, (3, 4) if is_small else (2, 3), recipe)
        + "</html>\n"
    )


def _pages(kind: str, heading: str, contents: list[str], shape: tuple[int, int], foot: str) -> str:
    columns, rows = shape
    most, style = columns * rows, f"--columns: {columns}; --rows: {rows}"
    figures = [
        f"<figure><figcaption>{number}</figcaption>{content}</figure>\n"
        for number, content in enumerate(contents, 1)
    ]
    footer = foot and f"<footer>{foot}</footer>"
    return "".join(
        f'<section class="{kind}">{heading}\n<div style="{style}">'
        f"{''.join(figures[start : start + most])}</div>{footer}</section>\n"
        for start in range(0, len(figures), most)
    )


def _picture(one: Puzzle, *, with_mines: bool) -> str:
    mines = frozenset(indices(one.mine_bits) if with_mines else ())
    return as_svg(replace(Picture.of(one), mines=mines, is_for_pencil=True))


def _link(one: Puzzle, address: str | None) -> str:
    """With no site to name, it prints as the fragment, which Solve a board reads in any."""
    fragment = puzzle_link.write(one).strip()
    target, text = (address or _LOCAL_SITE) + fragment, (address or "") + fragment
    return f'<a href="{escape(target)}">{escape(text)}</a>'
