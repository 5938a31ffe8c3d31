"""Serves a folder on loopback, much as GitHub Pages would."""

import contextlib
import re
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from tools.common import BuildError

DEFAULT_PORT = 8000


class SiteHandler(SimpleHTTPRequestHandler):
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
        ".txt": "text/plain; charset=utf-8",
    }

    def send_response(self, code: int, message: str | None = None) -> None:
        super().send_response(code, message)
        hashed = code == 200 and re.search(r"-[0-9a-f]{12}[./]", getattr(self, "path", ""))
        self.send_header("Cache-Control", "max-age=600" if hashed else "no-cache")

    def handle(self) -> None:
        # A browser drops its connections whenever a tab closes.
        with contextlib.suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        pass


def make_server(folder: Path, port: int = 0, handler: type[SiteHandler] = SiteHandler) -> ThreadingHTTPServer:
    return ThreadingHTTPServer(("127.0.0.1", port), partial(handler, directory=str(folder)))


def serve(folder: Path, port: int | None) -> None:
    try:
        server = make_server(folder, DEFAULT_PORT if port is None else port)
    except (OSError, OverflowError) as error:
        if port is not None:
            raise BuildError(f"Port {port} cannot be used ({error}).") from None
        server = make_server(folder)
    print(f"Playing at http://127.0.0.1:{server.server_port}/  (Ctrl-C stops)", flush=True)
    with server, contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()
