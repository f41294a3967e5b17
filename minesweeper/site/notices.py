"""The third-party licences, with our changes to Pyodide, whose licence asks for their source."""

from pathlib import Path

from .paths import WEB

_CHANGES = ("trim.py", "stand_ins.py", "pack.py")


def notices() -> bytes:
    parts = [path.read_bytes() for path in sorted(WEB.glob("licences/*.txt"))]
    for name in _CHANGES:
        heading = f"Changes to Pyodide: {name}"
        source = Path(__file__).with_name(name).read_bytes()
        parts.append(f"{heading}\n{'=' * len(heading)}\n\n".encode() + source)
    return b"\n\n".join(parts)
