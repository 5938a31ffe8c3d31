"""Cuts the typefaces down to the characters that the game shows."""

import logging
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from fontTools import subset
from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.tables._k_e_r_n import KernTable_format_0

from game.ui.fonts import Face
from tools.common import cache_dir, sha256, whole_folder

CHARACTERS = "".join(map(chr, range(0x20, 0x7F))) + "\xa0·×–—‘’“”…−"
PAGE_FONTS = {"heading-font": (Face.TITLE, "Solitaire"), "text-font": (Face.TEXT, CHARACTERS)}
PAIR_ADJUSTMENT = 2
NAME_RECORDS = (1, 3, 4, 6, 16)


def subset_fonts() -> Path:
    """A cached folder with each face's subset, and those that the loading screen carries inline."""
    inputs = (Path(__file__), *(face.packaged() for face in Face))
    folder = cache_dir() / f"fonts-{sha256(*(file.read_bytes() for file in inputs))[:16]}"
    if not folder.exists():
        logging.getLogger("fontTools").setLevel(logging.ERROR)
        with whole_folder(folder) as partial:
            for face in Face:
                font = _subset(face, CHARACTERS)
                _add_legacy_kerning(font)
                font.save(partial / face.subset_name)
            for name, (face, characters) in PAGE_FONTS.items():
                font = _subset(face, characters)
                font.flavor = "woff"
                font.save(partial / f"{name}.woff")
    return folder


def _subset(face: Face, characters: str) -> Any:
    font = TTFont(face.packaged(), recalcTimestamp=False)
    subsetter = subset.Subsetter(subset.Options(layout_features=["kern"], notdef_outline=True, hinting=False))
    subsetter.populate(text=characters)
    subsetter.subset(font)
    # At small sizes, on whole pixels, the designed space lets words run together.
    font["hmtx"]["space"] = (font["head"].unitsPerEm * 26 // 100, 0)
    # The Open Font Licence keeps reserved names for unmodified fonts.
    for record in font["name"].names:
        if record.nameID in NAME_RECORDS:
            record.string = f"Solitaire{face.name.title()}"
    return font


def _add_legacy_kerning(font: Any) -> None:
    """The compiled wheel has no HarfBuzz, so it kerns only from the old kind of table."""
    pairs: dict[tuple[str, str], int] = {}
    for lookup in font["GPOS"].table.LookupList.Lookup:
        for wrapper in lookup.SubTable:
            table = getattr(wrapper, "ExtSubTable", wrapper)
            for first, second, value in _pairs(table, font.getGlyphOrder()):
                pairs.setdefault((first, second), getattr(value, "XAdvance", 0))
    subtable = KernTable_format_0()
    subtable.coverage = 1
    subtable.kernTable = {pair: advance for pair, advance in pairs.items() if advance and "space" not in pair}
    font["kern"] = newTable("kern")
    font["kern"].version = 0
    font["kern"].kernTables = [subtable]


def _pairs(table: Any, glyphs: list[str]) -> Iterator[tuple[str, str, Any]]:
    if table.LookupType != PAIR_ADJUSTMENT:
        return
    for index, first in enumerate(table.Coverage.glyphs):
        if table.Format == 1:
            for record in table.PairSet[index].PairValueRecord:
                yield first, record.SecondGlyph, record.Value1
        else:
            row = table.Class1Record[table.ClassDef1.classDefs.get(first, 0)].Class2Record
            for second in glyphs:
                yield first, second, row[table.ClassDef2.classDefs.get(second, 0)].Value1
