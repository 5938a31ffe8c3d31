"""Paints whole cards, at any size, from the parts in this package."""

import math
from functools import cached_property
from typing import NamedTuple

import pygame

from game.art.ace import ace_svg
from game.art.backs import back_quarter_svg
from game.art.courts import BUST_ZOOM, bust_svg, half_svg
from game.art.glyphs import DEPTH, GLYPHS, glyph_svg
from game.art.pips import LAYOUTS, pip
from game.art.raster import draw, transparent
from game.art.svg import CARD_HEIGHT, CARD_WIDTH, fill, line, placed, rounded
from game.card_names import INTERNATIONAL, lettered
from game.cards import Card

ASPECT = 1.4
"""Height over width."""
RADIUS = 0.075
"""Corner radius over width."""
INDEX_HEIGHT = {False: 0.19, True: 0.27}
"""The share of the height, from the top, that shows both rank and suit, keyed by `large_index`."""
INDEX_WIDTH = 0.36
"""The share of the width, from the left, that shows both rank and suit."""

_COURTS = "JQK"


class DeckStyle(NamedTuple):
    back: str = "ruby"
    four_colour: bool = False
    large_index: bool = False
    high_contrast: bool = False
    aspect: float = ASPECT
    """Only the large index is drawn for any other."""
    letters: str = INTERNATIONAL


class _Index(NamedTuple):
    """Where the rank and its two suit signs stand, in card units."""

    axis: float
    top: float
    height: float
    widest: float
    under_y: float
    under_size: float
    corner_x: float
    corner_y: float
    corner_size: float


_CLASSIC = _Index(
    axis=32, top=15, height=43, widest=45, under_y=83, under_size=28, corner_x=221, corner_y=33, corner_size=29
)
_LARGE = _Index(
    axis=48, top=13, height=70, widest=75, under_y=121, under_size=44, corner_x=200, corner_y=51, corner_size=74
)


def paper_colour(style: DeckStyle) -> str:
    return "#ffffff" if style.high_contrast else "#fffdf7"


def ink_colour(suit: str, style: DeckStyle) -> str:
    if not style.four_colour:
        suit = "H" if suit in "DH" else "S"
    if style.high_contrast:
        return {"C": "#002f87", "D": "#963a00", "H": "#b00016", "S": "#000000"}[suit]
    return {"C": "#17468f", "D": "#c45000", "H": "#c1172c", "S": "#1b1c24"}[suit]


def _stamp(card: pygame.Surface, part: pygame.Surface, at: tuple[int, int]) -> None:
    card.blit(part, at, special_flags=pygame.BLEND_ALPHA_SDL2)


def _turned(part: pygame.Surface) -> pygame.Surface:
    return pygame.transform.flip(part, True, True)


