"""The reader of pictures, as the browser gets it."""

import pytest

from minesweeper.pictures import read_picture
from minesweeper.pictures.decoding import decoded
from tests.pictures.boards import TUNED, screenshot
from tests.pictures.samples import sent
from tests.pyodide import shipped_python


def test_pictures_are_read_as_under_cpython_but_not_decoded(site):
    with shipped_python(site) as python:
        for name in ("classic", "lawn", "slate"):
            data, _ = screenshot(TUNED[name], 1)
            ours = read_picture(picture := decoded(data))
            theirs = python(
                f"{sent(picture)}found = read_picture(picture)\n"
                "json.dumps([found.squares, sorted(found.doubtful), sorted(found.cut)])"
            )
            assert theirs == [ours.squares, sorted(ours.doubtful), sorted(ours.cut)]
        with pytest.raises(AssertionError, match="FormatError: The picture could not be decoded"):
            python(f"from minesweeper import read; read({data[:100]})")
