"""Take dynamic linking, wasm-gc and unused tables out of Pyodide.

Its wasm exports some 8,500 names for compiled packages to link to, and its script offers them over
a thousand more, such as OpenGL's. Every start copies and indexes them all. The engine loads no
packages, so only the names that Pyodide itself uses are kept. No code inside the wasm changes.
"""

import re
from operator import and_

from .errors import BuildError

_IMPORT_SECTION, _EXPORT_SECTION, _CODE_SECTION, _DATA_SECTION = 2, 7, 10, 11
_HEADER_LENGTH = 8
_OPENGL = "emscripten_gl"

_COPY_OF_EXPORT = re.compile(r'(\w+)=Module\["\1"\]=wasmExports\["(\w+)"\](?:\.value>>>0)?;?')
_DECLARATION = re.compile(r"var ([\w,]+);(?=function assignWasmExports)")
_OFFERS = re.compile(r"(?<=var wasmImports=\{)[^}]*")
_OFFER_DETAIL = re.compile(r'(?<=[;}])(?:(\w+)\.sig="\w+"|Module\["(\w+)"\]=\2);')
_GC_ERROR_MARKER = (
    "try{let e=await WebAssembly.compile(G);return await WebAssembly.instantiate(e)}"
    "catch(e){if(e instanceof WebAssembly.CompileError)return;throw e}"
)
_LINKING_STEPS = {
    "updateGOT(origExports);": "",
    # Wraps every function in the table, only so as never to add one to it twice.
    "updateTableMap(0,wasmTable.length)": "",
    # OpenGL's functions would each be compiled into a module of their own.
    "if(entry.value==-1){": f'if(entry.value==-1&&!symName.startsWith("{_OPENGL}")){{',
}


def without_gc_trampoline(glue: str) -> str:
    """The script, making Python's calls to C through its own JavaScript fallback.

    The wasm-gc trampoline is reported to crash the tab on iOS 18 (WebKit bug 293113). No browser
    gets it, because an iPad can pass for a Mac, and so that the tests run what iOS runs.
    """
    return _replace_once(glue, "const ptr=getPyEMTrampolinePtr();", "const ptr=0;")


def without_gc_error_marker(loader: str) -> str:
    """The loader, marking a failed call to JavaScript as it does where there is no wasm-gc.

    Its own marker, which `JsvError_Check` tests for, is a second such module, with the same risk.
    """
    return _replace_once(loader, _GC_ERROR_MARKER, "")


def without_linking(wasm: bytes, glue: str, loader: str) -> tuple[bytes, str]:
    """Pyodide's wasm and the script that goes with it. The loader is only read."""
    for step, replacement in _LINKING_STEPS.items():
        glue = _replace_once(glue, step, replacement)
    return _without_unused_exports(wasm, _without_unused_offers(wasm, glue), loader)


def code_of(wasm: bytes) -> bytes:
    _, start, end = _section(wasm, _CODE_SECTION)
    return wasm[start:end]


def function_bodies(wasm: bytes) -> list[tuple[int, int]]:
    """Where each begins and ends."""
    count, at = _read_number(wasm, _section(wasm, _CODE_SECTION)[1])
    bodies = []
    for _ in range(count):
        length, start = _read_number(wasm, at)
        bodies.append((start, at := start + length))
    return bodies


def without_data(wasm: bytes, unused: list[tuple[int, int]]) -> bytes:
    """With zeros for what it would put in these stretches of memory."""
    kept = bytearray(b"\xff" * max(end for _, end in unused))
    for start, end in unused:
        kept[start:end] = bytes(end - start)
    result = bytearray(wasm)
    count, at = _read_number(wasm, _section(wasm, _DATA_SECTION)[1])
    for _ in range(count):  # each is two bytes, an address, a byte, a length, and that many bytes
        address, at = _read_number(wasm, at + 2)
        length, at = _read_number(wasm, at + 1)
        mask = kept[address : address + length]
        result[at : at + len(mask)] = map(and_, wasm[at : at + len(mask)], mask)
        at += length
    return bytes(result)


def _replace_once(script: str, step: str, replacement: str) -> str:
    if script.count(step) != 1:
        raise BuildError(f"Pyodide is not the pinned version: its script lacks {step}")
    return script.replace(step, replacement)


def _without_unused_offers(wasm: bytes, glue: str) -> str:
    """The script, offering only the functions that this wasm imports."""
    _, start, end = _section(wasm, _IMPORT_SECTION)
    imports = wasm[start:end]
    offers = _OFFERS.findall(glue)[0].split(",")  # each is name:variable, or just the name

    def is_used(offer: str) -> bool:
        name = offer.partition(":")[0]
        return not name.startswith(_OPENGL) and _number(len(name)) + name.encode() in imports

    def variables(some: list[str]) -> set[str]:
        return {offer.rpartition(":")[2] for offer in some}

    used = list(filter(is_used, offers))
    unused = variables(offers) - variables(used) - set(re.findall(r"Module\.(\w+)", glue))
    glue = _OFFERS.sub(",".join(used), glue)
    return _OFFER_DETAIL.sub(
        lambda match: "" if (match[1] or match[2]) in unused else match[0], glue
    )


def _without_unused_exports(wasm: bytes, glue: str, loader: str) -> tuple[bytes, str]:
    other_code = _DECLARATION.sub("", _COPY_OF_EXPORT.sub("", glue)) + loader
    mentioned = set(re.findall(r"\w+", other_code))
    unused = {
        variable
        for variable, export in _COPY_OF_EXPORT.findall(glue)
        if variable not in mentioned and export not in mentioned
    }

    def declare_used(match: re.Match[str]) -> str:
        return f"var {','.join(name for name in match[1].split(',') if name not in unused)};"

    glue = _COPY_OF_EXPORT.sub(lambda match: "" if match[1] in unused else match[0], glue)
    kept = mentioned | {export for _, export in _COPY_OF_EXPORT.findall(glue)}
    return _with_exports(wasm, kept), _DECLARATION.sub(declare_used, glue)


def _with_exports(wasm: bytes, kept: set[str]) -> bytes:
    section, start, _ = _section(wasm, _EXPORT_SECTION)
    count, at = _read_number(wasm, start)
    exports = []
    for _ in range(count):  # each is a name, a byte for its kind, and an index
        name_length, name_start = _read_number(wasm, at)
        _, end = _read_number(wasm, name_start + name_length + 1)
        if wasm[name_start : name_start + name_length].decode() in kept:
            exports.append(wasm[at:end])
        at = end
    content = _number(len(exports)) + b"".join(exports)
    return wasm[: section + 1] + _number(len(content)) + content + wasm[at:]


def _section(wasm: bytes, kind: int) -> tuple[int, int, int]:
    """Where a section begins, where its content does, and where both end."""
    at = _HEADER_LENGTH
    while True:  # each is a byte for its kind, a length, and that many bytes
        length, content = _read_number(wasm, at + 1)
        if wasm[at] == kind:
            return at, content, content + length
        at = content + length


def _read_number(wasm: bytes, start: int) -> tuple[int, int]:
    """A number and where it ends. It has seven bits a byte, low first; a top bit means more."""
    end = next(at for at in range(start, len(wasm)) if wasm[at] < 0x80) + 1
    return sum((byte & 0x7F) << 7 * place for place, byte in enumerate(wasm[start:end])), end


def _number(value: int) -> bytes:
    return bytes([value]) if value < 0x80 else bytes([value & 0x7F | 0x80]) + _number(value >> 7)