class Deck:
    """The cards of one size, in device pixels, and one style. Each face or back is a new surface."""

    def __init__(self, size: tuple[int, int], style: DeckStyle) -> None:
        self.size = size
        self.style = style
        self._scale = size[0] / CARD_WIDTH
        self._scale_y = size[1] / CARD_HEIGHT
        self._pips: dict[tuple[str, int], pygame.Surface] = {}
        self._ranks: dict[tuple[str, str], pygame.Surface] = {}

    def face(self, card: Card) -> pygame.Surface:
        surface = self.blank.copy()
        if self.style.large_index:
            self._paint_large(surface, card)
        else:
            self._paint_classic(surface, card)
        return surface

    def back(self) -> pygame.Surface:
        width, height = self.size
        quarter = draw(back_quarter_svg(self.style.back), self._quarter_size(), self._scale, self._scale_y)
        surface = transparent(self.size)
        for right in (False, True):
            for low in (False, True):
                part = pygame.transform.flip(quarter, right, low)
                part.set_alpha(None)
                _stamp(surface, part, (width // 2 if right else 0, height // 2 if low else 0))
        self._trim(surface)
        return surface

    def _quarter_size(self) -> tuple[int, int]:
        return (self.size[0] + 1) // 2, (self.size[1] + 1) // 2

    @cached_property
    def blank(self) -> pygame.Surface:
        """A card with nothing on it. It is shared, so copy it before painting on it."""
        surface = transparent(self.size)
        surface.fill(paper_colour(self.style))
        self._trim(surface)
        return surface

    def _trim(self, surface: pygame.Surface) -> None:
        """Give an opaque rectangle its edge line and rounded corners, touching only its rim."""
        width, height = self.size
        strong = self.style.high_contrast
        thickness = max(1, round(width / (80 if strong else 230)))
        colour = "#000000" if strong else "#a39c8a"
        radius = width * RADIUS
        reach = math.ceil(radius)
        # The arc is stroked about the card's outline, and the mask then cuts its outer half away.
        outline = rounded(0, 0, 4 * reach, 4 * reach, radius)
        arc = draw(line(outline, colour, 2 * thickness), (reach, reach), 1)
        mask = draw(fill(outline, "#ffffff"), (reach, reach), 1)
        for x in (0, width - thickness):
            surface.fill(colour, (x, 0, thickness, height))
        for y in (0, height - thickness):
            surface.fill(colour, (0, y, width, thickness))
        for right in (False, True):
            for low in (False, True):
                at = (width - reach if right else 0, height - reach if low else 0)
                surface.blit(pygame.transform.flip(arc, right, low), at)
                surface.blit(pygame.transform.flip(mask, right, low), at, None, pygame.BLEND_RGBA_MULT)

    def _paint_classic(self, surface: pygame.Surface, card: Card) -> None:
        rank, suit = card[0], card[1]
        width, height = self.size
        ink = ink_colour(suit, self.style)
        if rank in _COURTS:
            figure = half_svg(card, ink, self._line_weight(1))
            half = draw(figure, (width, (height + 1) // 2), self._scale, self._scale_y)
            self._stamp_twice(surface, half, (0, 0))
        elif rank == "A":
            left, top = round(width * 0.18), round(height * 0.14)
            size = width - 2 * left, height - 2 * top
            ace = placed(ace_svg(suit, ink, paper_colour(self.style)), size[0] / 2, size[1] / 2, self._scale)
            _stamp(surface, draw(ace, size, 1), (left, top))
        else:
            self._paint_pips(surface, card)
        for part, at in self._index(card, _CLASSIC):
            self._stamp_twice(surface, part, at)

    def _paint_pips(self, surface: pygame.Surface, card: Card) -> None:
        width, height = self.size
        # A pip's width is odd when the card's is. It then centres exactly, so that the columns mirror each other.
        side = 2 * round((49 * self._scale - width % 2) / 2) + width % 2
        upright = self._pip(card[1], side)
        inverted = _turned(upright)
        for column, row in LAYOUTS[card[0]]:
            left = (width - side) // 2 + round(column * 44 * self._scale)
            top = round((height - side) / 2 - abs(row) * 100 * self._scale_y)
            if row > 0:
                _stamp(surface, inverted, (left, height - side - top))
            else:
                _stamp(surface, upright, (left, top))

    def _paint_large(self, surface: pygame.Surface, card: Card) -> None:
        if card[0] in _COURTS:
            top = round(self.size[1] * INDEX_HEIGHT[True])
            figure = bust_svg(card, ink_colour(card[1], self.style), self._line_weight(BUST_ZOOM))
            size = self.size[0], self.size[1] - top
            # On a tall card it keeps its proportions, and loses a little at each side.
            inset = (self.size[0] / self._scale_y - CARD_WIDTH) / 2
            bust = draw(placed(figure, inset, -top / self._scale_y), size, self._scale_y)
            _stamp(surface, bust, (0, top))
            self._trim(surface)
        else:
            _stamp(surface, *self._pip_at(card[1], 131, 241, 158))
        for part, at in self._index(card, _LARGE):
            _stamp(surface, part, at)

    def _line_weight(self, zoom: float) -> float:
        """The width of a figure's outline in its own units, kept from fading away on small cards."""
        return min(2.0, max(1.3 if self.style.high_contrast else 1.0, 0.6 / (self._scale * zoom)))

    def _index(self, card: Card, index: _Index) -> list[tuple[pygame.Surface, tuple[int, int]]]:
        rank, suit = lettered(card[0], self.style.letters), card[1]
        key = rank, ink_colour(suit, self.style)
        if key not in self._ranks:
            self._ranks[key] = self._paint_rank(*key, index)
        return [
            (self._ranks[key], (0, 0)),
            self._pip_at(suit, index.axis, index.under_y, index.under_size),
            self._pip_at(suit, index.corner_x, index.corner_y, index.corner_size),
        ]

    def _paint_rank(self, rank: str, ink: str, index: _Index) -> pygame.Surface:
        # The cap line and the baseline fall on whole pixels, which keeps small serifs crisp.
        top, height = round(index.top * self._scale_y), int(index.height * self._scale_y + 0.3)
        natural = GLYPHS[rank].width * height / 100
        width = min(natural * 1.06, index.widest * self._scale)
        left = index.axis * self._scale - width / 2
        size = math.ceil(left + width) + 1, top + math.ceil(height * DEPTH / 100)
        return draw(glyph_svg(rank, left, top, height, ink, width / natural), size, 1)

    def _pip(self, suit: str, side: int) -> pygame.Surface:
        if (suit, side) not in self._pips:
            self._pips[suit, side] = pip(suit, side, ink_colour(suit, self.style))
        return self._pips[suit, side]

    def _pip_at(self, suit: str, x: float, y: float, size: float) -> tuple[pygame.Surface, tuple[int, int]]:
        side = round(size * self._scale)
        return self._pip(suit, side), (round(x * self._scale - side / 2), round(y * self._scale_y - side / 2))

    def _stamp_twice(self, surface: pygame.Surface, part: pygame.Surface, at: tuple[int, int]) -> None:
        """Stamp a part for each of the card's two heads."""
        _stamp(surface, part, at)
        opposite = self.size[0] - at[0] - part.get_width(), self.size[1] - at[1] - part.get_height()
        _stamp(surface, _turned(part), opposite)
