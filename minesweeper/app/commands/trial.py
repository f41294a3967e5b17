"""Trying stored text on its own, so that the page can tell whether it is what kills the engine."""

from ..protocol import Command, TryStored
from ..session import Handler, Session
from ..storage.store import REPLAY
from . import records, scenes, tab


def try_stored(session: Session, command: TryStored) -> None:
    """Put the texts to every use, in a session that is then thrown away."""
    stored = command["stored"]
    ids = [key.removeprefix(REPLAY) for key in stored if key.startswith(REPLAY)]
    uses: list[tuple[Handler, Command]] = [
        (tab.start, {"type": "start", "stored": stored, "preferences": {"keep": True}}),
        (records.records, {"type": "records"}),
    ]
    for id in ids:
        uses.append((scenes.review, {"type": "review", "id": id}))
    trial = Session()
    for handler, use in uses:
        wall = session.moment.wall
        trial.run(handler, {"command": use, "now": 0, "shown": 0, "wall": wall, "seed": "0"})
