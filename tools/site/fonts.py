"""Cuts the typefaces down to the characters that the game shows."""

import ast
import logging
import unicodedata
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import Any

from fontTools import subset
from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.tables._k_e_r_n import KernTable_format_0

from game.host.desktop_languages import calendar_of, read_catalogue
from game.host.desktop_site import site_settings
from game.ui.fonts import Face
from tools.common import ROOT, atomic_folder, cache_dir, sha256
from tools.languages.catalogues import TRANSLATED, forms, messages_of
from tools.languages.check import NEEDS_NO_GLYPH

ASCII = "".join(map(chr, range(0x20, 0x7F)))
PUNCTUATION = "\xa0×–—‘’“”«»…"
"""Kept even if no message has them, because the message about a bad link quotes text that the player supplied."""
PAIR_ADJUSTMENT = 2
NAME_RECORDS = (1, 3, 4, 6, 16)
SLIGHTEST_KERN = 0.01
"""Kerning smaller than this, in ems, is dropped. Text is placed on whole pixels, so it would not show."""

logging.getLogger("fontTools").setLevel(logging.ERROR)


def characters(source: Path = ROOT) -> frozenset[str]:
    """Every character in the game's code, its translations and its dates."""
    texts = [ASCII, PUNCTUATION, site_settings(source / "site.toml").name]
    for file in (source / "game").rglob("*.py"):
        texts += string_constants(file)
    for code in TRANSLATED:
        texts += [text for part in calendar_of(code)[:3] for text in part]
        for message in messages_of(read_catalogue(code, source / "locale")):
            texts += forms(message.id) + forms(message.string)
    text = "".join(texts)
    # Capitals are included because any word may be capitalised at the start of a sentence.
    return frozenset(text + text.upper()) - NEEDS_NO_GLYPH


def string_constants(file: Path) -> list[str]:
    """The string literals in a Python file, except its docstrings."""
    nodes = list(ast.walk(ast.parse(file.read_bytes())))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    constants = (node.value for node in nodes if isinstance(node, ast.Constant) and node not in docstrings)
    return [value for value in constants if isinstance(value, str)]


def subset_fonts(wanted: frozenset[str]) -> Path:
    """A cached folder with each face's subset."""
    text = "".join(sorted(wanted))
    inputs = (Path(__file__), *(face.packaged() for face in Face))
    folder = cache_dir() / f"fonts-{sha256(text.encode(), *(file.read_bytes() for file in inputs))[:16]}"
    if not folder.exists():
        with atomic_folder(folder) as partial:
            for face in Face:
                font = _subset(face, text)
                _add_legacy_kerning(font)
                font.save(partial / face.subset_name)
    return folder


def page_fonts(heading: str, text: str) -> dict[str, bytes]:
    """The two fonts that are embedded in the page for the loading screen, cut down to the text that it shows."""
    return {"heading-font": _woff(Face.TITLE, heading), "text-font": _woff(Face.TEXT, ASCII + text)}


def _woff(face: Face, text: str) -> bytes:
    font, file = _subset(face, text), BytesIO()
    font.flavor = "woff"
    font.save(file)
    return file.getvalue()


def _subset(face: Face, text: str) -> Any:
    font = TTFont(face.packaged(), recalcTimestamp=False)
    subsetter = subset.Subsetter(subset.Options(layout_features=["kern"], notdef_outline=True, hinting=False))
    subsetter.populate(text=text)
    subsetter.subset(font)
    # Set the space to 0.26 em. At small sizes the font's own space rounds to so few pixels that words run together.
    for space in {font.getBestCmap().get(ord(character)) for character in " \xa0"} - {None}:
        font["hmtx"][space] = (font["head"].unitsPerEm * 26 // 100, 0)
    # The Open Font Licence forbids a modified font to use a reserved name, so the subset is renamed.
    for record in font["name"].names:
        if record.nameID in NAME_RECORDS:
            record.string = f"Solitaire{face.name.title()}"
    return font


def _add_legacy_kerning(font: Any) -> None:
    """Copies the kerning from GPOS into an old-style `kern` table.

    The compiled wheel has no HarfBuzz, so that is the only kind of kerning that it can read.
    """
    pairs: dict[tuple[str, str], int] = {}
    for lookup in font["GPOS"].table.LookupList.Lookup:
        for wrapper in lookup.SubTable:
            table = getattr(wrapper, "ExtSubTable", wrapper)
            for first, second, value in _pairs(table, font.getGlyphOrder()):
                pairs.setdefault((first, second), getattr(value, "XAdvance", 0))
    letters = {glyph: chr(code) for code, glyph in font.getBestCmap().items()}
    slightest = SLIGHTEST_KERN * font["head"].unitsPerEm
    subtable = KernTable_format_0()
    subtable.coverage = 1
    subtable.kernTable = {
        pair: advance
        for pair, advance in pairs.items()
        if abs(advance) >= slightest and _may_meet(*(letters.get(glyph, " ") for glyph in pair))
    }
    font["kern"] = newTable("kern")
    font["kern"].version = 0
    font["kern"].kernTables = [subtable]


def _may_meet(first: str, second: str) -> bool:
    """Whether two characters can be neighbours in a word.

    Other pairs are dropped, because a `kern` table holds only about ten thousand.
    """
    if first.isalpha() and second.isalpha():
        scripts = {unicodedata.name(letter).split()[0] for letter in (first, second)}
        return len(scripts) == 1 and not (first.islower() and second.isupper())
    return not (first.isspace() or second.isspace())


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
