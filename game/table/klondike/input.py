"""What Klondike adds to the input of a table of piles: the stock and the waste."""

from game.cards import Card
from game.klondike.definition import KLONDIKE
from game.klondike.rules import DRAW, PILES, Position
from game.language import mark, tr
from game.table.keys import Binding
from game.table.piles.input import PilesInput, pile_keys
from game.ui.sheet import Target


class KlondikeInput(PilesInput[Position]):
    game = KLONDIKE
    first_focus = "stock"
    keys = (
        Binding(("d", " "), mark("Draw from the stock"), lambda cards, _: cards.table.play(DRAW)),
        Binding(("w",), mark("Pick up from the waste"), lambda cards, _: cards.go_to("waste")),
        *pile_keys(PILES),
    )

    def meaning(self, position: Position, target: Target, is_repeat: bool) -> object:
        """Drawing is as quick as the finger. Turning the waste over has a price."""
        return None if target.id == "stock" and position.stock else target.id

    def tap(self, target: Target) -> None:
        if target.id == "stock":
            self.use(target)
        else:
            super().tap(target)

    def use(self, target: Target) -> None:
        if target.id == "stock":
            self.table.play(DRAW)
        else:
            super().use(target)

    def why_stuck(self, card: Card) -> str:
        return tr("Only the top card of the waste can be played.")

    def sound_of(self, move: str) -> str:
        return "draw" if move == DRAW else super().sound_of(move)
