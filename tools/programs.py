"""Finds the browsers and other programs that tests need, installing them where that is possible."""

import os
import shutil
from pathlib import Path

from tools.common import BuildError, conda_environment, run, step

# Debian package: the names its program goes by.
DEBIAN = {
    "chromium": ("chromium", "google-chrome", "chromium-browser"),
    "firefox-esr": ("firefox-esr", "firefox"),
    "webkit2gtk-driver": ("WebKitWebDriver",),
    "xvfb": ("Xvfb",),
    "xdotool": ("xdotool",),
}
CONDA = {"geckodriver": "geckodriver=0.37.1", "actionlint": "actionlint=1.7.12"}


def _find(package: str) -> str | None:
    named = os.environ.get("CHROMIUM") if package == "chromium" else None
    return next(filter(None, map(shutil.which, [named] if named else DEBIAN[package])), None)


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
    raise BuildError(f"{package} is not installed. ./build.sh test installs it, or says how to.")
