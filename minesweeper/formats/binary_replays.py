"""Recognise the binary replay formats, so that they can be refused by name."""

import re

_BY_ENDING = ("AVF", "RMV", "MVF", "EVF")


def name_of(data: bytes) -> str | None:
    """The format that these bytes seem to be in. They are known not to be MBF or text."""
    if data.startswith(b"*rmv"):
        return "RMV"
    if data.startswith(b"\x11\x4d"):
        return "MVF"
    # Arbiter follows the mines with its level and date in brackets, and signs the end.
    if re.search(rb"\[[0-3]\|", data[:2000]) or b"Arbiter" in data[-500:]:
        return "AVF"
    # A version from 0 to 4, then flags that fill a byte from the top.
    if len(data) >= 20 and data[0] <= 4 and not data[1] & 0b111:
        return "EVF"
    return None


def name_from_ending(file_name: str) -> str | None:
    """Old MVF files have no signature, so the file's name is all that tells."""
    _, dot, ending = file_name.upper().rpartition(".")
    return ending if dot and ending in _BY_ENDING else None
