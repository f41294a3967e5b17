"""The files of a release. Those under assets/ are named by their content, so they never change."""

import hashlib
from typing import Any

from .runtime import Packed
from .tools import digest


class Files:
    def __init__(self) -> None:
        self.contents: dict[str, bytes] = {}
        self._unpacked_hashes: dict[str, str] = {}

    def asset(self, name: str, content: bytes) -> str:
        stem, _, ending = name.partition(".")
        path = f"assets/{stem}-{digest(content)}.{ending}"
        self.contents[path] = content
        return path

    def download(self, name: str, file: Packed) -> dict[str, Any]:
        """A packed file for the worker, which needs its sizes to show progress and spot a cut."""
        # Some hosts refuse an ending that they do not know, and .xz is not known everywhere.
        path = self.asset(f"{name}.xz.bin", file.packed)
        self._unpacked_hashes[path] = hashlib.sha256(file.whole).hexdigest()
        return {"url": path, "packed": len(file.packed), "size": len(file.whole)}

    def hash_as_cached(self, path: str) -> str:
        return self._unpacked_hashes.get(path) or hashlib.sha256(self.contents[path]).hexdigest()
