"""The project's source, by path, and a way to type-check the page with some of it changed."""

import shutil
import subprocess

from tests.conftest import ROOT


def _read(paths):
    return {path.relative_to(ROOT).as_posix(): path.read_text("utf-8") for path in paths}


def python_sources():
    return _read((ROOT / "minesweeper").rglob("*.py"))


def suite_sources():
    paths = [*ROOT.glob("tests/*.py"), *ROOT.glob("tests/*/*.py")]
    return _read(path for path in paths if path.parent.name != "node_modules")


def page_sources():
    web = ROOT / "web"
    paths = [*web.glob("*.js"), *web.glob("*/*.js"), *web.glob("*/*.ts")]
    return _read(path for path in paths if "node_modules" not in path.relative_to(web).parts)


def type_errors(folder, changes):
    """What tsc says of a copy of the page, with these files in place of its own."""
    others = ["web/tsconfig.json", "web/package.json", "minesweeper/texts/en.json"]
    for name, text in (page_sources() | _read(ROOT / name for name in others) | changes).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    tsc = shutil.which("tsc", path=ROOT / "web/node_modules/.bin")
    done = subprocess.run([tsc, "-p", folder / "web"], capture_output=True, encoding="utf-8")
    assert bool(done.returncode) == bool(done.stdout), done.stderr
    return done.stdout
