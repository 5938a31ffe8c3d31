"""Everything that depends on the screen's size and the chosen look."""

from game.art.deck import DeckStyle
from game.ui.cards.images import CardImages
from game.ui.geometry import Viewport
from game.ui.paint import Painter
from game.ui.renderer import Renderer
from game.ui.themes import theme_named

KEPT_CARD_SETS = 3


class Display:
    def __init__(self, viewport: Viewport, table: str) -> None:
        self.viewport, self.table = viewport, table
        self.painter = Painter(viewport.scale, theme_named(table))
        self.renderer = Renderer(viewport.pixels, self.painter.theme)
        self._card_sets: dict[tuple[float, DeckStyle], CardImages] = {}

    def cards(self, width: float, style: DeckStyle) -> CardImages:
        sets = self._card_sets
        known = sets.pop((width, style), None)
        sets[width, style] = known or CardImages(width, self.viewport.scale, style)
        if len(sets) > KEPT_CARD_SETS:
            del sets[next(iter(sets))]
        return sets[width, style]
