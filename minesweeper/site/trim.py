"""Take dynamic linking out of Pyodide.

Its wasm exports some 8,500 names for compiled packages to link to, and at every start its script
copies and indexes each one. The engine loads no packages, so only the names that Pyodide's own
scripts use are kept. No code or data inside the wasm changes.
"""

import re

from .errors import BuildError

_EXPORT_SECTION = 7
_HEADER_LENGTH = 8

_COPY_OF_EXPORT = re.compile(r'(\w+)=Module\["\1"\]=wasmExports\["(\w+)"\](?:\.value>>>0)?;?')
_DECLARATION = re.compile(r"var ([\w,]+);(?=function assignWasmExports)")
_LINKING_STEPS = {
    "updateGOT(origExports);": "",
    # Wraps every function in the table, only so as never to add one to it twice.
    "updateTableMap(0,wasmTable.length)": "",
    # OpenGL's functions would each be compiled into a module of their own.
    "if(entry.value==-1){": 'if(entry.value==-1&&!symName.startsWith("emscripten_gl")){',
}


def without_linking(wasm: bytes, glue: str, loader: str) -> tuple[bytes, str]:
    """Pyodide's wasm and the script that goes with it. The loader is only read."""
    for step, replacement in _LINKING_STEPS.items():
        if glue.count(step) != 1:
            raise BuildError(f"Pyodide is not the pinned version: its script lacks {step}")
        glue = glue.replace(step, replacement)
    mentioned = set(
        re.findall(r"\w+", _DECLARATION.sub("", _COPY_OF_EXPORT.sub("", glue)) + loader)
    )
    unused = {
        variable: export
        for variable, export in _COPY_OF_EXPORT.findall(glue)
        if variable not in mentioned and export not in mentioned
    }

    def declare_used(match: re.Match[str]) -> str:
        return f"var {','.join(name for name in match[1].split(',') if name not in unused)};"

    glue = _COPY_OF_EXPORT.sub(lambda match: "" if match[1] in unused else match[0], glue)
    kept = mentioned | {export for _, export in _COPY_OF_EXPORT.findall(glue)}
    return _with_exports(wasm, kept), _DECLARATION.sub(declare_used, glue)


def _with_exports(wasm: bytes, kept: set[str]) -> bytes:
    """A wasm file is a row of sections, each a kind, a length and that many bytes."""
    section = _HEADER_LENGTH
    while True:
        length, at = _read_number(wasm, section + 1)
        if wasm[section] == _EXPORT_SECTION:
            break
        section = at + length
    count, at = _read_number(wasm, at)
    exports = []
    for _ in range(count):  # each is a name, a byte for its kind, and an index
        name_length, name_start = _read_number(wasm, at)
        _, end = _read_number(wasm, name_start + name_length + 1)
        if wasm[name_start : name_start + name_length].decode() in kept:
            exports.append(wasm[at:end])
        at = end
    content = _number(len(exports)) + b"".join(exports)
    return wasm[: section + 1] + _number(len(content)) + content + wasm[at:]


def _read_number(wasm: bytes, start: int) -> tuple[int, int]:
    """A number and where it ends. It has seven bits a byte, low first; a top bit means more."""
    end = next(at for at in range(start, len(wasm)) if wasm[at] < 0x80) + 1
    return sum((byte & 0x7F) << 7 * place for place, byte in enumerate(wasm[start:end])), end


def _number(value: int) -> bytes:
    return bytes([value]) if value < 0x80 else bytes([value & 0x7F | 0x80]) + _number(value >> 7)
