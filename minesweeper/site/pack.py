"""Runs inside Pyodide at build time, so that the bytecode matches the Python that will load it.

It imports the whole engine, then packs the engine and just the standard modules that are loaded.
"""

import importlib
import marshal
import sys
from collections.abc import Iterable
from importlib.util import MAGIC_NUMBER

# Python imports these only once it needs them, so loading the engine does not reveal them.
_LOADED_LATE = ["encodings.ascii", "encodings.cp437", "encodings.latin_1", "heapq", "warnings"]
_UNICODE = ["8_sig", "16", "16_be", "16_le", "32", "32_be", "32_le"]
_LOADED_LATE += [f"encodings.utf_{form}" for form in _UNICODE]
_UNCHECKED_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def pack(source: str, out: str, engine_names: list[str]) -> None:
    sys.dont_write_bytecode = True
    sys.path.insert(0, source)
    modules = [name.removesuffix(".py") for name in engine_names if name.endswith(".py")]
    for module in [*_LOADED_LATE, *modules]:
        importlib.import_module(module.removesuffix("/__init__").replace("/", "."))
    # By origin, not by __file__, which is also set for the modules that are built into the wasm.
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    loaded = {spec.origin for spec in specs if spec}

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
        write("stdlib.zip", ((name, whole.read(name)) for name in used))
    write("engine.zip", ((name, Path(source, name).read_bytes()) for name in engine_names))


def _compiled(file: tuple[str, bytes]) -> tuple[str, bytes]:
    name, content = file
    if not name.endswith(".py"):
        return file
    code = compile(content, name, "exec", dont_inherit=True, optimize=2)
    return name + "c", _UNCHECKED_HEADER + marshal.dumps(code)
