"""Write the page's types from the protocol: `python -m minesweeper.site.typescript`."""

import json
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints
from typing import is_typeddict as is_record

from ..app import protocol
from ..texts import Message
from .paths import WEB

TARGET = WEB / "client" / "protocol.d.ts"

_HEADER = """\
// Made from minesweeper/app/protocol.py, where the comments are. Do not edit.

import type { Message } from "../common/types.js";
"""
_PLAIN = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    Message: "Message",
}
_NAMED = {
    name: value
    for name, value in vars(protocol).items()
    if not name.startswith("_") and (is_record(value) or get_args(value))
}


def declarations() -> str:
    return "\n".join([_HEADER, *(_declare(name, value) for name, value in _NAMED.items())])


def _declare(name: str, value: Any) -> str:
    if not is_record(value):
        return f"export type {name} = {_spelled_out(value)};\n"
    fields = [
        f"  {field}{'?' if field in value.__optional_keys__ else ''}: {_type(kind)};\n"
        for field, kind in get_type_hints(value).items()
    ]
    return f"export interface {name} {{\n{''.join(fields)}}}\n"


def _type(kind: Any) -> str:
    known = _PLAIN.get(kind) or next((name for name in _NAMED if _NAMED[name] == kind), None)
    return known or _spelled_out(kind)


def _spelled_out(kind: Any) -> str:
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Literal:
        return " | ".join(map(json.dumps, arguments))
    parts = list(map(_type, arguments))
    if origin in (Union, UnionType):
        return " | ".join(parts)
    if origin is tuple:
        return f"[{', '.join(parts)}]"
    return f"{ {list: 'Array', dict: 'Record'}[origin] }<{', '.join(parts)}>"


if __name__ == "__main__":
    TARGET.write_text(declarations(), encoding="utf-8", newline="\n")
