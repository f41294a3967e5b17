"""Write the site: into a folder that may hold other people's files, or as one file."""

import json
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from .errors import BuildError

_FILE_LIST = ".sea-mines-files.json"


def write_site(out: Path, files: dict[str, bytes]) -> None:
    """Write the files in order, and remove only those that an earlier build wrote."""
    earlier = _written_before(out)
    for name, content in files.items():
        path = out / name
        if name not in earlier and path.exists() and path.read_bytes() != content:
            raise BuildError(f"{path} is not from Sea Mines. Move it, or choose another --out.")
    _list_as_ours(out, earlier | files.keys())  # first, so that an interrupted build can run again
    for name, content in files.items():
        write_file(out / name, content)
    for name in earlier - files.keys():
        (out / name).unlink(missing_ok=True)
    _list_as_ours(out, set(files))


def write_file(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


def zipped(files: dict[str, bytes]) -> bytes:
    """With index.html at the top, and no time stamps, so that one release always gives one zip."""
    with ZipFile(content := BytesIO(), "w") as archive:
        for name, data in files.items():
            entry = ZipInfo(name)
            entry.external_attr = 0o100644 << 16  # or a server may not be allowed to read it
            archive.writestr(entry, data, ZIP_DEFLATED)
    return content.getvalue()


def _written_before(out: Path) -> set[str]:
    try:
        names = json.loads((out / _FILE_LIST).read_bytes())
        return {name for name in names if out.resolve() in (out / name).resolve().parents}
    except (FileNotFoundError, ValueError, TypeError):
        return set()


def _list_as_ours(out: Path, names: set[str]) -> None:
    write_file(out / _FILE_LIST, json.dumps(sorted(names), indent=0).encode())
