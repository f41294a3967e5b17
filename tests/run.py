"""Set up everything that the tests need, then run the linters, the type checkers and the tests."""

import argparse
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
GECKODRIVER = ROOT / ".cache" / "geckodriver"

# Each program, with the Debian packages that bring it.
CHROMIUM = {"chromedriver": ["chromium", "chromium-driver"]}
OTHER_BROWSERS = {
    "firefox-esr": ["firefox-esr"],
    "WebKitWebDriver": ["webkit2gtk-driver", "dbus-x11"],
    "Xvfb": ["xvfb"],
}
FONTS = ["fonts-dejavu-core", "fonts-wqy-microhei"]  # the second has Chinese and Japanese


def run(program, *arguments, folder=ROOT):
    print(f"\n$ {Path(program).name} {' '.join(map(str, arguments))}", flush=True)
    if not (path := shutil.which(program)):
        sys.exit(f"{program} was not found. Install it, and run this again.")
    if status := subprocess.run([path, *arguments], cwd=folder).returncode:
        sys.exit(status)


def once_for(source, stamp, *command, folder=ROOT):
    """Run an install, unless it has already been run for this version of its source."""
    if not stamp.exists() or stamp.read_bytes() != source.read_bytes():
        run(*command, folder=folder)
        stamp.write_bytes(source.read_bytes())


def install_packages():
    if not PYTHON.exists():
        venv.create(VENV, with_pip=True)
    install = [PYTHON, "-m", "pip", "install", "--quiet", "--editable", ".[test]"]
    once_for(ROOT / "pyproject.toml", VENV / "installed", *install)
    install = ["npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund"]
    for folder in (ROOT / "web", ROOT / "tests"):
        stamp = folder / "node_modules" / "installed"
        once_for(folder / "package-lock.json", stamp, *install, folder=folder)


def install_browsers(wanted):
    packages = [name for program in wanted if not shutil.which(program) for name in wanted[program]]
    if not packages or not Path("/etc/debian_version").exists() or _is_ubuntu():
        return  # elsewhere, Selenium fetches Chrome and its driver when the tests start
    as_root = ["env"] if os.geteuid() == 0 else ["sudo"]
    apt = [*as_root, "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    run(*apt, "update")
    run(*apt, "install", "--yes", "--no-install-recommends", *FONTS, *packages)


def _is_ubuntu():
    """Its browsers are snaps, under other names."""
    return "ubuntu" in Path("/etc/os-release").read_text("utf-8").lower()


def main():
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other arguments go to pytest.")
    parser.add_argument(
        "--all-browsers",
        action="store_true",
        help="also install Firefox and WebKit (needs Debian and micromamba), and never skip them",
    )
    options, for_pytest = parser.parse_known_args()
    install_packages()
    install_browsers(CHROMIUM | OTHER_BROWSERS if options.all_browsers else CHROMIUM)
    os.environ["PATH"] += os.pathsep + str(GECKODRIVER / "bin")
    if options.all_browsers:
        os.environ["REQUIRE_ALL_BROWSERS"] = "1"
        if not shutil.which("geckodriver"):
            run(
                "micromamba", "create", "-qy", "-p", GECKODRIVER, "-c", "conda-forge", "geckodriver"
            )
    run(PYTHON, "-m", "ruff", "check", ".")
    run(PYTHON, "-m", "ruff", "format", "--check", ".")
    run(PYTHON, "-m", "mypy")
    run(PYTHON, "-m", "vulture")
    run("npm", "run", "--silent", "unused", folder=ROOT / "tests")
    run("npm", "run", "--silent", "lint", folder=ROOT / "web")
    run("npm", "run", "--silent", "types", folder=ROOT / "web")
    run("npm", "run", "--silent", "test", folder=ROOT / "web")
    # Where Python is told to write no bytecode, each command under test would compile it afresh.
    run(PYTHON, "-m", "compileall", "-q", "minesweeper")
    run(PYTHON, "-m", "pytest", "--numprocesses=2", "--dist=worksteal", *for_pytest)


if __name__ == "__main__":
    main()
