"""Helpers that the build steps share: paths, progress messages, running commands, and the cache folder."""

import hashlib
import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from platformdirs import user_cache_path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
SITE = BUILD / "site"
PYODIDE = ROOT / "node_modules" / "pyodide"
HEARTBEAT_SECONDS = 15


class BuildError(Exception):
    """A step cannot go on. The message says why, and what to do."""


def cache_dir() -> Path:
    folder = Path(os.environ.get("SOLITAIRE_CACHE") or user_cache_path("pat-hand-solitaire")).resolve()
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def step(text: str) -> None:
    print(f"==> {text}", flush=True)


def sha256(*parts: bytes) -> str:
    return hashlib.sha256(b"".join(parts)).hexdigest()


def require(tool: str, advice: str) -> None:
    if not shutil.which(tool):
        raise BuildError(f"{tool} is not installed. {advice}")


def run(*command: str | Path, cwd: Path = ROOT) -> str:
    """Run a command and return its output, which is shown only if it fails. A slow one prints "still working"."""
    started = time.monotonic()
    with subprocess.Popen(
        command, cwd=cwd, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace"
    ) as process:
        while True:
            try:
                output, _ = process.communicate(timeout=HEARTBEAT_SECONDS)
                break
            except subprocess.TimeoutExpired:
                print(f"    still working ({time.monotonic() - started:.0f} s)", flush=True)
    if process.returncode:
        tail = "\n".join(output.splitlines()[-25:])
        raise BuildError(f"{' '.join(map(str, command))} failed:\n{tail}")
    return output


@contextmanager
def atomic_folder(target: Path) -> Iterator[Path]:
    """A scratch folder that becomes `target` on success, so that a failure leaves nothing half made."""
    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".partial-") as scratch:
        folder = Path(scratch) / target.name
        folder.mkdir()
        yield folder
        if target.exists():
            target.rename(Path(scratch) / "replaced")
        folder.rename(target)


def conda_environment(name: str, *packages: str) -> Path:
    """An environment of conda-forge packages in the cache."""
    prefix = cache_dir() / f"{name}-{sha256(' '.join(packages).encode())[:8]}"
    # An environment records its own path, so it cannot be made elsewhere and renamed.
    complete = prefix / ".complete"
    if not complete.exists():
        require("micromamba", f"It installs {', '.join(packages)} from conda-forge.")
        step(f"Installing {', '.join(packages)}")
        shutil.rmtree(prefix, ignore_errors=True)
        try:
            run("micromamba", "create", "-y", "-q", "-p", prefix, "-c", "conda-forge", *packages)
        except BaseException:
            shutil.rmtree(prefix, ignore_errors=True)
            raise
        complete.touch()
    return prefix
