"""Where the game's data files are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# An installed wheel carries the folder inside the package; a checkout and the site keep it beside.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"
