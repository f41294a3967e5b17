"""Put a release together. Files under assets/ are named by their content, so they never change."""

import gzip
import hashlib
import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from . import page, runtime
from .errors import BuildError
from .output import write_site
from .paths import WEB
from .tools import digest, install_packages, run_script

STEP_COUNT = 4


class _Files:
    def __init__(self) -> None:
        self.contents: dict[str, bytes] = {}

    def asset(self, name: str, content: bytes) -> str:
        stem, _, ending = name.partition(".")
        path = f"assets/{stem}-{digest(content)}.{ending}"
        self.contents[path] = content
        return path

    def download(self, name: str, packed: bytes) -> dict[str, Any]:
        """A gzipped file for the worker, which needs its sizes to show progress and spot a cut."""
        size = int.from_bytes(packed[-4:], "little")
        return {"url": self.asset(f"{name}.gz", packed), "packed": len(packed), "size": size}


def build(out: Path, cache: Path, more_games: str | None, announce: Callable[[str], None]) -> None:
    try:
        announce("Getting Pyodide with npm")
        modules = install_packages(cache)
        announce("Compiling the engine and the standard library")
        files = _Files()
        release = {"runtime": _add_runtime(files, modules, cache), "moreGames": more_games}
        announce("Bundling the page")
        _add_page(files, release, json.loads(run_script("bundle.js", modules)))
        announce("Writing the site")
        write_site(out, files.contents)
    except OSError as error:
        remedy = "Check that it is a folder that you may write to."
        raise BuildError(f"{error.filename}: {error.strerror}. {remedy}") from None


def _add_runtime(files: _Files, modules: Path, cache: Path) -> dict[str, Any]:
    python = runtime.compiled_python(modules, cache)
    pyodide = runtime.trimmed_pyodide(modules, cache)
    return {
        "wasm": files.download("python.wasm", (pyodide / "wasm.gz").read_bytes()),
        "stdlib": files.download(
            "stdlib.zip", runtime.compress((python / "stdlib.zip").read_bytes())
        ),
        "engine": files.download(
            "engine.zip", runtime.compress((python / "engine.zip").read_bytes())
        ),
        # Named .js because many hosts give .mjs a type that browsers refuse.
        "glue": files.asset("pyodide-asm.js", (pyodide / "glue.js").read_bytes()),
        "loader": files.asset("pyodide.js", (modules / "pyodide" / "pyodide.mjs").read_bytes()),
    }


def _add_page(files: _Files, release: dict[str, Any], bundle: dict[str, Any]) -> None:
    def art(name: str) -> str:
        return files.asset(name, (WEB / "art" / name).read_bytes())

    files.contents |= {name: text.encode() for name, text in bundle["files"].items()}
    icons = {side: art(f"icon-{side}.png") for side in ("192", "512")}
    entries = bundle["entries"]
    links = {"main": entries["main.js"], "styles": entries["first.css"], "icon": art("icon.svg")}
    links["touch_icon"] = icons["192"]
    links["preloads"] = "".join(
        f'<link rel="modulepreload" href="{c}">' for c in bundle["preloads"]
    )
    screenshots = {form: art(f"screenshot-{form}.png") for form in page.SCREENSHOTS}
    links["manifest"] = f"app-{digest(manifest := page.manifest(icons, screenshots))}.webmanifest"
    files.contents[links["manifest"]] = manifest
    notices = b"\n\n".join(path.read_bytes() for path in sorted(WEB.glob("licences/*.txt")))
    release |= {
        "worker": entries["worker.js"],
        "laterStyles": entries["later.css"],
        "licences": files.asset("licences.txt", notices),
        "catalogues": {
            language: files.asset(f"texts-{language}.json", json.dumps(catalogue).encode())
            for language, catalogue in page.catalogues().items()
        },
    }
    first_screen = [bundle["files"][name] for name in (entries["main.js"], *bundle["preloads"])]
    release["texts"] = page.texts_named_in("".join(first_screen))
    draft = page.index_html(release, links, bundle["early"])
    release["id"] = digest(
        draft, bundle["serviceWorker"].encode(), *map(str.encode, files.contents)
    )
    hashes = {name: hashlib.sha256(content).hexdigest() for name, content in files.contents.items()}
    # The worker checks a gzipped file by what is inside, since some hosts unpack them on the way.
    hashes |= {name: _inner_hash(files.contents[name]) for name in hashes if name.endswith(".gz")}
    for name in screenshots.values():  # only a browser's offer to install needs them
        del hashes[name]
    offline = json.dumps({"id": release["id"], "files": hashes})
    # These two go last: they are what points a visitor at a release.
    files.contents["index.html"] = page.index_html(release, links, bundle["early"])
    files.contents["sw.js"] = f"const RELEASE={offline};{bundle['serviceWorker']}".encode()


def _inner_hash(packed: bytes) -> str:
    return hashlib.sha256(gzip.decompress(packed)).hexdigest()
