"""What Klondike adds to the input of a table of piles: the stock and the waste."""

from collections.abc import Sequence
from functools import partial

from game import late
from game.cards import Card
from game.klondike.definition import KLONDIKE
from game.klondike.rules import DRAW, PILES, Position
from game.language import mark, tr
from game.table.context import Context
from game.table.keys import Binding
from game.table.piles.input import PilesInput, pile_keys
from game.ui.sheet import Button, Target

LOOK = mark("Look through the stock")


def look_at_stock(context: Context, position: Position) -> None:
    context.window.close_dialogs()
    dialog_class = late.load("game.table", KLONDIKE.name, "seen_stock", "SeenStockDialog")
    context.window.open_dialog(dialog_class(context, position))


def look_button(context: Context, position: Position) -> Button:
    return Button("stock-look", tr(LOOK), partial(look_at_stock, context, position), "eye", repeats=False)


class KlondikeInput(PilesInput[Position]):
    game = KLONDIKE
    first_focus = "stock"
    keys = (
        Binding(("d", " "), mark("Draw from the stock"), lambda cards, _: cards.table.play(DRAW)),
        Binding(("w",), mark("Pick up from the waste"), lambda cards, _: cards.go_to("waste")),
        *pile_keys(PILES),
    )
    game_keys = (
        Binding(("k",), LOOK, lambda cards, _: look_at_stock(cards.table.context, cards.table.position)),
        *PilesInput.game_keys,
    )

    def commands(self) -> list[Button]:
        look = look_button(self.table.context, self.table.position)
        return [look._replace(id="more-stock-look"), *super().commands()]

    def repeats_freely(self, target: Target) -> bool:
        return target.id == "stock" and bool(self.table.position.stock)

    def is_new_each_time(self, target: Target) -> bool:
        """Turning the waste over can cost points or a pass, so a run of draws must not spill into it."""
        return target.id == "stock"

    def cards_seen_in(self, positions: Sequence[Position]) -> set[Card]:
        seen: set[Card] = set()
        for position in positions:
            seen.update(position.waste, [pile[-1] for pile in position.piles if pile])
        return seen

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
