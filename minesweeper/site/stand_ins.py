"""Stand-ins for what Pyodide imports as it starts, but the engine never uses.

The engine is synchronous and loads no packages. Without the event loop and the package loader, the
start skips asyncio, ssl, subprocess, logging, zipfile and more, and so does the download.
"""

from pathlib import Path
from zipfile import ZipFile

_AT_START = """
# Starting up makes little garbage. The worker turns the collector back on.
import gc; gc.disable()
import marshal, os, zipimport

# Our archives are not compressed, and zipimport would read each module twice, through a buffer.
def get_data(archive, entry):
    path, _, size, _, offset, *_ = entry
    header = 30 + len(path) - len(archive) - 1
    file = os.open(archive, os.O_RDONLY)
    data = os.pread(file, header + size, offset)
    os.close(file)
    # A file that has yet to arrive (see split.py) must not pass for an error that can be caught.
    if data[:2] != b"PK": raise BaseException(f"{path} is missing")
    return data[header:]
def get_filename(self, name):
    ending = "/__init__.pyc" if self.is_package(name) else ".pyc"
    return f"{self.archive}/{self.prefix}{name.rpartition('.')[2]}{ending}"

# Named tuples and dataclasses write their methods as text. pack.py has compiled what it saw of it.
generated = {}
if __file__.endswith(".pyc"):
    zipimport._get_data, zipimport.zipimporter.get_filename = get_data, get_filename
    generated = marshal.loads(__loader__.get_data("generated"))
def run(source, *names):
    mode = "eval" if source.startswith("lambda") else "exec"
    if source not in generated: generated[source] = compile(source, "<string>", mode)
    return eval(generated[source], *names)
import collections; collections.eval = run
import dataclasses, inspect, types, typing; dataclasses.exec = run

# Nothing reads a TypedDict's fields or a dataclass's docstring, which are slow to work out.
class TypedDict:
    def __init_subclass__(cls, total=True): ...
    def __new__(cls, /, *pairs, **fields): return dict(*pairs, **fields)
typing.TypedDict = TypedDict
dataclasses.inspect = types.SimpleNamespace(signature=lambda *_, **__: "", unwrap=inspect.unwrap)
"""
# The imports from pyodide_js stay: a memory snapshot expects Python to hold exactly those objects.
_STAND_INS = {
    # Coloured tracebacks: the slowest import of all.
    "_colorize.py": (
        "class _Plain:\n"
        "    def __getattr__(self, name): return self if name == 'traceback' else ''\n"
        "def get_theme(**options): return _Plain()\n"
        "def can_colorize(**options): return False"
    ),
    "_pyodide/docstring.py": (
        "def dedent_docstring(text): return text\ndef get_cmeth_docstring(function): return ''"
    ),
    "pyodide/_state.py": "",
    "sitecustomize.py": _AT_START,
    "asyncio/__init__.py": "class InvalidStateError(Exception): ...\niscoroutinefunction = None",
    "pyodide/webloop.py": (
        "from pyodide_js._api import scheduleCallback\ndef _initialize_event_loop(): ..."
    ),
    "pyodide/_package_loader.py": (
        "from pyodide_js import loadedPackages\n"
        "class _Folder:\n    def __str__(self): return '/lib'\n"
        "SITE_PACKAGES = DSO_DIR = _Folder()\n"
        "def init_loaded_packages(): ..."
    ),
}


def with_stand_ins(library: Path, out: Path) -> None:
    """Copy Pyodide's standard library, with the stand-ins in place of the real modules."""
    with ZipFile(library) as whole, ZipFile(out, "w") as changed:
        for name in sorted({*whole.namelist(), *_STAND_INS}):
            changed.writestr(name, _STAND_INS.get(name) or whole.read(name))
