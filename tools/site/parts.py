"""Builds the parts: archives that the page fetches only when they are wanted.

There is one for each language, and one each for Klondike's coach, Practice and FreeCell.
"""

import json
import zipfile
from collections.abc import Mapping
from io import BytesIO
from pathlib import Path

from game.freecell.definition import FREECELL
from game.host.base import COACH, PRACTICE
from game.host.desktop_languages import calendar_of, compiled, read_catalogue
from tools.languages.catalogues import TRANSLATED
from tools.site.precompile import BUNDLE
from tools.site.runtime import PRECOMPILE, in_pyodide

ASSET_PARTS = (COACH, PRACTICE, FREECELL.part)
"""Each of these parts holds the folder of the same name in assets/, which is left out of the main archive."""
CODE = {FREECELL.part: "game/**/freecell/**/*.py", PRACTICE: "game/practice/**/*.py"}
"""The modules that go with a part. Nothing may import one before the part has been fetched."""
NEEDED_AT_STARTUP = (
    *(f"game/freecell/{name}.py" for name in ("__init__", "autoplay", "definition", "ending", "ideas", "rules")),
    *(f"game/table/freecell/{name}.py" for name in ("lessons", "speech", "words")),
    "game/*/freecell/__init__.py",
    *(f"game/practice/{name}.py" for name in ("__init__", "course", "keys")),
)
"""These stay in the main archive, because saves, links, the menu and dialogs need them."""


def code_of(part: str, root: Path) -> list[Path]:
    kept = {file for pattern in NEEDED_AT_STARTUP for file in root.glob(pattern)}
    return sorted(set(root.glob(CODE[part])) - kept)


def split_off_code(staging: Path) -> dict[str, bytes]:
    """Removes each part's modules from the staged game, and returns them as a bundle of bytecode."""
    bundles = {}
    for part in CODE:
        files, sources, bundle = code_of(part, staging), staging.with_name("part.zip"), staging.with_name("part.bundle")
        sources.write_bytes(_zipped({file.relative_to(staging).as_posix(): file.read_bytes() for file in files}))
        in_pyodide(staging.parent, PRECOMPILE, "part", sources.name, bundle.name)
        bundles[part] = bundle.read_bytes()
        for file in files:
            file.unlink()
    return bundles


def parts(source: Path, bundles: Mapping[str, bytes]) -> dict[str, bytes]:
    """The zip archive of each part, by the part's name."""
    assets = source / "assets"
    contents = {
        part: {file.relative_to(assets).as_posix(): file.read_bytes() for file in (assets / part).glob("*")}
        for part in ASSET_PARTS
    }
    for part, bundle in bundles.items():
        contents[part][f"{part}/{BUNDLE}"] = bundle
    contents |= {code: _language_files(code, source / "locale") for code in TRANSLATED}
    return {name: _zipped(files) for name, files in contents.items()}


def _language_files(code: str, folder: Path) -> dict[str, bytes]:
    return {
        f"languages/{code}.mo": compiled(read_catalogue(code, folder)),
        f"languages/{code}.json": json.dumps(calendar_of(code)).encode(),
    }


def _zipped(files: Mapping[str, bytes]) -> bytes:
    buffer = BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            # A bare ZipInfo has a fixed date, so equal sources give an equal archive.
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED, 9)
    return buffer.getvalue()
