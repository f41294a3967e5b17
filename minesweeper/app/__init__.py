"""What the page talks to: requests come in as JSON, and a view and text to store go out."""

import json

from ..texts import Message
from .commands import handler_of
from .protocol import Request
from .session import Session


class App:
    """One tab's engine. It must be sent "start" before it is played."""

    def __init__(self) -> None:
        self._session = Session()

    def handle(self, text: str) -> str:
        request: Request = json.loads(text)
        reply = self._session.run(handler_of(request["command"]["type"]), request)
        return json.dumps(reply, default=_as_data)


def _as_data(message: Message) -> object:
    return {"key": message.key, "values": message.values}
