"""Gets the wheel in the way that PYGAME_WHEEL names: "compile", a URL or a file.

By default it downloads Pyodide's own wheel, and compiles one if that cannot be reached.
"""

import json
import os
import zipfile
from pathlib import Path

from tools.common import PYODIDE, BuildError, atomic_folder, cache_dir, sha256, step
from tools.wheel.compile import can_compile, compiled_wheel
from tools.wheel.download import Unreachable, download

DISTRIBUTION = "https://cdn.jsdelivr.net/pyodide/v{version}/full/"


def pygame_wheel() -> Path:
    locked = json.loads((PYODIDE / "pyodide-lock.json").read_text())["packages"]["pygame-ce"]
    version = json.loads((PYODIDE / "package.json").read_text())["version"]
    official = DISTRIBUTION.format(version=version) + locked["file_name"]
    return obtain(os.environ.get("PYGAME_WHEEL", ""), official, locked["sha256"])


def obtain(choice: str, official_url: str, official_hash: str) -> Path:
    name = official_url.rpartition("/")[2]
    if choice == "compile":
        return compiled_wheel(name)
    if "://" in choice:
        url, _, expected = choice.partition("#sha256=")
        return _downloaded(url, name, expected or None)
    if choice:
        return _checked(Path(choice).resolve(), choice)
    has_fallback = can_compile(name)
    try:
        return _downloaded(official_url, name, official_hash, has_fallback=has_fallback)
    except Unreachable as error:
        if not has_fallback:
            raise
        step(f"{error} Using a wheel compiled from source instead.")
        return compiled_wheel(name)


def _downloaded(url: str, name: str, expected: str | None, has_fallback: bool = False) -> Path:
    folder = cache_dir() / f"wheel-{(expected or sha256(url.encode()))[:16]}"
    if not folder.exists():
        step("Downloading pygame-ce")
        with atomic_folder(folder) as partial:
            download(url, partial / name, expected, has_fallback)
            _checked(partial / name, url)
    return folder / name


def _checked(wheel: Path, source: str) -> Path:
    try:
        with zipfile.ZipFile(wheel) as archive:
            names = archive.namelist()
    except (OSError, zipfile.BadZipFile) as error:
        raise BuildError(f"{source} is not a wheel ({error}).") from None
    if not any(name.startswith("pygame/") and name.endswith("emscripten.so") for name in names):
        raise BuildError(f"{source} is not a WebAssembly wheel of pygame-ce.")
    return wheel
