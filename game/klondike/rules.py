"""The rules of Klondike. Moves are in public notation: "draw", "QS>3", "AH>F"."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.card_names import Spoken
from game.cards import RANK, RANKS, SUIT, SUITS, Card, IllegalMove
from game.language import tr
from game.moves import DRAW as DRAW
from game.moves import FOUNDATION, Move, to_foundation, to_pile
from game.piles.rules import builds_on as builds_on
from game.piles.rules import fits_foundation as fits_foundation
from game.piles.rules import foundation_cards as foundation_cards
from game.piles.rules import is_on_foundation as is_on_foundation
from game.piles.rules import is_run as is_run
from game.piles.rules import is_won as is_won
from game.piles.rules import pile_of as pile_of

PILES = 7
VEGAS_PASSES = {1: 1, 3: 3}
"""Passes through the stock under Vegas scoring, by cards drawn."""

_PILE_INDEX = {str(index + 1): index for index in range(PILES)}


class Position(NamedTuple):
    piles: tuple[tuple[Card, ...], ...]
    """Bottom card first, face-down cards included."""
    hidden: tuple[int, ...]
    """How many cards of each pile lie face down."""
    stock: tuple[Card, ...]
    """In the order they will be drawn."""
    waste: tuple[Card, ...]
    """The last card is the one on top."""
    foundations: tuple[int, ...]
    """Heights, in the order of SUITS."""
    draw: int = 1
    passes: int | None = None
    """The limit on passes through the stock."""
    turnovers: int = 0
    taken_back: frozenset[Card] = frozenset()
    """The cards that have been on a foundation on the way here, and are off it now."""

    def face_up(self, pile: int) -> tuple[Card, ...]:
        return self.piles[pile][self.hidden[pile] :]


def deal(cards: Sequence[Card], draw: int = 1, passes: int | None = None) -> Position:
    piles: list[list[Card]] = [[] for _ in range(PILES)]
    rest = iter(cards)
    for row in range(PILES):
        for pile in piles[row:]:
            pile.append(next(rest))
    return Position(tuple(map(tuple, piles)), tuple(range(PILES)), tuple(rest), (), (0,) * 4, draw, passes)


def fits_pile(card: Card, pile: Sequence[Card]) -> bool:
    return builds_on(card, pile[-1]) if pile else RANK[card] == 13


def card_on(position: Position, card: Card) -> Card | None:
    """The card that lies directly on one in the tableau, if there is one."""
    index = pile_of(position, card)
    if index is None or position.piles[index][-1] == card:
        return None
    pile = position.piles[index]
    return pile[pile.index(card) + 1]


def can_turn_over(position: Position) -> bool:
    return position.passes is None or position.turnovers + 1 < position.passes


def can_draw(position: Position) -> bool:
    return bool(position.stock) or (bool(position.waste) and can_turn_over(position))


def run_from(position: Position, card: Card) -> tuple[Card, ...]:
    """The cards that move when this one is picked up; none if it cannot be."""
    if position.waste[-1:] == (card,) or position.foundations[SUIT[card]] == RANK[card]:
        return (card,)
    pile = pile_of(position, card)
    cards = () if pile is None else position.face_up(pile)
    run = cards[cards.index(card) :] if card in cards else ()
    return run if is_run(run) else ()


def moves_of(position: Position, card: Card) -> list[str]:
    """Every legal move of one card: to its foundation first, then to piles from the left."""
    run = run_from(position, card)
    if not run:
        return []
    moves = [to_foundation(card)] if len(run) == 1 and fits_foundation(position, card) else []
    return moves + [to_pile(card, index) for index, pile in enumerate(position.piles) if fits_pile(card, pile)]


def legal_moves(position: Position) -> Iterator[str]:
    for pile in range(PILES):
        for card in position.face_up(pile):
            yield from moves_of(position, card)
    for card in position.waste[-1:]:
        yield from moves_of(position, card)
    for suit, height in zip(SUITS, position.foundations, strict=True):
        if height:
            yield from moves_of(position, RANKS[height - 1] + suit)
    if can_draw(position):
        yield DRAW


def play(position: Position, move: str) -> Position:
    """The position after a move. Raises IllegalMove."""
    if move == DRAW:
        return _draw(position)
    card, place = Move.parse(move)
    if card not in RANK or (place != FOUNDATION and place not in _PILE_INDEX):
        raise IllegalMove(tr("That is not a Klondike move."))
    run = run_from(position, card)
    if not run:
        raise IllegalMove(tr("That card cannot be moved."))
    if place == FOUNDATION:
        return _put_on_foundation(position, run)
    return _put_on_pile(position, run, _PILE_INDEX[place])


def reveals(before: Position, after: Position) -> bool:
    """Whether the move between two positions showed a card for the first time."""
    return before.hidden != after.hidden or (not after.turnovers and len(after.stock) < len(before.stock))


def _draw(position: Position) -> Position:
    stock, waste, count = position.stock, position.waste, position.draw
    if stock:
        return position._replace(stock=stock[count:], waste=waste + stock[:count])
    if not waste:
        raise IllegalMove(tr("The stock is empty."))
    if not can_turn_over(position):
        raise IllegalMove(tr("The stock is spent: no passes are left."))
    return position._replace(stock=waste, waste=(), turnovers=position.turnovers + 1)


def _put_on_foundation(position: Position, run: tuple[Card, ...]) -> Position:
    card = run[0]
    if len(run) > 1:
        raise IllegalMove(tr("Cards go to a foundation one at a time."))
    if not fits_foundation(position, card):
        raise IllegalMove(tr("{card} is not next for its foundation.", card=Spoken(card)))
    heights = _with_height(position, card, RANK[card])
    return _lift(position, run)._replace(foundations=heights, taken_back=position.taken_back - {card})


def _put_on_pile(position: Position, run: tuple[Card, ...], index: int) -> Position:
    pile = position.piles[index]
    if not fits_pile(run[0], pile):
        if not pile:
            raise IllegalMove(tr("Only a king fills an empty pile."))
        raise IllegalMove(tr("{card} does not go on {host:object}.", card=Spoken(run[0]), host=Spoken(pile[-1])))
    lifted = _lift(position, run)
    return lifted._replace(piles=(*lifted.piles[:index], pile + run, *lifted.piles[index + 1 :]))


def _lift(position: Position, run: tuple[Card, ...]) -> Position:
    card = run[0]
    if position.waste[-1:] == run:
        return position._replace(waste=position.waste[:-1])
    index = pile_of(position, card)
    if index is None:
        heights = _with_height(position, card, RANK[card] - 1)
        return position._replace(foundations=heights, taken_back=position.taken_back | {card})
    piles, hidden = list(position.piles), list(position.hidden)
    piles[index] = piles[index][: -len(run)]
    hidden[index] = min(hidden[index], max(len(piles[index]) - 1, 0))
    return position._replace(piles=tuple(piles), hidden=tuple(hidden))


def _with_height(position: Position, card: Card, height: int) -> tuple[int, ...]:
    suit = SUIT[card]
    return (*position.foundations[:suit], height, *position.foundations[suit + 1 :])
