"""Node and the npm packages that the build runs, installed once into its cache."""

import hashlib
import shutil
import subprocess
from collections.abc import Callable, Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from .errors import BuildError
from .paths import WEB

_OLDEST_NODE = 18
_GET_NODE = f"Install Node.js {_OLDEST_NODE} or later, which includes npm, and run this again."


def digest(*parts: bytes) -> str:
    """A short name for some content."""
    return hashlib.sha256(b"\0".join(parts)).hexdigest()[:12]


def cached(cache: Path, name: str, inputs: Iterable[bytes], make: Callable[[Path], None]) -> Path:
    """A folder that `make` fills once for these inputs. It appears whole or not at all."""
    cache = cache.absolute()  # Node is given these paths, and runs in another folder
    folder = cache / f"{name}-{digest(*inputs)}"
    if not folder.is_dir():
        cache.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=cache) as scratch:
            draft = Path(scratch) / name
            draft.mkdir()
            make(draft)
            try:
                draft.rename(folder)
            except OSError:
                if not folder.is_dir():  # otherwise another build has just made the same
                    raise
    return folder


def install_packages(cache: Path) -> Path:
    """The node_modules folder that holds the pinned Pyodide and esbuild."""
    version = _run("node", ["--version"], WEB, "Node.js does not start")
    if int(version.lstrip("v").split(".")[0]) < _OLDEST_NODE:
        raise BuildError(f"Node.js {version.strip()} is too old. {_GET_NODE}")
    manifests = {name: (WEB / name).read_bytes() for name in ("package.json", "package-lock.json")}

    def install(folder: Path) -> None:
        for name, content in manifests.items():
            (folder / name).write_bytes(content)
        flags = ["--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--fetch-retries=1"]
        failure = "npm could not download Pyodide. Check the connection and run this again"
        _run("npm", ["ci", *flags], folder, failure)

    return cached(cache, "npm", manifests.values(), install) / "node_modules"


def run_script(script: str, modules: Path, *arguments: str | Path) -> str:
    """Run one of the scripts in web/tools, and give what it prints."""
    command = [str(part) for part in (WEB / "tools" / script, modules, *arguments)]
    return _run("node", command, WEB, f"{script} failed")


def _run(program: str, arguments: list[str], folder: Path, failure: str) -> str:
    if not (path := shutil.which(program)):
        raise BuildError(f"{program} was not found. {_GET_NODE}")
    done = subprocess.run(
        [path, *arguments], cwd=folder, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode:
        lines = [line.strip() for line in done.stderr.splitlines() if 0 < len(line) < 500]
        cause = next((line for line in lines if "error" in line.lower()), "".join(lines[-1:]))
        raise BuildError(f"{failure} ({cause[:200]}).")
    return done.stdout
