"""Downloads a file, and checks its hash, if one is given, before writing it to disk."""

import http.client
import ssl
import threading
import time
import urllib.error
import urllib.request
from pathlib import Path
from queue import Empty, Queue

import truststore

from tools.common import BuildError, sha256

CONNECT_SECONDS = 6
STALL_SECONDS = 60
RETRY_PAUSES = (2, 8)


class Unreachable(BuildError):
    """The server gave no file, or only part of one."""


class Refused(Unreachable):
    """A failure that a retry would not mend, such as a 404 or a bad certificate."""


def download(url: str, target: Path, expected: str | None, has_fallback: bool = False) -> None:
    """With `has_fallback`, the caller can get the file another way, so there is one short try and no retry."""
    print(f"    {target.name}", flush=True)
    data = _fetch(url, CONNECT_SECONDS) if has_fallback else _fetch_with_retries(url)
    if expected and sha256(data) != expected:
        raise BuildError(f"{url} has the wrong hash: expected {expected}, got {sha256(data)}.")
    target.write_bytes(data)


def _fetch_with_retries(url: str) -> bytes:
    for pause in RETRY_PAUSES:
        try:
            return _fetch(url, STALL_SECONDS)
        except Refused:
            raise
        except Unreachable as error:
            print(f"    {error} Trying again.", flush=True)
            time.sleep(pause)
    return _fetch(url, STALL_SECONDS)


def _fetch(url: str, timeout: float) -> bytes:
    with _open(url, timeout) as reply:
        try:
            return reply.read()
        except (OSError, http.client.HTTPException) as error:
            raise Unreachable(f"The download of {url} broke off ({error}).") from None


def _open(url: str, timeout: float) -> http.client.HTTPResponse:
    outcome: Queue[http.client.HTTPResponse | Exception] = Queue()

    # Use the system's certificates. Python from python.org has none of its own on macOS, and Python's own never include
    # those that a company installs.
    certificates = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)

    def connect() -> None:
        try:
            outcome.put(urllib.request.urlopen(url, timeout=STALL_SECONDS, context=certificates))
        except (OSError, ValueError, http.client.HTTPException) as error:
            outcome.put(error)

    # A socket's timeout does not cover the name lookup, which can hang for minutes.
    threading.Thread(target=connect, daemon=True).start()
    try:
        reply = outcome.get(timeout=timeout)
    except Empty:
        raise Unreachable(f"{url} did not answer in {timeout:.0f} s.") from None
    if isinstance(reply, Exception):
        raise (Refused if _is_final(reply) else Unreachable)(f"{url} is unreachable ({reply}).")
    return reply


def _is_final(error: Exception) -> bool:
    if isinstance(error, urllib.error.HTTPError):
        return error.code < 500 and error.code not in (408, 429)
    # A malformed URL and a certificate that fails verification both raise a kind of ValueError.
    return isinstance(getattr(error, "reason", error), ValueError)
