"""The options that build.py, `minesweeper build` and `minesweeper serve` share."""

import argparse
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import NoReturn, TextIO
from urllib.parse import urlsplit

from ..errors import MinesweeperError
from ..formats.source import visible
from . import server
from .build import STEP_COUNT, build
from .errors import BuildError

Announce = Callable[[str], None]


class Parser(argparse.ArgumentParser):
    """Reports a mistake in one line, whatever the paths and values that it quotes hold."""

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {visible(message)}\n")

    def status_of(self, command: Callable[[], None]) -> int:
        """Run it. A mistake exits with 2."""
        # Python has no stream at all for a descriptor that the shell has closed.
        sys.stdout, sys.stderr = sys.stdout or _discarding(), sys.stderr or _discarding()
        try:
            try:
                command()
            finally:
                sys.stdout.flush()  # also after --help and --version, which leave by SystemExit
        except MinesweeperError as error:
            self.error(str(error))
        except BuildError as error:
            self.error(" ".join(str(error).split()))  # it may hold the lines that a tool printed
        except BrokenPipeError:
            pass  # the reader, such as `head`, has enough
        except OSError as error:
            self.error(f"{error.filename or 'output'}: {error.strerror}")
        except KeyboardInterrupt:
            return 130
        finally:
            _drop_unwritable_output()
        return 0


class _SpacingParser(Parser):
    def error(self, message: str) -> NoReturn:
        super().error(" ".join(message.split()))


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, metavar="DIR", help="where to write the site")
    parser.add_argument("--serve", action="store_true", help="then serve it on this machine")
    parser.add_argument(
        "--port", type=_port, default=8000, metavar="N", help="0 picks a free one (default: 8000)"
    )
    parser.add_argument("--no-open", action="store_true", help="do not open a browser")
    parser.add_argument("--more-games", type=_link, metavar="URL", help='add a "More games" link')
    parser.add_argument(
        "--single-file", type=_file, metavar="PATH", help="write one HTML file that needs no server"
    )
    parser.add_argument("--zip", type=_file, metavar="PATH", help="write the site as a zip")
    parser.add_argument(
        "--share-url",
        type=site_address,
        metavar="URL",
        help="the address that shared links lead to",
    )


def run(
    options: argparse.Namespace,
    default_out: Path,
    cache: Path,
    steps: Callable[[], AbstractContextManager[Announce]],
) -> None:
    out, files = options.out or default_out, [options.zip, options.single_file]
    wants_site = options.out or options.serve or not any(files)
    if all(files) and options.zip.resolve() == options.single_file.resolve():
        raise BuildError("Give --zip and --single-file a path each.")
    with ExitStack() as stack:
        # Claim the port first, so that a busy one is reported before the wait for the build.
        listener = stack.enter_context(server.listen(out, options.port)) if options.serve else None
        with steps() as announce:
            build(
                out if wants_site else None,
                cache,
                options.more_games,
                announce,
                share_url=options.share_url,
                zip_path=options.zip,
                file_path=options.single_file,
            )
        for written in filter(None, [wants_site and out, *files]):
            print(f"The site is in {visible(str(written))}", flush=True)
        if listener:
            server.serve(listener, open_browser=not options.no_open)


@contextmanager
def plain_steps() -> Iterator[Announce]:
    numbers = count(1)

    def announce(step: str) -> None:
        with suppress(BrokenPipeError):  # the site is wanted, even if the news is not
            print(f"[{next(numbers)}/{STEP_COUNT}] {step}", flush=True)

    yield announce


def main(checkout: Path) -> int:
    parser = _SpacingParser(
        prog="build.py", description="Build Sea Mines as a static site, in dist/."
    )
    add_options(parser)
    out, cache = checkout / "dist", checkout / ".cache"
    if status := parser.status_of(lambda: run(parser.parse_args(), out, cache, plain_steps)):
        print(file=sys.stderr)  # to end the line that shows ^C
    return status


def _discarding() -> TextIO:
    return Path(os.devnull).open("w", encoding="utf-8")


def _drop_unwritable_output() -> None:
    """Otherwise Python tries it again at exit, complains, and changes the status."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"a port is a number from 0 to 65535, not {text!r}")
    return int(text)


def _file(text: str) -> Path:
    if text.endswith(("/", os.sep)) or Path(text).is_dir():
        raise argparse.ArgumentTypeError(f"give the name of a file, not the folder {text!r}")
    return Path(text)


def site_address(text: str) -> str:
    if not re.fullmatch(r"https?://[^\s/?#]+[^\s#]*", text.strip(), re.IGNORECASE):
        raise argparse.ArgumentTypeError(f"give an http or https address with no #, not {text!r}")
    return text.strip()


def _link(text: str) -> str:
    if not text.strip() or urlsplit(text.strip()).scheme not in ("", "http", "https"):
        raise argparse.ArgumentTypeError(f"give an http, https or relative address, not {text!r}")
    return text.strip()
