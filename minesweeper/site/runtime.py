"""Pyodide and the engine, as the files that the worker loads."""

import json
import lzma
from pathlib import Path
from typing import NamedTuple

from .paths import PACKAGE, WEB
from .split import split_wasm, split_zip
from .stand_ins import with_stand_ins
from .tools import cached, run_script
from .trim import without_data, without_gc_error_marker, without_gc_trampoline, without_linking

_NOT_FOR_THE_BROWSER = {"cli", "site", "web", "__main__.py", "decoding.py", "disk.py"}
# The dictionary is no larger than the wasm needs, because the browser must set that much aside.
_XZ = [{"id": lzma.FILTER_LZMA2, "preset": 9 | lzma.PRESET_EXTREME, "dict_size": 2**23, "pb": 0}]


class LargeFile(NamedTuple):
    name: str
    whole: bytes
    first: bytes
    rest: bytes


class Runtime:
    def __init__(self, modules: Path, cache: Path) -> None:
        python, pyodide = compiled_python(modules, cache), trimmed_pyodide(modules, cache)
        self.modules, self._cache = modules, cache
        self.glue, self.loader = pyodide / "glue.js", pyodide / "loader.js"
        tables = json.loads((python / "codec-tables.json").read_bytes())
        wasm = without_data((pyodide / "python.wasm").read_bytes(), tables)
        # By what the worker calls each.
        self.large_files = {"wasm": LargeFile("python.wasm", wasm, *split_wasm(wasm))}
        needed = (python / "first-game.txt").read_text(encoding="utf-8").split()
        for key in ("stdlib", "engine"):
            archive = (python / f"{key}.zip").read_bytes()
            self.large_files[key] = LargeFile(f"{key}.zip", archive, *split_zip(archive, needed))

    def packed(self, content: bytes) -> bytes:
        def pack_into(folder: Path) -> None:
            # The browser's decoder knows only this checksum.
            (folder / "xz").write_bytes(lzma.compress(content, check=lzma.CHECK_CRC32, filters=_XZ))

        folder = cached(self._cache, "packed", [content, repr(_XZ).encode()], pack_into)
        return (folder / "xz").read_bytes()


def engine_files() -> list[Path]:
    """The package's files that go to the browser."""
    files = [*PACKAGE.rglob("*.py"), *PACKAGE.glob("puzzles/*.txt")]
    files.append(PACKAGE / "texts" / "en.json")  # for Python's own errors
    return sorted(f for f in files if _NOT_FOR_THE_BROWSER.isdisjoint(f.relative_to(PACKAGE).parts))


def trimmed_pyodide(modules: Path, cache: Path) -> Path:
    """A folder with python.wasm and the scripts that go with it, glue.js and loader.js."""
    names = ("pyodide.asm.wasm", "pyodide.asm.mjs", "pyodide.mjs")
    wasm, glue, loader = ((modules / "pyodide" / name).read_bytes() for name in names)

    def trim_into(folder: Path) -> None:
        lean_wasm, lean_glue = without_linking(wasm, glue.decode(), loader.decode())
        (folder / "python.wasm").write_bytes(lean_wasm)
        (folder / "glue.js").write_bytes(without_gc_trampoline(lean_glue).encode())
        (folder / "loader.js").write_bytes(without_gc_error_marker(loader.decode()).encode())

    tool = Path(__file__).with_name("trim.py").read_bytes()
    return cached(cache, "trimmed", [wasm, glue, loader, tool], trim_into)


def compiled_python(modules: Path, cache: Path) -> Path:
    """A folder with what pack.py writes."""
    names = [path.relative_to(PACKAGE.parent).as_posix() for path in engine_files()]
    tools = [Path(__file__).with_name(name) for name in ("pack.py", "stand_ins.py")]
    sources = [*engine_files(), WEB / "tools" / "compile.js", *tools]
    inputs = [modules.parent.name.encode(), " ".join(names).encode()]

    def compile_into(folder: Path) -> None:
        library = folder / "library.zip"
        with_stand_ins(modules / "pyodide" / "python_stdlib.zip", library)
        run_script("compile.js", modules, library, PACKAGE, folder, *names)
        library.unlink()

    return cached(cache, "python", inputs + [path.read_bytes() for path in sources], compile_into)
