"""A local static server that gzips and caches as GitHub Pages does."""

import gzip
import mimetypes
import threading
import time
from contextlib import suppress
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

_TYPES = {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
_ALREADY_PACKED = (".zip", ".whl", ".png")


@lru_cache(maxsize=128)
def gzipped(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=6, mtime=0)


class Server(ThreadingHTTPServer):
    """Subclasses bend `content` and `send`, to be slow or to fail."""

    def __init__(self, root: Path, port: int = 0, prefix: str = "/", max_age: int = 600) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.root, self.prefix, self.max_age = root.resolve(), prefix, max_age
        self.url = f"http://localhost:{self.server_port}{prefix}"
        self.sent: list[tuple[str, int]] = []
        self.stopped = False

    def content(self, name: str) -> bytes | None:
        path = (self.root / name).resolve()
        return path.read_bytes() if path.is_relative_to(self.root) and path.is_file() else None

    def send(self, handler: BaseHTTPRequestHandler, name: str, body: bytes) -> None:
        handler.end_headers()
        handler.wfile.write(body)

    def start(self) -> None:
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def stop(self) -> None:
        if not self.stopped:
            self.stopped = True
            self.shutdown()
            self.server_close()


class SlowServer(Server):
    """One shared line, of so many bits a second and with so long a wait for each answer."""

    def __init__(self, root: Path, bits: int, latency: float) -> None:
        super().__init__(root)
        self._bits, self._latency = bits, latency
        self._line = threading.Lock()
        self._free_at = 0.0

    def send(self, handler: BaseHTTPRequestHandler, name: str, body: bytes) -> None:
        time.sleep(self._latency)
        handler.end_headers()
        for start in range(0, len(body), 16_384):
            chunk = body[start : start + 16_384]
            with self._line:
                # A little slack, so that oversleeping is not counted as an idle line.
                begins = max(self._free_at, time.monotonic() - 0.005)
                self._free_at = arrives = begins + 8 * len(chunk) / self._bits
            time.sleep(max(0, arrives - time.monotonic()))
            handler.wfile.write(chunk)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: Server

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self) -> None:
        if self.server.stopped:  # A kept-alive connection outlives the listening socket.
            raise ConnectionAbortedError
        path = unquote(urlsplit(self.path).path)
        name = path.removeprefix(self.server.prefix) or "index.html"
        body = self.server.content(name) if path.startswith(self.server.prefix) else None
        if body is None:
            self.send_error(404)
            return
        suffix = Path(name).suffix
        self.send_response(200)
        self.send_header(
            "Content-Type",
            _TYPES.get(suffix) or mimetypes.guess_type(name)[0] or "application/octet-stream",
        )
        self.send_header("Cache-Control", f"max-age={self.server.max_age}")
        if "gzip" in self.headers.get("Accept-Encoding", "") and suffix not in _ALREADY_PACKED:
            body = gzipped(body)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.server.sent.append((name, len(body)))
        self.server.send(self, name, body)

    def log_message(self, format: str, *args: object) -> None:
        """Requests are kept in `sent`, and not printed."""
