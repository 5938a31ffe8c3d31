"""What FreeCell adds to the input of a table of piles: the free cells."""

from game.card_names import Spoken
from game.cards import Card
from game.freecell.autoplay import move_without_room, tap_move
from game.freecell.definition import FREECELL
from game.freecell.rules import PILES, Position, fits_pile, held_cards, to_cell
from game.language import mark, tr
from game.piles.rules import is_on_foundation, pile_of
from game.table.freecell.layout import is_cell
from game.table.keys import Binding
from game.table.phrases import sentences
from game.table.piles import speech
from game.table.piles.input import PilesInput, pile_keys
from game.table.piles.targets import pile_index


class FreeCellInput(PilesInput[Position]):
    game = FREECELL
    keys = (
        Binding(("0",), mark("Put the card in a free cell"), lambda cards, _: cards.put_in_cell()),
        Binding(("w",), mark("Pick up from the free cells, one after another"), lambda cards, _: cards.next_held()),
        *pile_keys(PILES),
    )

    def move_to(self, card: Card, place: str) -> str | None:
        return to_cell(card) if is_cell(place) else super().move_to(card, place)

    def why_stuck(self, card: Card) -> str:
        if is_on_foundation(self.table.position, card):
            return tr("A card does not come back from its foundation.")
        return tr("The cards on that one are not a run, so they must move first.")

    def send(self, card: Card) -> None:
        """Where a tap moves nothing, the player is shown why."""
        position, run = self.table.position, self.cards_at(card)
        if move := tap_move(position, card) or move_without_room(position, card):
            self.table.play(move, about=run)
        elif len(run) == 1 and card not in position.cells:
            stuck = sentences(tr("{card} has nowhere to go.", card=Spoken(card)), tr("No free cell is empty."))
            self.table.refuse(stuck, run, shown=True)
        elif run:
            super().send(card)
        else:
            self.table.refuse(self.why_stuck(card), (card,))

    def go_to(self, place: str) -> None:
        """A run that fits the pile is tried even if it is too long, so that the refusal says how many can move."""
        position, index = self.table.position, pile_index(place)
        source = pile_of(position, self.selected) if self.selected else None
        if source is not None and index is not None and position.piles[index]:
            movable = (card for card in position.piles[source] if self.cards_at(card))
            self.selected = next((card for card in movable if fits_pile(card, position.piles[index])), self.selected)
        super().go_to(place)

    def put_in_cell(self) -> None:
        if card := self.chosen_card():
            self.table.play(to_cell(card), about=self.cards_at(card))

    def next_held(self) -> None:
        held = held_cards(self.table.position)
        if not held:
            self.table.refuse(tr("The free cells are empty."))
            return
        card = held[(held.index(self.selected) + 1) % len(held)] if self.selected in held else held[0]
        if card != self.selected:
            self.select(card, speech.run_name([card]))
        self.window.invalidate()
        self.window.focus.move(card, True)
