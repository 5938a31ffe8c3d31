"""site.toml, which the desktop and the site's build both read."""

import tomllib
from pathlib import Path
from typing import NamedTuple

from game.resources import ASSETS

SITE_FILE = ASSETS.parent / "site.toml"


class SiteSettings(NamedTuple):
    name: str
    address: str = ""
    home: str = ""


def site_settings(file: Path = SITE_FILE) -> SiteSettings:
    return SiteSettings(**tomllib.loads(file.read_text(encoding="utf-8-sig")))
