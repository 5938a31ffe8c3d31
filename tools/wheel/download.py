"""Downloads that are checked before anything keeps them."""

import http.client
import threading
import urllib.request
from pathlib import Path
from queue import Empty, Queue

from tools.common import BuildError, sha256

CONNECT_SECONDS = 6
STALL_SECONDS = 60


class Unreachable(BuildError):
    """The server gave no file."""


def download(url: str, target: Path, expected: str | None, patience: float = STALL_SECONDS) -> None:
    print(f"    {target.name}", flush=True)
    with _open(url, patience) as reply:
        try:
            data = reply.read()
        except (OSError, http.client.HTTPException) as error:
            raise BuildError(f"The download of {url} broke off ({error}). Try again.") from None
    if expected and sha256(data) != expected:
        raise BuildError(f"{url} has the wrong hash: expected {expected}, got {sha256(data)}.")
    target.write_bytes(data)


def _open(url: str, patience: float) -> http.client.HTTPResponse:
    outcome: Queue[http.client.HTTPResponse | Exception] = Queue()

    def connect() -> None:
        try:
            outcome.put(urllib.request.urlopen(url, timeout=STALL_SECONDS))
        except (OSError, ValueError, http.client.HTTPException) as error:
            outcome.put(error)

    # A socket's timeout does not cover the name lookup, which can hang for minutes.
    threading.Thread(target=connect, daemon=True).start()
    try:
        reply = outcome.get(timeout=patience)
    except Empty:
        raise Unreachable(f"{url} did not answer in {patience:.0f} s.") from None
    if isinstance(reply, Exception):
        raise Unreachable(f"{url} is unreachable ({reply}).")
    return reply
