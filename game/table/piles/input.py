"""Taps, drags and keys on a table of piles: moving runs, tapping a card to its best place, and finishing."""

from collections.abc import Sequence
from typing import Any, Protocol, TypeVar

from game.card_names import Spoken
from game.cards import RANK, Card, IllegalMove
from game.language import mark, tr
from game.moves import Move, to_foundation, to_pile
from game.piles.definition import PileRules
from game.piles.rules import PilePosition, pile_of
from game.table.input import CardInput, Played
from game.table.keys import Binding
from game.table.piles import speech
from game.table.piles.targets import arrow_from, is_foundation, pile_id, pile_index, place_under, top_of
from game.ui.cards.drag import Drop
from game.ui.events import Pointer
from game.ui.geometry import Box
from game.ui.sheet import Button, Target

P = TypeVar("P", bound=PilePosition)


class DropPlaces(Protocol):
    """What this input needs of its view."""

    def drop_zones(self, position: Any) -> dict[str, Box]: ...

    def destination(self, position: Any, move: str) -> Box: ...


def pile_keys(count: int) -> tuple[Binding["PilesInput[Any]"], ...]:
    """The keys of a game with so many piles."""
    return (
        Binding(
            tuple(str(number) for number in range(1, count + 1)),
            mark("Pick up from a pile, or put down on it"),
            lambda cards, key: cards.go_to(pile_id(int(key) - 1)),
        ),
        Binding(("f",), mark("Send the card to its foundation"), lambda cards, _: cards.send_chosen_up()),
        Binding(("a",), mark("Send the card to its best place"), lambda cards, _: cards.send_chosen()),
    )


