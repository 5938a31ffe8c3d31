"""Getting the pygame-ce wheel. The download route is tried against a loopback server only."""

import socket
import ssl
import subprocess
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer
from io import BytesIO

import pytest

from tools.common import BuildError, sha256
from tools.wheel import download
from tools.wheel import obtain as routes
from tools.wheel.compile import can_compile


def archive(member):
    buffer = BytesIO()
    with zipfile.ZipFile(buffer, "w") as wheel:
        wheel.writestr(zipfile.ZipInfo(member), b"x" * 5000)
    return buffer.getvalue()


WHEEL = archive("pygame/base.cpython-313-wasm32-emscripten.so")


class Wheels(BaseHTTPRequestHandler):
    asked = 0

    def do_GET(self):
        Wheels.asked += 1
        busy = "down" in self.path or ("busy" in self.path and Wheels.asked < 3)
        body = archive("pygame/base.cpython-311-x86_64-linux-gnu.so") if "native" in self.path else WHEEL
        self.send_response(404 if "absent" in self.path else 503 if busy else 200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[:100] if "cut" in self.path else body)

    def log_message(self, *arguments):
        pass


@pytest.fixture
def server():
    with HTTPServer(("127.0.0.1", 0), Wheels) as httpd:
        threading.Thread(target=httpd.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{httpd.server_port}"
        httpd.shutdown()


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("SOLITAIRE_CACHE", str(tmp_path))
    monkeypatch.setattr(routes, "can_compile", lambda name: False)
    monkeypatch.setattr(download, "RETRY_PAUSES", (0, 0))
    Wheels.asked = 0
    return tmp_path


def test_the_official_wheel_is_downloaded_once(server, cache):
    wheel = routes.obtain("", f"{server}/pygame.whl", sha256(WHEEL))
    assert wheel.read_bytes() == WHEEL and wheel.is_relative_to(cache)
    assert routes.obtain("", f"{server}/absent/pygame.whl", sha256(WHEEL)) == wheel


@pytest.mark.parametrize(
    ("path", "expected", "cause"),
    [("/pygame.whl", "0" * 64, "wrong hash"), ("/cut/pygame.whl", sha256(WHEEL), "broke off")],
)
def test_a_bad_download_stops_the_build_and_leaves_nothing(server, cache, path, expected, cause):
    with pytest.raises(BuildError, match=cause):
        routes.obtain("", server + path, expected)
    assert not list(cache.iterdir())


def test_an_absent_or_silent_server_leads_to_compiling(server, monkeypatch, capsys):
    monkeypatch.setattr(routes, "compiled_wheel", lambda name: f"compiled {name}")
    monkeypatch.setattr(routes, "can_compile", lambda name: True)
    monkeypatch.setattr(download, "CONNECT_SECONDS", 0.2)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        for url in (f"{server}/absent", f"http://127.0.0.1:{silent.getsockname()[1]}"):
            assert routes.obtain("", f"{url}/pygame.whl", sha256(WHEEL)) == "compiled pygame.whl"
            assert "compiled from source instead" in capsys.readouterr().out


def test_where_nothing_can_be_compiled_a_busy_server_is_asked_again(server):
    assert routes.obtain("", f"{server}/busy/pygame.whl", sha256(WHEEL)).read_bytes() == WHEEL


@pytest.mark.parametrize(("path", "cause", "tries"), [("down", "503", 3), ("absent", "404", 1)])
def test_where_nothing_can_be_compiled_the_downloads_own_error_ends_it(server, monkeypatch, path, cause, tries):
    monkeypatch.setattr(routes, "can_compile", can_compile)
    monkeypatch.setenv("PATH", "")
    with pytest.raises(BuildError, match=f"HTTP Error {cause}"):
        routes.obtain("", f"{server}/{path}/pygame.whl", sha256(WHEEL))
    assert Wheels.asked == tries


def test_a_certificate_that_the_system_does_not_trust_is_named(tmp_path_factory, capsys):
    pem = tmp_path_factory.mktemp("certificate") / "own.pem"
    request = ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=127.0.0.1", "-keyout", pem]
    certificate = subprocess.run(["openssl", *request], capture_output=True, check=True).stdout
    pem.write_bytes(pem.read_bytes() + certificate)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(pem)
    with HTTPServer(("127.0.0.1", 0), Wheels) as httpd:
        httpd.socket = context.wrap_socket(httpd.socket, server_side=True)
        threading.Thread(target=httpd.handle_request, daemon=True).start()
        with pytest.raises(BuildError, match=r"(?i)certificate"):
            routes.obtain("", f"https://127.0.0.1:{httpd.server_port}/pygame.whl", sha256(WHEEL))
    assert "Trying again" not in capsys.readouterr().out


def test_a_wheel_can_be_named_by_path_or_url(server, cache):
    official = f"{server}/absent/pygame.whl"
    named = routes.obtain(f"{server}/mine.whl", official, "")
    assert routes.obtain(str(named), official, "").read_bytes() == WHEEL
    for choice, cause in (
        (str(cache / "nothing.whl"), "is not a wheel"),
        (f"{server}/native.whl", "not a WebAssembly wheel"),
        (f"{server}/mine.whl#sha256=00", "wrong hash"),
    ):
        with pytest.raises(BuildError, match=cause):
            routes.obtain(choice, official, "")


def test_a_missing_tool_is_named(server, cache, monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(BuildError, match="make is not installed"):
        routes.obtain("compile", f"{server}/pygame.whl", "")
    assert not list(cache.iterdir())
