"""Finds the browsers and other programs that tests need, installing them where that is possible."""

import os
import shutil
from pathlib import Path
from typing import NamedTuple

from tools.common import BuildError, conda_environment, run, step

MAC_BROWSERS = tuple(f"/Applications/{name}.app/Contents/MacOS/{name}" for name in ("Google Chrome", "Chromium"))
# For each Debian package, the names or paths under which its program may be installed.
DEBIAN = {
    "chromium": ("chromium", "google-chrome", "chromium-browser", *MAC_BROWSERS),
    # Ubuntu's firefox is a snap, which geckodriver cannot start.
    "firefox-esr": ("firefox-esr",),
    "webkit2gtk-driver": ("WebKitWebDriver",),
    "xvfb": ("Xvfb",),
    "xdotool": ("xdotool",),
}
CONDA = {"geckodriver": "geckodriver=0.37.1", "actionlint": "actionlint=1.7.12"}


class Need(NamedTuple):
    title: str
    packages: tuple[str, ...]


OPTIONAL = {
    "firefox": Need("Firefox", ("firefox-esr", "geckodriver")),
    "webkit": Need("WebKit", ("webkit2gtk-driver", "xvfb", "xdotool")),
    "x11": Need("the desktop window under X", ("xvfb", "xdotool")),
}
"""For each pytest marker, the programs that its tests need besides Chromium."""


def _find(package: str) -> str | None:
    named = os.environ.get("CHROMIUM") if package == "chromium" else None
    return next(filter(None, map(shutil.which, [named] if named else DEBIAN[package])), None)


def is_available(package: str) -> bool:
    return bool(shutil.which(package) or shutil.which("micromamba") if package in CONDA else _find(package))


def unmet_needs() -> dict[str, Need]:
    return {marker: need for marker, need in OPTIONAL.items() if not all(map(is_available, need.packages))}


def install(*packages: str) -> None:
    missing = [package for package in packages if not _find(package)]
    if not missing:
        return
    command = ("apt-get", "install", "-y", "--no-install-recommends", *missing)
    if not shutil.which("apt-get") or os.geteuid() != 0:
        raise BuildError(
            f"The tests need {', '.join(missing)}. On Debian, run:\n  sudo {' '.join(command)}\n"
            "A Chromium or Chrome that is not on PATH can be named in CHROMIUM."
        )
    step(f"Installing {', '.join(missing)}")
    run("apt-get", "update")
    run("env", "DEBIAN_FRONTEND=noninteractive", *command)


def program(package: str) -> str:
    """The path of a package's program."""
    if package in CONDA:
        return shutil.which(package) or str(Path(conda_environment(package, CONDA[package]), "bin", package))
    if found := _find(package):
        return found
    raise BuildError(f"{package} is not installed. ./build.sh test --all-engines installs it, or says how to.")
