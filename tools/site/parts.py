"""What the page fetches apart from the game's code: each language, the coach and the puzzles. All are assets."""

import json
import zipfile
from collections.abc import Mapping
from io import BytesIO
from pathlib import Path

from game.host.base import COACH, PRACTICE
from game.host.desktop_languages import calendar_of, compiled, read_catalogue
from tools.languages.catalogues import TRANSLATED

APART = (COACH, PRACTICE)


def parts(source: Path) -> dict[str, bytes]:
    """An archive for each."""
    assets = source / "assets"
    apart = {
        part: _zipped({file.relative_to(assets).as_posix(): file.read_bytes() for file in (assets / part).glob("*")})
        for part in APART
    }
    return apart | {code: _zipped(_language_files(code, source / "locale")) for code in TRANSLATED}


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
