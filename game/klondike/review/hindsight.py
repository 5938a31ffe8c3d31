"""What only the exact solver can say of a game: where it was lost, and to which card. Its work is bounded."""

from collections.abc import Iterator, Sequence
from itertools import islice

from game.cards import Card
from game.klondike.rules import PILES, Position
from game.klondike.solver.bits import CARD
from game.klondike.solver.decide import decide
from game.klondike.solver.model import Model
from game.search import Search, Verdict

VERDICT_STATES = 20_000
"""Enough to win any catalogue deal from its start."""
SWAP_STATES = 1500
MAX_SWAPS = 24


def card_to_blame(positions: Sequence[Position]) -> Search[Card | None]:
    """Given a game from its last winnable position on: a card whose place made the next move lose.

    The proof is that the move would not have lost, had that card changed places with another face-down one.
    """
    lost = positions[1]
    model = Model(positions[0])
    _, steps, _ = yield from decide(model, VERDICT_STATES)
    face_down = _face_down(lost)
    turned_by_the_win = [CARD[under] for step in steps if (under := model.beneath.get(abs(step)))]
    suspects = [card for card in dict.fromkeys(turned_by_the_win + face_down) if card in face_down]
    for card, other in islice(_swaps(suspects, positions), MAX_SWAPS):
        verdict, _, _ = yield from decide(Model(swapped(lost, card, other)), SWAP_STATES)
        if verdict is Verdict.WINNABLE:
            return card
    return None


def swapped(position: Position, card: Card, other: Card) -> Position:
    """The position with two tableau cards in each other's places."""
    change = {card: other, other: card}
    return position._replace(piles=tuple(tuple(change.get(each, each) for each in pile) for pile in position.piles))


def _swaps(suspects: list[Card], positions: Sequence[Position]) -> Iterator[tuple[Card, Card]]:
    """Each suspect in the place of a card that the player went on to turn, or could have turned next."""
    lost = positions[1]
    still_down = _face_down(positions[-1])
    tops = [pile[hidden - 1] for pile, hidden in zip(lost.piles, lost.hidden, strict=True) if hidden]
    places = sorted(tops, key=lambda card: card in still_down)
    for other in places:
        for card in suspects:
            if card != other and card in still_down:
                yield card, other
    for other in places:
        for card in suspects:
            if card != other and card not in still_down:
                yield card, other


def _face_down(position: Position) -> list[Card]:
    return [card for pile in range(PILES) for card in position.piles[pile][: position.hidden[pile]]]
