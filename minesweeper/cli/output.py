"""Write to standard output or to a file, without ever leaving a file half written."""

import os
import shutil
import stat
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from secrets import token_hex
from typing import BinaryIO, TextIO

STANDARD = "-"

# Names here stand for a device or an open descriptor, even when they lead to an ordinary file.
_DEVICE_FOLDERS = (Path("/dev"), Path("/dev/fd"), Path("/proc/self/fd"))


def send(chunks: Iterable[bytes], name: str) -> None:
    """A stream gets each chunk as it comes. A file gets them all, or stays as it was."""
    if name == STANDARD:
        _stream(chunks, sys.stdout.buffer)
        return
    try:
        if _is_replaceable(name):
            _replace(Path(os.path.realpath(name)), chunks)  # a link stays, and its target changes
        else:
            # Path would drop a trailing slash, and write a file where a folder was meant.
            with open(name, "ab") as file:  # noqa: PTH123
                _stream(chunks, file)
    except OSError as error:
        raise OSError(error.errno, error.strerror, name) from error  # not the draft's name


def is_same_file(source: str, target: str) -> bool:
    """Whether both are one ordinary file, by any name, link or redirection."""
    read, written = _status(source, sys.stdin), _status(target, sys.stdout)
    return bool(read and written and stat.S_ISREG(read.st_mode) and os.path.samestat(read, written))


def is_pipe_or_device(name: str) -> bool:
    status = _status(name, sys.stdout)
    return bool(status and (stat.S_ISFIFO(status.st_mode) or stat.S_ISCHR(status.st_mode)))


def _status(name: str, standard: TextIO) -> os.stat_result | None:
    try:
        return os.fstat(standard.fileno()) if name == STANDARD else Path(name).stat()
    except OSError:
        return None  # reading or writing will say what is wrong, if anything is


def _stream(chunks: Iterable[bytes], file: BinaryIO) -> None:
    for chunk in chunks:
        file.write(chunk)
        file.flush()


def _is_replaceable(name: str) -> bool:
    means_a_folder = os.path.split(name)[1] in ("", os.curdir, os.pardir)
    if means_a_folder or Path(name).parent in _DEVICE_FOLDERS:
        return False
    try:
        return stat.S_ISREG(Path(name).stat().st_mode)
    except FileNotFoundError:
        return True


def _replace(path: Path, chunks: Iterable[bytes]) -> None:
    is_new = not path.exists()
    draft = path.with_name(f".sea-mines-{token_hex(6)}.tmp")
    try:
        with draft.open("xb") as file:
            if not is_new:
                _copy_permissions(path, draft)
            file.writelines(chunks)
            if not is_new:  # the old content must not go before the new is on the disk
                file.flush()
                os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _copy_permissions(path: Path, draft: Path) -> None:
    path.open("ab").close()  # renaming alone would get past a read-only file
    if sys.platform != "win32":
        old = path.stat()
        with suppress(OSError):  # any member may keep the group, but only root the owner
            os.chown(draft, -1, old.st_gid)
            os.chown(draft, old.st_uid, -1)
    with suppress(PermissionError):  # some drives, such as FAT ones, have no modes to set
        shutil.copymode(path, draft)
