"""Compiles the wheel from hash-pinned sources."""

import contextlib
import os
import re
import shutil
import tempfile
from pathlib import Path

from tools.common import (
    PYODIDE,
    BuildError,
    atomic_folder,
    cache_dir,
    conda_environment,
    require,
    run,
    sha256,
    step,
)
from tools.wheel.download import download

RECIPE = [Path(__file__).with_name(name) for name in ("Makefile", "pyconfig.py")]
TOOLCHAIN = ("emscripten=4.0.9", "python=3.13")
TOOLS = ("make", "micromamba", "tar")
PYGAME = "pygame-ce==2.5.6.dev2"
PYGAME_HASH = "a1303cd212a3e92253712293480f2b7741fd7ac6e29981c5ff1ded1d554d030c"
DEBIAN_SOURCES = {
    "libs/libsdl2/libsdl2_2.32.4+dfsg.orig.tar.gz": (
        "d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277"
    ),
    "libs/libsdl2-ttf/libsdl2-ttf_2.24.0+dfsg.orig.tar.gz": (
        "13cc12b24e28323e1ea257630ae6cc7617e3b34fee7ac70c7a81200b89967bf8"
    ),
    "libs/libsdl2-image/libsdl2-image_2.8.8+dfsg.orig.tar.gz": (
        "3d807efed04b0b567f2a2dec4f899e90d1527be30f1450ad26215f2cd9956759"
    ),
    "libs/libsdl2-mixer/libsdl2-mixer_2.8.1+dfsg.orig.tar.gz": (
        "8029c1a0484eda9cabb517ed715989dbcb66c896a2f07e300a196ba81f888fa4"
    ),
    "f/freetype/freetype_2.13.3+dfsg.orig.tar.xz": ("686ec73cbf6783b245dd068a09ce807b729ac0f8a46dd70f7867923c32fdf4de"),
}


def _folder(name: str) -> Path:
    pins = repr((name, TOOLCHAIN, PYGAME_HASH, DEBIAN_SOURCES)).encode()
    return cache_dir() / f"compiled-{sha256(pins, *(file.read_bytes() for file in RECIPE))[:16]}"


def can_compile(name: str) -> bool:
    return _folder(name).exists() or (all(map(shutil.which, TOOLS)) and bool(_debian_mirror()))


def compiled_wheel(name: str) -> Path:
    folder = _folder(name)
    if not folder.exists():
        for tool in TOOLS:
            require(tool, "Compiling pygame-ce needs it; or name a ready wheel in PYGAME_WHEEL.")
        with atomic_folder(folder) as partial, tempfile.TemporaryDirectory() as work:
            _fetch_sources(Path(work) / "src")
            _make(Path(work))
            shutil.copy(Path(work) / name, partial)
    return folder / name


def _fetch_sources(folder: Path) -> None:
    if not (mirror := _debian_mirror()):
        raise BuildError("apt names no Debian mirror to take SDL's sources from. Name one in DEBIAN_MIRROR.")
    step("Downloading the sources of pygame-ce, SDL and FreeType")
    folder.mkdir()
    sources = {f"{mirror}/pool/main/{path}": expected for path, expected in DEBIAN_SOURCES.items()}
    for url, expected in {**sources, _pygame_sdist(): PYGAME_HASH}.items():
        archive = folder / url.rpartition("/")[2]
        download(url, archive, expected)
        run("tar", "xf", archive, cwd=folder)


def _debian_mirror() -> str | None:
    if mirror := os.environ.get("DEBIAN_MIRROR"):
        return mirror.rstrip("/")
    with contextlib.suppress(OSError, BuildError):
        if found := re.search(r"'(https?://\S+/debian)/dists/", run("apt-get", "update", "--print-uris")):
            return found[1]
    return None


def _pygame_sdist() -> str:
    # pip cannot download this sdist without trying to build it.
    from unearth import PackageFinder

    index = os.environ.get("PIP_INDEX_URL")
    finder = PackageFinder(index_urls=[index] if index else [], no_binary=[":all:"])
    package = finder.find_best_match(PYGAME).best
    if package is None:
        raise BuildError(f"The package index is unreachable, or has no source of {PYGAME}.")
    return package.link.url_without_fragment


def _make(work: Path) -> None:
    inside = ("micromamba", "run", "-p", str(conda_environment("toolchain", *TOOLCHAIN)))
    step("Compiling pygame-ce for WebAssembly (once; about one processor minute)")
    for file in RECIPE:
        shutil.copy(file, work)
    (work / "pyodide").symlink_to(PYODIDE)
    run(*inside, "make", f"-j{os.cpu_count() or 1}", cwd=work)
