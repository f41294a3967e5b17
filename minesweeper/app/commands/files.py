"""Files as they cross between the page and the engine."""

from base64 import b64decode, b64encode

from ... import formats
from ...formats.source import decode
from ..protocol import Load, SavedFile


def content_of(command: Load) -> tuple[str | bytes, str]:
    """What the page sent, and the same as text, which is empty if it is binary."""
    formats.check_size(command["size"])
    data: str | bytes = command["text"] if "text" in command else b64decode(command["bytes"])
    return data, (data if isinstance(data, str) else decode(data)) or ""


def saved_file(name: str, content: str | bytes) -> SavedFile:
    text, data = (content, content.encode()) if isinstance(content, str) else (None, content)
    return {"name": name, "text": text, "bytes": b64encode(data).decode()}
