"""What the page talks to: commands come in as JSON, and a view and text to store go out."""

import json

from .commands import COMMANDS
from .session import Session


class App:
    """One tab's engine. The first command must be "start"."""

    def __init__(self) -> None:
        self._session = Session()

    def handle(self, request: str) -> str:
        command = json.loads(request)
        return json.dumps(self._session.run(COMMANDS[command["type"]], command))
