"""Runs inside Pyodide at build time, so that the bytecode matches the Python that will load it.

It plays a first game, and notes the files that this needs. Then it imports the whole engine, and
packs that and just the standard modules that are loaded.
"""

import importlib
import json
import marshal
import sys
from collections.abc import Iterable, Iterator
from importlib.util import MAGIC_NUMBER
from types import ModuleType

# Python imports these only once it needs them, so loading the engine does not reveal them.
_LOADED_LATE = ["encodings.ascii", "encodings.cp437", "encodings.latin_1", "heapq", "warnings"]
_UNICODE = ["8_sig", "16", "16_be", "16_le", "32", "32_be", "32_le"]
_LOADED_LATE += [f"encodings.utf_{form}" for form in _UNICODE]
_INTERFACE = "minesweeper/__init__.py"
_UNCHECKED_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def pack(source: str, out: str, engine_names: list[str]) -> None:
    sys.dont_write_bytecode = True
    sys.path.insert(0, source)
    opened: set[str] = set()
    sys.addaudithook(lambda event, details: opened.add(details[0]) if event == "open" else None)
    # The page has no use for the library's interface, which would import nearly everything.
    sys.modules["minesweeper"] = package = ModuleType("minesweeper")
    package.__path__ = [f"{source}/minesweeper"]
    _play_a_first_game()
    for_first_game = _loaded() | opened | {f"{source}/{_INTERFACE}"}
    generated = marshal.dumps(sys.modules["sitecustomize"].generated)
    modules = [name.removesuffix(".py") for name in engine_names if name.endswith(".py")]
    for module in [*_LOADED_LATE, *modules]:
        importlib.import_module(module.removesuffix("/__init__").replace("/", "."))
    loaded = _loaded()

    # Imported only now, so that they do not count as loaded.
    from pathlib import Path
    from zipfile import ZipFile, ZipInfo

    def write(name: str, files: Iterable[tuple[str, bytes]]) -> None:
        # Left uncompressed: xz does better on the whole, and Python then has nothing to inflate.
        with ZipFile(Path(out, name), "w") as archive:
            for path, content in map(_compiled, files):
                archive.writestr(ZipInfo(path), content)

    library = next(entry for entry in sys.path if entry.endswith(".zip"))
    with ZipFile(library) as whole:
        used = sorted(name for name in whole.namelist() if f"{library}/{name}" in loaded)
        files = {name: whole.read(name) for name in used}
    write("stdlib.zip", (files | {"generated": generated}).items())
    engine = {name: Path(source, name).read_bytes() for name in engine_names}
    write("engine.zip", (engine | {_INTERFACE: b""}).items())
    first = ["generated"] + [name for name in used if f"{library}/{name}" in for_first_game]
    first += [name for name in engine if f"{source}/{name}" in for_first_game]
    Path(out, "first-game.txt").write_text("\n".join(map(_packed_name, first)))
    Path(out, "codec-tables.json").write_text(json.dumps(list(_codec_tables())))


def _codec_tables() -> Iterator[tuple[int, int]]:
    """Where in memory the East Asian codecs' tables begin and end. We ship no such codec."""
    from ctypes import string_at
    from struct import iter_unpack, unpack

    for region in ("cn", "hk", "jp", "kr", "tw"):
        for name, capsule in vars(importlib.import_module(f"_codecs_{region}")).items():
            if not name.startswith("__map_") or name.endswith("_pair"):
                continue
            # As in CPython's cjkcodecs.h: a name and two indexes, each with 256 rows.
            (entry,) = unpack("I", string_at(id(capsule) + object.__basicsize__, 4))
            for index in filter(None, unpack("4xII", string_at(entry, 12))):
                for row, first, last in iter_unpack("IBB2x", string_at(index, 8 * 256)):
                    if row:
                        yield row, row + 2 * (last - first + 1)


def _loaded() -> set[str]:
    # By origin, not by __file__, which is also set for the modules that are built into the wasm.
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    return {spec.origin for spec in specs if spec}


def _play_a_first_game() -> None:
    app = importlib.import_module("minesweeper.app").App()

    def send(kind: str, **fields: object) -> str:
        stamp = {"now": 0, "shown": 0, "wall": 0, "seed": "0", "today": "2027-01-01"}
        reply = app.handle(json.dumps({"command": {"type": kind, **fields}, **stamp}))
        return str(json.loads(reply)["view"]["phase"])

    send("start", stored={}, preferences={"keep": True})
    send("choose", choice={"level": "easy"})
    for place in range(81):
        if send("move", gesture="open", place=place, size=[9, 9]) == "playing":
            send("hint")
    send("report")


def _packed_name(name: str) -> str:
    return name + "c" if name.endswith(".py") else name


def _compiled(file: tuple[str, bytes]) -> tuple[str, bytes]:
    name, content = file
    if not name.endswith(".py"):
        return file
    code = compile(content, name, "exec", dont_inherit=True, optimize=2)
    return _packed_name(name), _UNCHECKED_HEADER + marshal.dumps(code)
