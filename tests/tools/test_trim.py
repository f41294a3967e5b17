import json
import lzma
import re
import subprocess

import pytest

from minesweeper.site.errors import BuildError
from minesweeper.site.trim import without_gc_error_marker, without_gc_trampoline, without_linking
from tests.pyodide import shipped_python

LIST_EXPORTS = """
const module = new WebAssembly.Module(require("node:fs").readFileSync(0));
console.log(JSON.stringify(WebAssembly.Module.exports(module).map(({ name }) => name)));
"""
CALL_JAVASCRIPT = """
import js, json

def outcome(source):
    try:
        return js.eval(source)
    except Exception as error:
        return str(error)

json.dumps([outcome(source) for source in ["throw new RangeError('far')", "undefined", "6 * 7"]])
"""


def test_the_wasm_exports_all_that_its_script_reads_and_little_more(site):
    wasm = lzma.decompress(next(site.glob("assets/python-*")).read_bytes())
    listed = subprocess.run(["node", "-e", LIST_EXPORTS], input=wasm, capture_output=True)
    exported = set(json.loads(listed.stdout))
    glue = next(site.glob("assets/pyodide-asm-*")).read_text(encoding="utf-8")
    read = set(re.findall(r'wasmExports\["(\w+)"\]', glue))
    assert {"malloc", "memory"} < read <= exported
    assert len(exported) < 400


def test_python_tells_a_javascript_error_from_a_value_without_wasm_gc(site):
    with shipped_python(site) as run:
        assert run(CALL_JAVASCRIPT) == ["RangeError: far", None, 42]


def test_another_version_of_pyodide_stops_the_build():
    with pytest.raises(BuildError, match="not the pinned version"):
        without_linking(b"", "function createWasm() {}", "")
    with pytest.raises(BuildError, match="not the pinned version"):
        without_gc_trampoline("function createWasm() {}")
    with pytest.raises(BuildError, match="not the pinned version"):
        without_gc_error_marker("function loadPyodide() {}")
