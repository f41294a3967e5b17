"""Build Sea Mines as a static site; with --serve, play it. Needs Python 3.11 or later, and npm."""

import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("build.py: Sea Mines needs Python 3.11 or later. Run this with a newer python.")

from minesweeper.site.command import main

if __name__ == "__main__":
    sys.exit(main(Path(__file__).resolve().parent))
