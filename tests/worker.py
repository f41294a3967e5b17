"""A built site's worker, running under Node, which gets the rest of its files only when told."""

import json
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path
from unittest.mock import patch

from minesweeper.app import App
from tests.engine import tab


class Worker:
    def __init__(self, node):
        self._node = node
        self.faults = []  # what the host does to the rest, before it sends that intact
        self.sent = set()  # types of command
        self.has_waited = self.is_whole = False
        self.moves = 0  # to a whole Python
        self.printed = ""  # by Node itself
        self._until("ready")

    def handle(self, request):
        self.sent.add(json.loads(request)["command"]["type"])
        self._send(request)
        return self._until("reply")

    def let_the_rest_in(self):
        self._send(json.dumps(self.faults))
        if not self.is_whole:
            self._until("cached")

    def _send(self, line):
        print(line, file=self._node.stdin, flush=True)

    def _until(self, kind):
        for line in self._node.stdout:
            printed, _, text = line.partition("\0")
            self.printed += printed
            message = json.loads(text or "{}")
            assert "failure" not in message, message
            self.is_whole |= "cached" in message
            self.moves += message.get("awaitsRest", False)
            if message.get("awaitsRest") and kind == "reply" and not self.is_whole:
                self.has_waited = True
                self._send(json.dumps(self.faults))
            if kind in message:
                return message[kind]
        raise AssertionError("The worker has ended")


@contextmanager
def shipped_worker(site, *flags):
    command = ["node", *flags, Path(__file__).with_suffix(".mjs"), site]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, encoding="utf-8", **pipes) as node:
        yield (worker := Worker(node))
        worker.printed += node.communicate()[0]


@contextmanager
def beside_workers(site):
    """Each new tab gets a worker too, which must reply as CPython does. Gives the list of them."""
    workers = []

    class BothApps(App):
        def __init__(self):
            super().__init__()
            self.worker = stack.enter_context(shipped_worker(site))
            workers.append(self.worker)

        def handle(self, request):
            reply = super().handle(request)
            assert json.loads(self.worker.handle(request)) == json.loads(reply), request
            return reply

    with ExitStack() as stack, patch.object(tab, "App", BothApps):
        yield workers
