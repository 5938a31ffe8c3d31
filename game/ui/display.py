"""Everything that depends on the screen's size and the chosen look."""

from collections.abc import Callable, Hashable

import pygame

from game.art.deck import DeckStyle
from game.ui.cards.images import SLOW_CARD_COST, CardImages, PaintBudget
from game.ui.geometry import Viewport
from game.ui.paint import Painter
from game.ui.renderer import Renderer
from game.ui.themes import theme_named

KEPT_DECKS = 4
"""It must be at least as many sizes of card as one screen shows, with a dialog over it."""


class Display:
    def __init__(self, viewport: Viewport, theme_name: str) -> None:
        self.viewport, self.theme_name = viewport, theme_name
        self.painter = Painter(viewport.scale, theme_named(theme_name), viewport.zoom)
        self.renderer = Renderer(viewport.pixels, self.painter.theme)
        self.budget = PaintBudget()
        self._decks: dict[tuple[float, DeckStyle], CardImages] = {}
        """The one that was used last comes last."""

    def cards(self, width: float, style: DeckStyle) -> CardImages:
        decks = self._decks
        known = decks.pop((width, style), None)
        decks[width, style] = known or CardImages(width, self.viewport.scale, style, self.budget)
        if len(decks) > KEPT_DECKS:
            del decks[next(iter(decks))]
        return decks[width, style]

    def card_picture(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface | None:
        """A decoration that is as slow to paint as a court card. None if it must wait for a later frame."""
        if self.painter.has_image(key) or self.budget.spend(SLOW_CARD_COST):
            return self.painter.image(key, make)
        return None
