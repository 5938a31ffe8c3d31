"""Assembles the site. Every file the game runs has its content's hash in its path, so builds never mix."""

import json
import shutil
import sys
import tempfile
from pathlib import Path

import pygame

from game.art.emblem import emblem_svg
from game.art.raster import rasterise
from game.host.desktop_languages import load_language
from game.language import Language
from tools.common import PYODIDE, ROOT, SITE, atomic_folder, run, sha256, step
from tools.languages.catalogues import TRANSLATED
from tools.site import page, preview, rules
from tools.site.compress import compressed
from tools.site.fonts import characters, subset_fonts
from tools.site.notices import write_notices
from tools.site.parts import ASSET_PARTS, parts, split_off_code
from tools.site.runtime import PRECOMPILE, PYODIDE_FILES, in_pyodide, trimmed_runtime
from tools.site.settings import checked_settings
from tools.wheel.obtain import pygame_wheel

ESBUILD = ROOT / "node_modules" / ".bin" / "esbuild"
DESKTOP_ONLY = ("cli.py", "commands", "desktop*.py")
ICONS = {"favicon.png": 64, "icon-192.png": 192, "icon-512.png": 512, "icon-maskable.png": 384}


def build_site(target: Path = SITE, source: Path = ROOT) -> None:
    settings = checked_settings(source / "site.toml")
    wheel = pygame_wheel()
    with atomic_folder(target) as site, tempfile.TemporaryDirectory() as scratch:
        staging = Path(scratch) / "solitaire"
        _stage(source, staging)
        runtime = trimmed_runtime(wheel, staging.rglob("*.py"))
        step("Packing the game")
        for name, size in ICONS.items():
            pygame.image.save(rasterise(emblem_svg(size, "maskable" in name)), site / name)
        later = parts(source, split_off_code(staging))
        template, archive = _pack(staging, source / "web" / "page.tmpl", site / "favicon.png")
        build = _add_program(site, source, runtime, archive, later)
        languages = [load_language(code, source / "locale") for code in TRANSLATED]
        for name, text in {
            "index.html": page.game_page(template, source, settings, languages, build),
            "manifest.webmanifest": page.manifest(source, settings),
        }.items():
            (site / name).write_text(text, encoding="utf-8")
        for language in (Language(), *languages):
            text = rules.rules_page(source, settings, language)
            (site / rules.file_name(language.code)).write_text(text, encoding="utf-8")
        write_notices(site / "licences.txt")
        _write_service_worker(source / "web" / "sw.js", site)
        # The service worker lists the files that exist by now, so those written below are not stored for offline play.
        pygame.image.save(preview.picture(settings.name), site / preview.FILE)
        (site / ".nojekyll").touch()


def _stage(source: Path, staging: Path) -> None:
    """Copies only the files that ship into `staging`, because pygbag packs everything in its folder."""
    shutil.copytree(source / "game", staging / "game", ignore=shutil.ignore_patterns("__pycache__", *DESKTOP_ONLY))
    shutil.copytree(source / "assets", staging / "assets", ignore=shutil.ignore_patterns(*ASSET_PARTS))
    shutil.copy(source / "main.py", staging)
    shutil.copytree(subset_fonts(characters(source)), staging / "assets" / "fonts")


def _pack(staging: Path, template: Path, icon: Path) -> tuple[str, Path]:
    """The page and the game's archive, from pygbag, with the archive's code turned into bytecode."""
    options = ("--build", "--no_opt", "--template", str(template), "--icon", str(icon))
    run(sys.executable, "-X", "utf8", "-m", "pygbag", *options, staging)
    in_pyodide(staging, PRECOMPILE, "game", "build/web/solitaire.apk", "solitaire.apk")
    return (staging / "build" / "web" / "index.html").read_text(encoding="utf-8"), staging / "solitaire.apk"


def _add_program(site: Path, source: Path, runtime: Path, archive: Path, apart: dict[str, bytes]) -> dict[str, object]:
    """Adds the files that the page loads to the site. Returns their hashed paths and their sizes, for the page."""
    pyodide = _add_folder(site, "pyodide", [PYODIDE / name for name in PYODIDE_FILES])
    # The scripts are bundled into one file, because a request for each module would delay the downloads that follow.
    script = archive.with_name("boot.js")
    run(ESBUILD, "boot.js", "--bundle", "--format=esm", f"--outfile={script}", cwd=source / "web" / "js")
    scripts = _add_folder(site, "js", [script])
    files = {"stdlib": runtime / "stdlib.zip", "pygame": runtime / "pygame.zip", "game": archive}
    archives = {name: _add_file(site, Path(file.name), compressed(file.read_bytes())) for name, file in files.items()}
    later = {name: _add_file(site, Path(f"part-{name}.zip"), data) for name, data in apart.items()}
    measured = (pyodide + "pyodide.asm.wasm", *archives.values(), *later.values())
    return {
        **archives,
        "pyodide": pyodide,
        "scripts": scripts,
        "parts": later,
        "sizes": {path: (site / path).stat().st_size for path in measured},
    }


def _add_file(site: Path, plain: Path, data: bytes) -> str:
    name = f"{plain.stem}-{sha256(data)[:12]}{plain.suffix}"
    (site / name).write_bytes(data)
    return name


def _add_folder(site: Path, stem: str, files: list[Path]) -> str:
    name = f"{stem}-{sha256(*(file.read_bytes() for file in files))[:12]}/"
    (site / name).mkdir()
    for file in files:
        shutil.copyfile(file, site / name / file.name)
    return name


def _write_service_worker(template: Path, site: Path) -> None:
    files = {
        file.relative_to(site).as_posix(): sha256(file.read_bytes())
        for file in sorted(site.rglob("*"))
        if file.is_file()
    }
    code = template.read_text(encoding="utf-8")
    build = {"id": sha256(json.dumps(files).encode(), code.encode())[:12], "files": files}
    (site / "sw.js").write_text(f"const BUILD = {json.dumps(build, indent=1)};\n{code}", encoding="utf-8")
