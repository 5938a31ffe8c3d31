"""Pyodide's own wheel of pygame-ce has an older NanoSVG than the one that these tests draw with."""

import re
from pathlib import Path
from xml.etree import ElementTree

import pygame
import pytest

from game.art.backs import BACKS
from game.art.deck import Deck, DeckStyle
from game.art.emblem import emblem_svg
from game.art.glyphs import GLYPHS, glyph_svg
from game.art.icons import ICONS, icon
from game.art.raster import draw
from game.cards import DECK
from tests.scenes.tour import every_screen

GRADIENTS = {"linearGradient", "radialGradient"}
SHAPES = {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}
ELEMENTS = {"svg", "g", "defs", "stop", *GRADIENTS, *SHAPES}
NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"


def faults(svg):
    defined = set()
    for element in ElementTree.fromstring(svg).iter():
        tag = element.tag.rpartition("}")[2]
        if tag not in ELEMENTS:
            yield f"<{tag}>"
        if tag in GRADIENTS:
            defined.add(element.get("id"))
        for name in re.findall(r"url\(#([^)]*)\)", " ".join(element.attrib.values())):
            if name not in defined:
                yield f"{name} is no gradient defined before its use"
        for arguments in re.findall(r"[Aa]([-+.,\d\seE]*)", element.get("d", "")):
            numbers = re.findall(NUMBER, arguments)
            if len(numbers) % 7 or not {*numbers[3::7], *numbers[4::7]} <= {"0", "1"}:
                yield f"arc flags run together in {arguments}"


@pytest.fixture
def drawn(monkeypatch):
    """Every SVG that reaches pygame."""
    found, load = set(), pygame.image.load
    monkeypatch.setattr(pygame.image, "load", lambda path: found.add(Path(path).read_text()) or load(path))
    return found


@pytest.mark.parametrize(
    "body",
    [
        '<path d="M0 0a5 5 0 0110 0"/>',
        '<path d="M0 0a5 5 0 01 10 0"/>',
        '<path d="M0 0a5 5 0 0 1.5 0"/>',
        '<path fill="url(#late)" d="M0 0H9V9Z"/><linearGradient id="late"/>',
        "<text>K</text>",
        '<use href="#pip"/>',
    ],
)
def test_what_it_cannot_read_is_found(body):
    assert list(faults(f"<svg>{body}</svg>"))


@pytest.mark.slow
def test_all_the_art_keeps_to_what_it_reads(drawn):
    for large in (False, True):
        deck = Deck((100, 140), DeckStyle(large_index=large))
        for card in DECK:
            deck.face(card)
    for back in BACKS:
        Deck((100, 140), DeckStyle(back)).back()
    for name in ICONS:
        icon(name, 24, "#ffffff")
    for letter in GLYPHS:
        draw(glyph_svg(letter, 0, 0, 20, "#000000"), (24, 24), 1)
    # Plates, shadows and charts are drawn as screens need them.
    for _, player in every_screen():
        player.painted()
    assert len(drawn) > 200
    assert {fault for svg in (*drawn, emblem_svg(64), emblem_svg(64, True)) for fault in faults(svg)} == set()
