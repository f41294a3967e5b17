"""The `minesweeper` command."""

import argparse
import re
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from .. import __version__
from ..dealing.deal import LOGICS
from ..formats import FORMATS
from ..levels import LEVELS
from ..puzzle_board import RULES
from ..site import command as site
from . import analyzing, commands
from .bench import bench
from .output import STANDARD
from .sheet import sheet

_FILE_HELP = "a board, position or replay in any supported format; - for standard input"
_MINES_HELP = "the mine count, for a position that does not give it"


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command. A mistake gives one line on standard error, and the status 2."""
    parser = _parser()

    def run() -> None:
        options = parser.parse_args(arguments)
        named = [getattr(options, "file", None), *getattr(options, "files", [])]
        if sys.stdin is None and STANDARD in named:
            parser.error("standard input is closed")
        options.run(options)

    return parser.status_of(run)


def _parser() -> site.Parser:
    parser = site.Parser(
        prog="minesweeper",
        description="Sea Mines: play in the browser, deal fair boards, analyze and convert files.",
    )
    parser.add_argument("--version", action="version", version=f"Sea Mines {__version__}")
    subcommands = parser.add_subparsers(metavar="COMMAND", required=True)

    def add(name: str, summary: str, example: str) -> argparse.ArgumentParser:
        return subcommands.add_parser(
            name, help=summary, description=summary, epilog=f"example: minesweeper {name} {example}"
        )

    serve = add("serve", "build the game and play it in your browser", "--port 8080")
    site.add_options(serve)
    serve.set_defaults(run=commands.serve, serve=True)

    build = add("build", "write the game as a static site", "--out public")
    site.add_options(build)
    build.set_defaults(run=commands.build)

    deal = add("deal", "deal boards that need no guess", "--level hard --first 3,3 --to tatham")
    _add_deal_options(deal)
    deal.set_defaults(run=commands.deal_boards)

    analyze = add("analyze", "report on boards, positions or replays", "stuck.mine")
    analyze.add_argument("files", nargs="+", metavar="FILE", help=f"{_FILE_HELP}; or a folder")
    analyze.add_argument("--json", action="store_true", help="print a JSON object for each file")
    analyze.add_argument("--mines", type=int, metavar="N", help=_MINES_HELP)
    analyze.set_defaults(run=analyzing.analyze)

    convert = add("convert", "write a file in another format", "game.rawvf --to mbf -o game.mbf")
    convert.add_argument("file", metavar="FILE", help=_FILE_HELP)
    convert.add_argument("--mines", type=int, metavar="N", help=_MINES_HELP)
    _add_output_options(convert, required=True)
    convert.set_defaults(run=commands.convert)

    paper = add("sheet", "write puzzles to print, with answers", "--rules lines -o sheet.html")
    _add_sheet_options(paper)
    paper.set_defaults(run=sheet)

    games = add("bench", "measure players' win rates", "--player my_bot:choose --level hard")
    _add_bench_options(games)
    games.set_defaults(run=bench)
    return parser


def _add_board_options(parser: argparse.ArgumentParser) -> None:
    size = parser.add_mutually_exclusive_group()
    size.add_argument("--level", choices=LEVELS, help="a standard level (default: medium)")
    size.add_argument("--size", type=_size, metavar="WxH", help="a custom size; needs --mines")
    parser.add_argument("--mines", type=int, metavar="N", help="the mine count for --size")
    parser.add_argument(
        "--first", type=_square, metavar="X,Y", help="the first square, from 0 (default: centre)"
    )


def _add_sheet_options(paper: argparse.ArgumentParser) -> None:
    paper.add_argument(
        "--rules", type=_names, default=[], metavar="RULE,...", help=f"any of {', '.join(RULES)}"
    )
    paper.add_argument(
        "--size", type=_size, default=(6, 6), metavar="WxH", help="4 to 9 a side (default: 6x6)"
    )
    paper.add_argument("--grade", type=int, default=2, metavar="G", help="1 to 5 (default: 2)")
    paper.add_argument("--count", type=_count, default=6, metavar="N", help="default: 6, a page")
    paper.add_argument("--seed", type=int, metavar="S", help="puzzles use S, S+1, ...")
    paper.add_argument(
        "--share-url", type=site.site_address, metavar="URL", help="the site that the links lead to"
    )
    paper.add_argument("-o", "--output", required=True, metavar="PATH.html", help="write here")


def _add_bench_options(games: argparse.ArgumentParser) -> None:
    games.add_argument(
        "--player",
        action="append",
        metavar="MODULE:FUNCTION",
        help="a function from a Position to the square to open (default: minesweeper:best_guess); "
        "repeat it to compare others with the first",
    )
    _add_board_options(games)
    games.add_argument("--games", type=_count, default=1000, metavar="N", help="default: 1000")
    games.add_argument(
        "--seed", type=int, default=1, metavar="S", help="games use S, S+1, ... (default: 1)"
    )
    games.add_argument(
        "--classic-start", action="store_true", help="keep only the first square free of mines"
    )
    games.add_argument("--lost", type=Path, metavar="DIR", help="write lost games here, as replays")
    games.add_argument("--json", action="store_true", help="print one JSON object")


def _add_deal_options(deal: argparse.ArgumentParser) -> None:
    _add_board_options(deal)
    deal.add_argument("--random", action="store_true", help="deal at random: may need a guess")
    deal.add_argument(
        "--logic",
        choices=LOGICS,
        default="any",
        help="gentle: one number at a time suffices; tricky: some step takes three (default: any)",
    )
    deal.add_argument("--seed", type=int, metavar="S", help="repeat a deal; boards use S, S+1, ...")
    deal.add_argument("--count", type=_count, default=1, metavar="N", help="how many boards")
    _add_output_options(deal, required=False)


def _add_output_options(parser: argparse.ArgumentParser, *, required: bool) -> None:
    parser.add_argument(
        "--to", choices=FORMATS, metavar="FORMAT", required=required, help=", ".join(FORMATS)
    )
    parser.add_argument(
        "-o",
        "--output",
        default=STANDARD,
        metavar="PATH",
        help="write here, not to standard output",
    )


def _two_numbers(separator: str, example: str, text: str) -> tuple[int, int]:
    if not (match := re.fullmatch(rf"\s*(\d{{1,9}})\s*{separator}\s*(\d{{1,9}})\s*", text)):
        raise argparse.ArgumentTypeError(f"expected the form {example}, not {text!r}")
    return int(match[1]), int(match[2])


_size = partial(_two_numbers, "[xX×]", "30x16")
_square = partial(_two_numbers, ",", "3,4")


def _names(text: str) -> list[str]:
    return text.replace(",", " ").split()


def _count(text: str) -> int:
    if not text.isdecimal() or len(text) > 9 or int(text) < 1:
        raise argparse.ArgumentTypeError(
            f"expected a whole number from 1, of up to 9 digits, not {text!r}"
        )
    return int(text)
