"""Put a release together, in each form that is asked for."""

from collections.abc import Callable
from pathlib import Path

from .errors import BuildError
from .hosted import site_files
from .languages import languages
from .output import write_file, write_site, zipped
from .runtime import Runtime
from .single_file import single_file
from .tools import install_packages

STEP_COUNT = 4


def build(
    out: Path | None,
    cache: Path,
    more_games: str | None,
    announce: Callable[[str], None],
    *,
    share_url: str | None = None,
    zip_path: Path | None = None,
    file_path: Path | None = None,
) -> None:
    links = {"moreGames": more_games, "shareUrl": share_url}
    languages()  # a mistake in a catalogue is reported before the wait
    try:
        announce("Getting Pyodide with npm")
        modules = install_packages(cache)
        announce("Compiling and packing the engine and the standard library")
        runtime = Runtime(modules, cache)
        announce("Bundling the page")
        site = site_files(runtime, links) if out or zip_path else {}
        page = single_file(runtime, links) if file_path else b""
        for path in filter(None, [zip_path, file_path]):
            if out and path.resolve() in {(out / name).resolve() for name in site}:
                raise BuildError(f"{path} is one of the site's own files. Choose another name.")
        announce("Writing the site")
        if out:
            write_site(out, site)
        if zip_path:
            write_file(zip_path, zipped(site))
        if file_path:
            write_file(file_path, page)
    except OSError as error:
        remedy = "Check that it is a folder that you may write to."
        raise BuildError(f"{error.filename}: {error.strerror}. {remedy}") from None
