"""The typefaces, and where their files are."""

from enum import Enum
from importlib.util import find_spec
from pathlib import Path

from game.resources import ASSETS


class Face(Enum):
    """Each is a pinned package and a file in it."""

    TEXT = ("font_manrope", "Manrope-Medium.ttf")
    BOLD = ("font_manrope", "Manrope-Bold.ttf")
    TITLE = ("font_source_serif_pro", "SourceSerifPro-Bold.ttf")

    @property
    def subset_name(self) -> str:
        return f"{self.name.lower()}.ttf"

    def packaged(self) -> Path:
        package, name = self.value
        spec = find_spec(package)
        if spec is None or spec.origin is None:
            raise ModuleNotFoundError(f"The font package {package} is not installed.")
        return Path(spec.origin).parent / "files" / name

    def path(self) -> Path:
        subset = ASSETS / "fonts" / self.subset_name
        return subset if subset.exists() else self.packaged()
