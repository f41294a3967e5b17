"""Pyodide and the engine, as the files that the worker loads."""

import gzip
from pathlib import Path

from .paths import PACKAGE, WEB
from .stand_ins import with_stand_ins
from .tools import cached, run_script

_NOT_FOR_THE_BROWSER = {"cli", "site", "web", "__main__.py"}


def engine_files() -> list[Path]:
    """The package's files that go to the browser."""
    files = [path for path in PACKAGE.rglob("*") if path.suffix in (".py", ".json")]
    return sorted(f for f in files if f.relative_to(PACKAGE).parts[0] not in _NOT_FOR_THE_BROWSER)


def packed_wasm(modules: Path, cache: Path) -> bytes:
    wasm = (modules / "pyodide" / "pyodide.asm.wasm").read_bytes()

    def pack(folder: Path) -> None:
        (folder / "wasm.gz").write_bytes(compress(wasm))

    return (cached(cache, "wasm", [wasm], pack) / "wasm.gz").read_bytes()


def compiled_python(modules: Path, cache: Path) -> Path:
    """A folder with stdlib.zip and engine.zip."""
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


def compress(data: bytes) -> bytes:
    """Gzip, for hosts that do not. With no time stamp, the same input gives the same file."""
    return gzip.compress(data, compresslevel=9, mtime=0)
