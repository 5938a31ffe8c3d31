"""The built site on a loopback server, under a sub-path, with ways to make the network misbehave."""

import threading
from pathlib import Path
from urllib.parse import urlsplit

from tools.common import SITE
from tools.serve import SiteHandler, make_server

SUB_PATH = "/games/solitaire/"


class Site:
    def __init__(self):
        assert (SITE / "index.html").exists(), "Build the site first: ./build.sh"
        self.folders = {SUB_PATH: SITE}
        self.requests = []
        self.interfere = lambda path: None
        """May return a status to answer with, or "cut" to break off half way."""
        self._server = None
        self.port = 0
        self.start()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}{SUB_PATH}"

    def start(self):
        site = self

        class Handler(SiteHandler):
            def translate_path(self, path):
                path = urlsplit(path).path
                prefix = max((prefix for prefix in site.folders if path.startswith(prefix)), key=len, default=None)
                return f"{site.folders[prefix]}/{path.removeprefix(prefix)}" if prefix else ""

            def do_GET(self):
                site.requests.append(self.path)
                trouble = site.interfere(self.path)
                if trouble == "cut":
                    data = Path(self.translate_path(self.path)).read_bytes()
                    self.send_response(200)
                    self.send_header("Content-Length", str(len(data)))
                    self.end_headers()
                    self.wfile.write(data[: len(data) // 2])
                elif trouble:
                    self.send_error(trouble)
                else:
                    # Two builds made in one second would otherwise look unchanged.
                    del self.headers["If-Modified-Since"]
                    super().do_GET()

        self._server = make_server(SITE, self.port, Handler)
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None