class PilesInput(CardInput[P]):
    game: PileRules[P]
    view: DropPlaces
    first_focus = pile_id(0)
    game_keys: Sequence[Binding[Any]] = (
        Binding(("g",), mark("Send up every card that can go"), lambda cards, _: cards.sweep()),
        Binding(("e",), mark("Finish the game, when that is offered"), lambda cards, _: cards.finish()),
    )

    def __init__(self, table: Played[P], view: DropPlaces) -> None:
        super().__init__(table, view)
        self._finishing_moves: tuple[str, ...] | None = None

    @property
    def targets(self) -> dict[str, Target]:
        return self.table.layout.targets

    # What a game may change.

    def move_to(self, card: Card, place: str) -> str | None:
        """The move, legal or not, that puts a card in the place with this id. None if cards never go there."""
        if (index := pile_index(place)) is not None:
            return to_pile(card, index)
        return to_foundation(card) if is_foundation(place) else None

    def why_stuck(self, card: Card) -> str:
        """Why a card that is in sight cannot be picked up."""
        return tr("That card cannot be moved.")

    def position_for(self, card: Card) -> P:
        """The position in which a card would be picked up."""
        return self.table.position

    # Taps and keys.

    def targets_at_arrival(self, tapped: Target) -> Sequence[str]:
        if tapped.id not in RANK:
            return ()
        places = {identity: place_under(target) for identity, target in self.targets.items()}
        # A card that has no target has gone up, and been covered by the next of its suit.
        if tapped.id not in places or is_foundation(places[tapped.id]):
            return [identity for identity, place in places.items() if is_foundation(place)]
        there = [identity for identity, place in places.items() if place == places[tapped.id]]
        # The run that moved, and the card or the empty place beneath it.
        return there[there.index(tapped.id) - 1 :]

    def tap(self, target: Target) -> None:
        if self.selected:
            self.use(target)
        elif target.id in RANK:
            self.send(target.id)

    def use(self, target: Target) -> None:
        place = place_under(target)
        card = target.id if target.id in RANK else top_of(self.targets, place)
        if self.selected and place != self._place_of(self.selected) and (move := self.move_to(self.selected, place)):
            self.table.play(move, about=self.cards_at(self.selected))
        elif card and self.cards_at(card):
            self.select(card, speech.run_name(self.cards_at(card)))
        else:
            self.table.refuse(self.why_stuck(card) if card else f"{target.label}.")

    def send(self, card: Card) -> None:
        """Moves a card to its best place."""
        if move := self.game.tap_move(self.table.position, card):
            self.table.play(move)
        else:
            self.table.refuse(tr("{card} has nowhere to go.", card=Spoken(card)), self.cards_at(card) or (card,))

    def send_chosen(self) -> None:
        if card := self.chosen_card():
            self.send(card)

    def send_chosen_up(self) -> None:
        if card := self.chosen_card():
            self.table.play(to_foundation(card), about=self.cards_at(card))

    def go_to(self, place: str) -> None:
        """A place's own key picks up there, or puts down as much of the chosen pile as fits."""
        position = self.table.position
        source = pile_of(position, self.selected) if self.selected else None
        if source is not None and pile_index(place) is not None:
            fitting = (card for card in position.piles[source] if self.move_to(card, place) in self.moves_of(card))
            self.selected = next(fitting, self.selected)
        self.use(self.targets[place])
        self.window.invalidate()
        self.window.focus.move(top_of(self.targets, place) or place, True)

    def neighbour(self, target: Target, dx: int, dy: int) -> str | None:
        controls = (hit.target for hit in self.window.controls().values())
        return arrow_from(target, dx, dy, self.targets, controls) if target.id in self.targets else None

    # Drags.

    def cards_at(self, identity: str) -> tuple[Card, ...]:
        return self.game.run_from(self.table.position, identity) if identity in RANK else ()

    def cards_of(self, move: str) -> tuple[Card, ...]:
        return self.cards_at(Move.parse(move).card)

    def moves_of(self, card: Card) -> list[str]:
        return self.game.moves_of(self.position_for(card), card)

    def drops(self, identity: str) -> list[Drop]:
        position, legal = self.table.position, self.moves_of(identity)
        zones = {self.move_to(identity, place): zone for place, zone in self.view.drop_zones(position).items()}
        return [Drop(move, zones[move], self.view.destination(position, move)) for move in legal]

    def miss(self, identity: str, pointer: Pointer) -> None:
        """Says why the place under the pointer refuses the cards, unless it is the one that they came from."""
        staying = self.move_to(identity, self._place_of(identity))
        for place, zone in self.view.drop_zones(self.table.position).items():
            move = self.move_to(identity, place)
            if move and move != staying and zone.contains(pointer.x, pointer.y):
                try:
                    self.game.play(self.position_for(identity), move)
                except IllegalMove as refusal:
                    self.table.refuse(str(refusal), shown=True)

    # Many cards at once.

    def sweep(self) -> None:
        self.window.close_dialogs()
        if not self.table.step_in():
            return
        if moves := self.game.sweep_moves(self.table.position):
            self.table.play(*moves)
        else:
            self.table.refuse(tr("No card can go up now."), shown=True)

    def finish(self) -> None:
        if self._finishing_moves and self.table.step_in():
            self.table.play(*self._finishing_moves)
        else:
            self.table.refuse(tr("The game cannot be finished for you yet."))

    def tap_felt(self, pointer: Pointer) -> None:
        if pointer.secondary:
            self.sweep()

    def commands(self) -> list[Button]:
        return [Button("sweep", tr("Send up every card that can go"), self.sweep, "up")]

    def position_changed(self) -> None:
        could_finish = self._finishing_moves is not None
        self._finishing_moves = self.game.finishing_moves(self.table.position)
        if self._finishing_moves and not could_finish:
            self.window.say(tr("The game can be finished for you: press Finish, or E."))

    def offer(self) -> Button | None:
        return Button("finish", tr("Finish"), self.finish, "finish", primary=True) if self._finishing_moves else None

    def sound_of(self, move: str) -> str:
        return "home" if Move.parse(move).goes_up else "place"

    def chosen_card(self) -> Card | None:
        """The selected card, or else the one with the focus."""
        focus = self.window.focus.id or ""
        return self.selected or (focus if focus in self.targets and focus in RANK else top_of(self.targets, focus))

    def _place_of(self, card: Card) -> str:
        return place_under(self.targets[card])
