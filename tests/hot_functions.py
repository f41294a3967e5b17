"""Find which of the wasm's functions the game calls, and list them for the build to send first.

Run `python -m tests.hot_functions` after changing Pyodide or site/trim.py, or when a test says so.
"""

import re
import subprocess
import textwrap
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from minesweeper.site import split
from minesweeper.site.runtime import trimmed_pyodide
from minesweeper.site.tools import digest, install_packages
from minesweeper.site.trim import code_of
from tests.conftest import ROOT, build_site
from tests.engine import tab
from tests.engine.stored import stored_by
from tests.engine.tour import every_command, first_games, many_games
from tests.worker import shipped_worker

# V8 then compiles each function at its first call, and says so.
TRACING = ["--wasm-lazy-compilation", "--liftoff-only", "--trace-wasm-compilation-times"]
COUNT_IMPORTS = """
const module = new WebAssembly.Module(require("node:fs").readFileSync(0));
const imports = WebAssembly.Module.imports(module);
console.log(`${imports.filter(({ kind }) => kind === "function").length}`);
"""


def called_in(site, stored, play):
    with shipped_worker(site, *TRACING) as worker, patch.object(tab, "App", lambda: worker):
        play(tab.Tab(stored))
        worker.let_the_rest_in()
    return called_by(worker)


def called_by(worker):
    return set(map(int, re.findall(r"Compiled function \w+#(\d+)", worker.printed)))


def write_list(path, called):
    cache = ROOT / ".cache"
    wasm = (trimmed_pyodide(install_packages(cache), cache) / "python.wasm").read_bytes()
    # V8 numbers the imported functions first.
    imports = int(subprocess.check_output(["node", "-e", COUNT_IMPORTS], input=wasm))
    hot = [str(number - imports) for number in sorted(called) if number >= imports]
    path.write_text(f"{digest(code_of(wasm))}\n{textwrap.fill(' '.join(hot), 100)}\n")


def main():
    # With no body left out, so that the earlier list has no say in the new one.
    with TemporaryDirectory() as folder, patch.object(split, "function_bodies", lambda wasm: []):
        site, stored = build_site(Path(folder)), {}
        called = called_in(site, stored, first_games) | called_in(site, stored, first_games)
        called |= called_in(site, {}, lambda tab: many_games(tab, 150))
        called |= called_in(site, stored_by("v1"), every_command)
    write_list(split.HOT_FUNCTIONS, called)


if __name__ == "__main__":
    main()
