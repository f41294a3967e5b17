"""Write the site: into a folder that may hold other people's files, or as one file."""

import json
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from .errors import BuildError

_LEDGER = ".sea-mines-files.json"


def write_site(out: Path, files: dict[str, bytes]) -> None:
    """Write the files in order, and remove only those that an earlier build wrote."""
    earlier = _written_before(out)
    for name, content in files.items():
        path = out / name
        if name not in earlier and path.exists() and path.read_bytes() != content:
            raise BuildError(f"{path} is not from Sea Mines. Move it, or choose another --out.")
    out.mkdir(parents=True, exist_ok=True)
    _note(out, earlier | files.keys())  # first, so that an interrupted build can be run again
    for name, content in files.items():
        (out / name).parent.mkdir(exist_ok=True)
        (out / name).write_bytes(content)
    for name in earlier - files.keys():
        (out / name).unlink(missing_ok=True)
    _note(out, set(files))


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
        names = json.loads((out / _LEDGER).read_bytes())
        return {name for name in names if out.resolve() in (out / name).resolve().parents}
    except (FileNotFoundError, ValueError, TypeError):
        return set()


def _note(out: Path, names: set[str]) -> None:
    (out / _LEDGER).write_text(json.dumps(sorted(names), indent=0), encoding="utf-8")
