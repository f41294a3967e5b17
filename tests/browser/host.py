"""A static host on this machine, with the quirks of real ones as options."""

import gzip
import mimetypes
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

BLANK = "/blank.html"


class SlowLink:
    """One line that all of a host's answers share."""

    PACKET = 16_384

    def __init__(self, megabits, latency):
        self.bytes_a_second, self.latency = megabits * 1e6 / 8, latency
        self._free_at = 0
        self._lock = threading.Lock()

    def send(self, body, write):
        for start in range(0, len(body), self.PACKET):
            packet = body[start : start + self.PACKET]
            with self._lock:
                # A sleep that overran is made up for, or a busy machine would slow the line.
                begins = max(self._free_at, time.monotonic() - 0.02)
                self._free_at = arrives = begins + len(packet) / self.bytes_a_second
            time.sleep(max(0, arrives - time.monotonic()))
            write(packet)


class Host:
    def __init__(self, root, prefix="/", **quirks):
        self.root = Path(root)
        self.prefix = prefix
        self.gzips = quirks.pop("gzips", False)
        self.link = quirks.pop("link", None)
        self.wrong_types = quirks.pop("wrong_types", False)
        self.cache_control = quirks.pop("cache_control", None)
        assert not quirks
        self.pages = {BLANK: b"<!doctype html><title>Blank</title><link rel=icon href=data:,>"}
        self.also = None  # a folder whose files have not been removed yet
        self.missing = set()  # parts of names that give 404
        self.altered = set()  # parts of names whose files have other content
        self.untyped = set()  # parts of names served as bytes of no known kind
        self.held = ".wasm"  # the part of a name that the gate applies to
        self.cuts = {}  # part of a name: how many times to break off its download
        self.gate = threading.Event()  # while clear, that download stops halfway
        self.gate.set()
        self.log = []  # (path, bytes sent)
        self.port = 0
        self._zipped = {}
        self._server = None
        self.start()

    @property
    def origin(self):
        return f"http://localhost:{self.port}"

    @property
    def url(self):
        return self.origin + self.prefix

    def start(self):
        self._server = _Server(("127.0.0.1", self.port), _Handler)
        self._server.host = self
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def stop(self):
        self.gate.set()
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None

    def answer(self, path):
        """The body and headers for a path, or None."""
        if path in self.pages:
            return self.pages[path], {"Content-Type": "text/html"}
        file = self.root / (path.removeprefix(self.prefix) or "index.html")
        if self.also and not file.is_file():
            file = self.also / file.relative_to(self.root)
        if not path.startswith(self.prefix) or not file.is_file():
            return None
        if any(part in path for part in self.missing):
            return None
        body, headers = file.read_bytes(), {"Content-Type": self._type(file)}
        if any(part in path for part in self.altered):
            body += b" "
        if any(part in path for part in self.untyped):
            headers["Content-Type"] = "application/octet-stream"
        if self.cache_control:
            headers["Cache-Control"] = self.cache_control
        if self.gzips and file.suffix not in (".gz", ".png", ".zip"):
            if body not in self._zipped:
                self._zipped[body] = gzip.compress(body, 6)
            body, headers["Content-Encoding"] = self._zipped[body], "gzip"
        return body, headers

    def _type(self, file):
        known = {".js": "text/javascript", ".html": "text/html", ".css": "text/css"}
        known[".mjs"] = known[".js"]
        if file.suffix in known:
            return known[file.suffix]
        if self.wrong_types:
            return "text/plain"
        return mimetypes.types_map.get(file.suffix, "application/octet-stream")


class _Server(ThreadingHTTPServer):
    request_queue_size = 64


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        host, path = self.server.host, self.path.split("?")[0]
        with suppress(ConnectionError):
            if (found := host.answer(path)) is None:
                self.send_error(404)
                return
            body, headers = found
            host.log.append((path, len(body)))
            time.sleep(host.link.latency if host.link else 0)
            self.send_response(200)
            for name, value in (headers | {"Content-Length": len(body)}).items():
                self.send_header(name, value)
            self.end_headers()
            if host.link:
                host.link.send(body, self.wfile.write)
                return
            self.wfile.write(body[: len(body) // 2])
            if host.held in path:
                host.gate.wait(60)
            cut = next((part for part, times in host.cuts.items() if times and part in path), None)
            if cut:
                host.cuts[cut] -= 1
            else:
                self.wfile.write(body[len(body) // 2 :])

    def log_message(self, *args):
        pass
