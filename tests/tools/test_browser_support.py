"""The built files use only what the oldest browsers in web/package.json have."""

import json
import re
import subprocess
from pathlib import Path

import pytest

from tests.conftest import ROOT

# What we use that some of them lack, and why that does no harm.
OURS = {
    "color-mix()": "a pressed square shows plain water, and two buttons have no outline",
    "content-visibility": "only speeds up large boards",
    "cursor: default": "iOS has no cursor",
    "cursor: move": "iOS has no cursor",
    "cursor: pointer": "iOS has no cursor",
    "font-family: ui-monospace": "monospace follows it",
    "forced-color-adjust": "Safari has no forced colours",
    "overflow-anchor": "turns off what Safari does not do",
    "resize": "the text box keeps its size",
    "scroll-axis-lock": "a pan may keep to one axis",
    "scrollbar-width": "::-webkit-scrollbar does the same",
    ":-webkit-scrollbar": "scrollbar-width does the same",
    "ClipboardItem": "the picture is saved instead",
    "navigator.share": "the link is shown instead",
    "navigator.userActivation": "looked for first",
    "navigator.vibrate": "looked for first",
    ".touches": "read only in touch events",
    ".margin": "our own field, which has a namesake",
    ".getWeekInfo": "looked for first",
    ".messages": "our own field, which has a namesake",
}
PYODIDE = {
    "looked for first": """AbortSignal.any Symbol.dispose Symbol.asyncDispose setImmediate
        clearImmediate WebAssembly.promising WebAssembly.Suspending .setStatus""",
    "set to no effect": "Error.stackTraceLimit",
    "for file systems and shells that we never use": """.getFileHandle .getDirectoryHandle
        .createWritable .lastModifiedDate .system""",
    "for SDL and devices, which Python never calls": """orientation window.orientation .beta .gamma
        .absolute .changedTouches .targetTouches .force .charging .chargingTime .dischargingTime
        navigator.getBattery navigator.userActivation navigator.vibrate document.exitPointerLock
        document.pointerLockElement .movementX .movementY .acceleration .rotationRate .level .div
        .accelerationIncludingGravity .drawBuffersWEBGL navigator.getUserMedia""",
}


def too_new(files):
    command = ["node", Path(__file__).with_name("too-new.mjs")]
    return json.loads(subprocess.check_output(command, input=json.dumps(files), encoding="utf-8"))


def inline_scripts(page):
    return re.findall(r'<script(?: type="module")?>(.*?)</script>', page, re.S)


def test_the_built_files_need_no_newer_browser(site, one_file):
    paths = [*site.rglob("*.js"), *site.rglob("*.css")]
    files = {path.name: path.read_text("utf-8") for path in paths}
    page, whole = (path.read_text("utf-8") for path in (site / "index.html", one_file))
    files |= {f"inline-{n}.js": text for n, text in enumerate(inline_scripts(page + whole))}
    files["one-file.css"] = re.search(r"<style>(.*?)</style>", whole, re.S)[1]
    files["pyodide-one-file.js"] = json.loads(re.search(r'"worker.js">(.*?)</script>', whole)[1])
    in_pyodide = " ".join(PYODIDE.values()).split()
    unexpected = [
        f"{name}: {feature}"
        for name, features in too_new(files).items()
        for feature in features
        if feature not in (in_pyodide if name.startswith("pyodide") else OURS)
    ]
    assert not unexpected, "\n".join(unexpected)


def test_each_kind_of_newer_feature_is_found():
    cases = {
        "light-dark().css": ("a{--ink:light-dark(red,tan)}", ["light-dark()"]),
        "selector.css": ("a:not(:has(b)){color:red}", [":has"]),
        "property.css": ("a{field-sizing:content}", ["field-sizing"]),
        "unlisted.css": ("a{not-yet-known:none}", ["not-yet-known"]),
        "value.css": ("a{align-items:anchor-center}", ["align-items: anchor-center"]),
        "unit.css": ("a{height:100dvh}", ["dvh"]),
        "at-rule.css": ("@starting-style{a{color:red}}", ["@starting-style"]),
        "media.css": ("@media (scripting:none){a{color:red}}", ["@media scripting"]),
        "nesting.css": ("a{& b{color:red}}", ["nesting"]),
        "no-prefix.css": ("a{user-select:none}", ["user-select"]),
        "prefix.css": ("a{-webkit-user-select:none;user-select:none}", []),
        "static.js": ("Response.json(1)", ["Response.json"]),
        "namesake.js": ("(await fetch(a)).json()", []),
        "method.js": ("a.toSorted(b.checkVisibility)", [".toSorted", ".checkVisibility"]),
        "global.js": ("requestIdleCallback(a)", ["requestIdleCallback"]),
        "syntax.js": ("{using a=b}", ["syntax"]),
        "pattern.js": ("a=/[b--c]/v", ["syntax"]),
    }
    found = too_new({name: source for name, (source, _) in cases.items()})
    assert found == {name: features for name, (_, features) in cases.items()}


@pytest.mark.parametrize("build", ["site", "one_file"])
def test_the_script_that_turns_old_browsers_away_is_es5(request, build):
    path = request.getfixturevalue(build)
    script = inline_scripts((path / "index.html" if path.is_dir() else path).read_text("utf-8"))[-1]
    assert "CompressionStream" in script
    parse = "require('acorn').parse(process.argv[1], { ecmaVersion: 5 })"
    subprocess.run(["node", "-e", parse, script], cwd=ROOT / "web", check=True)
