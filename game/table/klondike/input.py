"""What taps, drags and keys on a Klondike table come to."""

from game.card_names import Spoken
from game.cards import RANK, Card, IllegalMove
from game.klondike import autoplay, rules
from game.klondike.rules import DRAW, Position
from game.language import tr
from game.table.input import CardInput, Played
from game.table.klondike import speech
from game.table.klondike.targets import arrow_from, drop_zones, place_under, top_of
from game.table.klondike.view import KlondikeView
from game.ui.cards.drag import Drop
from game.ui.events import Pointer
from game.ui.sheet import Target


class KlondikeInput(CardInput[Position]):
    def __init__(self, table: Played[Position], view: KlondikeView) -> None:
        super().__init__(table)
        self._view = view

    @property
    def _targets(self) -> dict[str, Target]:
        return self.table.layout.targets

    def meaning(self, position: Position, target: Target, is_repeat: bool) -> object:
        """Drawing is as quick as the finger. Turning the waste over has a price."""
        return None if target.id == "stock" and position.stock else target.id

    def tap(self, target: Target) -> None:
        if self.selected or target.id == "stock":
            self.use(target)
        elif target.id in RANK:
            self.send(target.id)

    def use(self, target: Target) -> None:
        place = place_under(target)
        card = target.id if target.id in RANK else top_of(self._targets, place)
        if place == "stock":
            self.table.play(DRAW)
        elif self.selected and place not in (self._place_of(self.selected), "waste"):
            move = f"{self.selected}>{'F' if place.startswith('foundation') else place[-1]}"
            self.table.play(move, about=self.cards_at(self.selected))
        elif card and self.cards_at(card):
            self.select(card, speech.run_name(self.table.position, card))
        else:
            self.table.refuse(tr("Only the top card of the waste can be played.") if card else f"{target.label}.")

    def cards_at(self, identity: str) -> tuple[Card, ...]:
        return rules.run_from(self.table.position, identity) if identity in RANK else ()

    def cards_of(self, move: str) -> tuple[Card, ...]:
        return self.cards_at(move[:2])

    def at_hand(self, card: Card) -> Position:
        """The position in which a card would be picked up."""
        return self.table.position

    def moves_of(self, card: Card) -> list[str]:
        return rules.moves_of(self.at_hand(card), card)

    def drops(self, identity: str) -> list[Drop]:
        position, zones = self.table.position, drop_zones(self._view.places, self._targets)
        return [Drop(move, zones[move[-1]], self._view.destination(position, move)) for move in self.moves_of(identity)]

    def miss(self, identity: str, pointer: Pointer) -> None:
        for place, zone in drop_zones(self._view.places, self._targets).items():
            own = f"foundation-{identity[1]}" if place == "F" else f"pile-{place}"
            if zone.contains(pointer.x, pointer.y) and self._place_of(identity) != own:
                try:
                    rules.play(self.at_hand(identity), f"{identity}>{place}")
                except IllegalMove as refusal:
                    self.table.refuse(str(refusal), shown=True)

    def neighbour(self, target: Target, dx: int, dy: int) -> str | None:
        controls = (hit.target for hit in self.window.controls().values())
        return arrow_from(target, dx, dy, self._targets, controls) if target.id in self._targets else None

    def send(self, card: Card) -> None:
        if move := autoplay.tap_move(self.table.position, card):
            self.table.play(move)
        else:
            self.table.refuse(tr("{card} has nowhere to go.", card=Spoken(card)), self.cards_at(card) or (card,))

    def send_chosen(self, to_foundation: bool) -> None:
        """The selected card, or else the one with the focus."""
        focus, targets = self.window.focus.id or "", self._targets
        card = self.selected or (focus if focus in targets and focus in RANK else top_of(targets, focus))
        if card and to_foundation:
            self.table.play(f"{card}>F", about=self.cards_at(card))
        elif card:
            self.send(card)

    def go_to(self, place: str) -> None:
        """A place's own key: it picks up there, or puts down as much of the chosen pile as fits."""
        position = self.table.position
        source = rules.pile_of(position, self.selected) if self.selected else None
        if source is not None and place.startswith("pile-"):
            pile = position.piles[int(place[-1]) - 1]
            self.selected = next(
                (card for card in position.face_up(source) if rules.fits_pile(card, pile)), self.selected
            )
        self.use(self._targets[place])
        self.window.invalidate()
        self.window.focus.move(top_of(self._targets, place) or place, True)

    def _place_of(self, card: Card) -> str:
        return place_under(self._targets[card])
