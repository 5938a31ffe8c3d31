"""What taps, drags and keys on a Pat Hand table come to."""

from game.cards import Card
from game.language import tr
from game.pat_hand.rules import CELLS, Position
from game.table.handling import Handling
from game.table.pat_hand import speech
from game.ui.drag import Drop
from game.ui.events import Pointer
from game.ui.geometry import Box
from game.ui.sheet import Target


def _cell(identity: str) -> str:
    return identity.removeprefix("cell-")


class PatHandHandling(Handling[Position]):
    def use(self, target: Target) -> None:
        if target.id == "next":
            self.window.speech += [f"{target.label}.", tr("Choose an empty cell for it.")]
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
        return self.cards_at(f"cell-{move[:2]}")

    def drops(self, identity: str) -> list[Drop]:
        cells = self._cells().items()
        if identity == "next":
            return [Drop(name, box, box) for name, box in cells if not speech.card_on(self.table.position, name)]
        return [Drop(f"{_cell(identity)}={name}", box, box) for name, box in cells if name != _cell(identity)]

    def miss(self, identity: str, pointer: Pointer) -> None:
        for name, box in self._cells().items():
            if identity == "next" and box.contains(pointer.x, pointer.y):
                self.table.play(name)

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
