"""What taps, drags and keys on a Pat Hand table come to."""

from game.cards import Card
from game.language import mark, tr
from game.pat_hand.coach import placings
from game.pat_hand.moves import Move
from game.pat_hand.rules import CELLS, Position, is_won
from game.table.input import MOST_MOVES_SPOKEN, CardInput
from game.table.keys import Binding
from game.table.pat_hand import speech
from game.ui.cards.drag import Drop
from game.ui.events import Pointer
from game.ui.geometry import Box
from game.ui.sheet import Button, Target

DEALING_PACE = 0.07


def _cell(identity: str) -> str:
    return identity.removeprefix("cell-")


class PatHandInput(CardInput[Position]):
    first_focus = "cell-a1"
    keys = (
        Binding(
            tuple("12345"),
            mark("Place the card in a row, or go to a full row"),
            lambda cards, key: cards.go_to_row(key),
        ),
    )
    game_keys = (Binding(("b",), mark("Place the rest by suit"), lambda cards, _: cards.place_by_suit()),)

    def use(self, target: Target) -> None:
        if target.id == "next":
            self.window.say(f"{target.label}.")
            self.window.notices.toast(speech.how_to_place(self.window.has_keyboard), self.by_suit_button())
        elif self.table.position.undealt:
            self.table.play(_cell(target.id), about=[card for _, card in target.data])
        elif self.selected in (None, target.id):
            self.select(target.id, target.label)
        else:
            self.table.play(f"{_cell(self.selected or '')}={_cell(target.id)}")

    def cards_at(self, identity: str) -> tuple[Card, ...]:
        position = self.table.position
        if position.undealt or identity == "next":
            return position.undealt[:1] if identity == "next" else ()
        return (speech.card_on(position, _cell(identity)),)

    def cards_of(self, move: str) -> tuple[Card, ...]:
        return self.cards_at(f"cell-{Move.parse(move).cell}")

    def drops(self, identity: str) -> list[Drop]:
        cells = self._cells().items()
        if identity == "next":
            return [Drop(name, box, box) for name, box in cells if not speech.card_on(self.table.position, name)]
        return [Drop(f"{_cell(identity)}={name}", box, box) for name, box in cells if name != _cell(identity)]

    def miss(self, identity: str, pointer: Pointer) -> None:
        for name, box in self._cells().items():
            if identity == "next" and box.contains(pointer.x, pointer.y):
                self.table.play(name)

    def commands(self) -> list[Button]:
        return [self.by_suit_button()] if self.table.position.undealt else []

    def by_suit_button(self) -> Button:
        return Button("by-suit", tr("Place the rest by suit"), self.place_by_suit, "finish")

    def place_by_suit(self) -> None:
        """This does not count as help: anybody can follow the rule, and it looks at no card ahead."""
        self.window.close_dialogs()
        if not self.table.step_in():
            return
        if not (cells := placings(self.table.position)):
            self.table.refuse(tr("Every card is already placed."), shown=True)
        elif self.table.play(*cells, pace=DEALING_PACE) and len(cells) > MOST_MOVES_SPOKEN:
            self.window.speech += [] if is_won(self.table.position) else [speech.now_swap()]

    def go_to_row(self, number: str) -> None:
        """Place the card there, if the row has room."""
        row = [name for name in CELLS if name[1] == number]
        empty = [name for name in row if not speech.card_on(self.table.position, name)]
        if empty:
            self.table.play(empty[0])
        else:
            self.window.say(f"{speech.row_label(self.table.position, int(number) - 1)}.")
        self.window.focus.move(f"cell-{(empty or row)[0]}", True)

    def _cells(self) -> dict[str, Box]:
        return {name: self.table.layout.targets[f"cell-{name}"].box for name in CELLS}
