"""A static server for playing on this machine."""

import errno
import sys
import webbrowser
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any

from .errors import BuildError


class _Handler(SimpleHTTPRequestHandler):
    # The system's own table can be wrong: some Windows set-ups call JavaScript text/plain.
    extensions_map = {  # noqa: RUF012
        ".css": "text/css",
        ".html": "text/html; charset=utf-8",
        ".js": "text/javascript",
        ".svg": "image/svg+xml",
        ".txt": "text/plain; charset=utf-8",
        ".webmanifest": "application/manifest+json",
    }

    def log_message(self, format: str, *args: Any) -> None:
        """A player has no use for a log of requests."""


class _Server(ThreadingHTTPServer):
    allow_reuse_address = sys.platform != "win32"  # there it would allow a port that is in use
    request_queue_size = 32

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a tab closed mid-download
            super().handle_error(request, client_address)


def listen(site: Path, port: int) -> ThreadingHTTPServer:
    try:
        return _Server(("127.0.0.1", port), partial(_Handler, directory=str(site)))
    except OSError as error:
        cause = "is in use" if error.errno == errno.EADDRINUSE else f"failed ({error.strerror})"
        raise BuildError(f"Port {port} {cause}. Choose another with --port.") from None


def serve(listener: ThreadingHTTPServer, *, open_browser: bool) -> None:
    address = f"http://localhost:{listener.server_port}/"
    print(f"Play at {address} (Ctrl+C stops the server)", flush=True)
    if open_browser:
        # Some browsers keep the call from returning until they close.
        Thread(target=webbrowser.open, args=[address], daemon=True).start()
    with suppress(KeyboardInterrupt):
        listener.serve_forever()
