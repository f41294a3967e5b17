"""What each release left in storage."""

import json
from pathlib import Path

from minesweeper.app.records.book import Records

# What each released format version stored. These files are never edited or removed.
RELEASED = Path(__file__).parent.parent / "released"


def stored_by(version):
    return json.loads((RELEASED / version / "storage.json").read_text("utf-8"))


def records_in(text, field=None):
    data = json.loads(text)["data"]
    return Records.from_data(data[field] if field else data)
