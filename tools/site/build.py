"""Assembles the site. Every file the game runs has its content's hash in its path, so builds never mix."""

import base64
import json
import shutil
import sys
import tempfile
from pathlib import Path

import pygame

from game.art.emblem import emblem_svg
from game.art.raster import rasterise
from game.host.base import TITLE
from game.ui.fonts import Face
from tools.common import PYODIDE, ROOT, SITE, run, sha256, step, whole_folder
from tools.site.fonts import PAGE_FONTS, subset_fonts
from tools.site.notices import write_notices
from tools.site.runtime import PRECOMPILE, PYODIDE_FILES, in_pyodide, trimmed_runtime
from tools.wheel.obtain import pygame_wheel

DESKTOP_ONLY = ("cli.py", "commands", "desktop*.py")
ICONS = {"favicon.png": 64, "icon-192.png": 192, "icon-512.png": 512, "icon-maskable.png": 384}


def build_site(target: Path = SITE, source: Path = ROOT) -> None:
    wheel = pygame_wheel()
    with whole_folder(target) as site, tempfile.TemporaryDirectory() as scratch:
        staging = Path(scratch) / "solitaire"
        _stage(source, staging)
        runtime = trimmed_runtime(wheel, staging.rglob("*.py"))
        step("Packing the game")
        for name, size in ICONS.items():
            pygame.image.save(rasterise(emblem_svg(size, "maskable" in name)), site / name)
        page, archive = _pack(staging, source / "web" / "page.tmpl", site / "favicon.png")
        paths = {
            "pyodide": _add_folder(site, "pyodide", [PYODIDE / name for name in PYODIDE_FILES]),
            "scripts": _add_folder(site, "js", sorted((source / "web" / "js").glob("*.js"))),
            "stdlib": _add_file(site, runtime / "stdlib.zip"),
            "pygame": _add_file(site, runtime / "pygame.zip"),
            "game": _add_file(site, archive),
        }
        (site / "index.html").write_text(_fill_page(page, source / "web", site, paths), encoding="utf-8")
        shutil.copy(source / "web" / "manifest.webmanifest", site)
        write_notices(site / "licences.txt")
        _write_service_worker(source / "web" / "sw.js", site)
        (site / ".nojekyll").touch()


def _stage(source: Path, staging: Path) -> None:
    """pygbag packs all it finds, so it is shown only what ships."""
    unwanted = shutil.ignore_patterns("__pycache__", *DESKTOP_ONLY)
    for folder in ("game", "assets"):
        shutil.copytree(source / folder, staging / folder, ignore=unwanted)
    shutil.copy(source / "main.py", staging)
    (staging / "assets" / "fonts").mkdir()
    for face in Face:
        shutil.copy(subset_fonts() / face.subset_name, staging / "assets" / "fonts")


def _pack(staging: Path, template: Path, icon: Path) -> tuple[str, Path]:
    """The page and the game's archive, from pygbag, with the archive's code turned into bytecode."""
    options = ("--build", "--no_opt", "--template", str(template), "--icon", str(icon), "--title", TITLE)
    run(sys.executable, "-X", "utf8", "-m", "pygbag", *options, staging)
    in_pyodide(staging, PRECOMPILE, "game", "build/web/solitaire.apk", "solitaire.apk")
    return (staging / "build" / "web" / "index.html").read_text(encoding="utf-8"), staging / "solitaire.apk"


def _add_file(site: Path, file: Path) -> str:
    name = f"{file.stem}-{sha256(file.read_bytes())[:12]}{file.suffix}"
    shutil.copyfile(file, site / name)
    return name


def _add_folder(site: Path, stem: str, files: list[Path]) -> str:
    name = f"{stem}-{sha256(*(file.read_bytes() for file in files))[:12]}/"
    (site / name).mkdir()
    for file in files:
        shutil.copyfile(file, site / name / file.name)
    return name


def _fill_page(page: str, web: Path, site: Path, paths: dict[str, str]) -> str:
    large = (paths["pyodide"] + "pyodide.asm.wasm", paths["stdlib"], paths["pygame"], paths["game"])
    modules = [file.relative_to(site).as_posix() for file in sorted(site.glob("*/*js"))]
    build = {**paths, "modules": modules, "sizes": {path: (site / path).stat().st_size for path in large}}
    fonts = {name: base64.b64encode((subset_fonts() / f"{name}.woff").read_bytes()).decode() for name in PAGE_FONTS}
    parts = {
        "style": (web / "page.css").read_text(encoding="utf-8"),
        **fonts,
        "shell": (web / "shell.js").read_text(encoding="utf-8"),
        "build": json.dumps(build),
    }
    for name, text in parts.items():
        page = page.replace(f"@@{name}@@", text)
    return page


def _write_service_worker(template: Path, site: Path) -> None:
    files = {
        file.relative_to(site).as_posix(): sha256(file.read_bytes())
        for file in sorted(site.rglob("*"))
        if file.is_file()
    }
    code = template.read_text(encoding="utf-8")
    build = {"id": sha256(json.dumps(files).encode(), code.encode())[:12], "files": files}
    (site / "sw.js").write_text(f"const BUILD = {json.dumps(build, indent=1)};\n{code}", encoding="utf-8")
