"""Measures, wraps and renders lines of text. The typefaces have no suit signs, so the deck's own pips stand in."""

import re
from functools import lru_cache

import pygame

from game.art.pips import pip
from game.art.raster import transparent
from game.card_names import SUIT_SIGNS
from game.cards import SUITS
from game.ui.fonts import Face
from game.ui.themes import RED_ON_DARK

DOT = " · "
"""Between the items of a label that is a list, not a sentence."""
_SIGN = re.compile(f"([{SUIT_SIGNS}])")
_SIGN_SIZE, _SIGN_ADVANCE = 0.8, 0.86
"""As shares of the type size."""


@lru_cache(maxsize=40)
def font(face: Face, size: int) -> pygame.font.Font:
    return pygame.font.Font(str(face.path()), max(1, size))


@lru_cache(maxsize=2000)
def measure(text: str, face: Face, size: int) -> int:
    parts = _SIGN.split(text)
    return sum(font(face, size).size(words)[0] for words in parts[::2]) + len(parts) // 2 * round(size * _SIGN_ADVANCE)


def render(text: str, face: Face, size: int, colour: str) -> pygame.Surface:
    typeface, parts = font(face, size), _SIGN.split(text)
    if len(parts) == 1:
        return typeface.render(text or " ", True, colour)
    line, x, side = transparent((measure(text, face, size) + 1, typeface.size("Ag")[1])), 0, round(size * _SIGN_SIZE)
    for part in filter(None, parts):
        if part in SUIT_SIGNS:
            ink = RED_ON_DARK if part in "♦♥" else colour[:7]
            image, top = pip(SUITS[SUIT_SIGNS.index(part)], max(1, side), ink), typeface.get_ascent() - side * 19 // 20
        else:
            image, top = typeface.render(part, True, colour), 0
        # The parts do not overlap, and blending onto nothing would darken their edges.
        line.blit(image, (x + (part in SUIT_SIGNS), top), None, pygame.BLEND_RGBA_MAX)
        x += measure(part, face, size)
    return line


@lru_cache(maxsize=300)
def wrapped(text: str, face: Face, size: int, width: int) -> tuple[str, ...]:
    """A list breaks between its items, if each fits a line."""
    if "\n" in text:
        return tuple(line for part in text.split("\n") for line in wrapped(part, face, size, width))
    lines: list[str] = []
    joint = DOT if all(measure(item, face, size) <= width for item in text.split(DOT)) else " "
    for word in text.split(joint):
        if lines and measure(lines[-1] + joint + word, face, size) <= width:
            lines[-1] += joint + word
        elif measure(word, face, size) <= width:
            lines.append(word)
        else:
            lines.append("")
            for letter in word:
                if lines[-1] and measure(lines[-1] + letter, face, size) > width:
                    lines.append("")
                lines[-1] += letter
    return tuple(lines)
