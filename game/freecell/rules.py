"""The rules of FreeCell. Moves are in public notation: "QS>3", "QS>C", "AH>F"."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.card_names import Spoken
from game.cards import RANK, RANKS, SUIT, SUITS, Card, IllegalMove
from game.language import tr, tr_count
from game.moves import FOUNDATION, Move, to_foundation, to_pile
from game.piles.rules import builds_on, fits_foundation, is_run, pile_of

PILES = 8
CELLS = 4
CELL = "C"
"""Where a move sends a card that goes to a free cell. It takes the first that is empty."""
LAST_DEAL = 2**31 - 1

_PILE_INDEX = {str(index + 1): index for index in range(PILES)}


class Position(NamedTuple):
    piles: tuple[tuple[Card, ...], ...]
    """Bottom card first."""
    cells: tuple[Card | None, ...]
    foundations: tuple[int, ...]
    """Heights, in the order of SUITS."""

    @property
    def empty_cells(self) -> int:
        return self.cells.count(None)

    @property
    def empty_piles(self) -> int:
        return self.piles.count(())


def shuffled(number: int) -> tuple[Card, ...]:
    """The deck in the order of Microsoft's deal of this number."""
    deck = [rank + suit for rank in RANKS for suit in SUITS]
    cards = []
    state = number
    while deck:
        state = (state * 214013 + 2531011) % 2**31
        index = (state >> 16) % len(deck)
        cards.append(deck[index])
        deck[index] = deck[-1]
        deck.pop()
    return tuple(cards)


def deal(cards: Sequence[Card], cells: int = CELLS) -> Position:
    return Position(tuple(tuple(cards[pile::PILES]) for pile in range(PILES)), (None,) * cells, (0,) * 4)


def to_cell(card: Card) -> str:
    return str(Move(card, CELL))


def fits_pile(card: Card, pile: Sequence[Card]) -> bool:
    return not pile or builds_on(card, pile[-1])


def longest_run(position: Position, to: int) -> int:
    """How many cards can move to this pile at once: as many as could get there one by one."""
    other_empty_piles = position.empty_piles if position.piles[to] else position.empty_piles - 1
    return (position.empty_cells + 1) << other_empty_piles


def held_cards(position: Position) -> list[Card]:
    return [card for card in position.cells if card]


def run_from(position: Position, card: Card) -> tuple[Card, ...]:
    """The cards that move when this one is picked up; none if it cannot be."""
    if card in position.cells:
        return (card,)
    index = pile_of(position, card)
    if index is None:
        return ()
    pile = position.piles[index]
    run = pile[pile.index(card) :]
    return run if is_run(run) else ()


def moves_of(position: Position, card: Card) -> list[str]:
    """Every legal move of one card: to its foundation first, then to piles from the left, then to a cell."""
    run = run_from(position, card)
    if not run:
        return []
    moves = [to_foundation(card)] if len(run) == 1 and fits_foundation(position, card) else []
    for index, pile in enumerate(position.piles):
        if fits_pile(card, pile) and len(run) <= longest_run(position, index):
            moves.append(to_pile(card, index))
    if len(run) == 1 and position.empty_cells and card not in position.cells:
        moves.append(to_cell(card))
    return moves


def legal_moves(position: Position) -> Iterator[str]:
    for pile in position.piles:
        for card in pile:
            yield from moves_of(position, card)
    for card in held_cards(position):
        yield from moves_of(position, card)


def play(position: Position, move: str) -> Position:
    """The position after a move. Raises IllegalMove."""
    card, place = Move.parse(move)
    if card not in RANK or (place not in (FOUNDATION, CELL) and place not in _PILE_INDEX):
        raise IllegalMove(tr("That is not a FreeCell move."))
    run = run_from(position, card)
    if not run:
        raise IllegalMove(tr("That card cannot be moved."))
    if place == FOUNDATION:
        return _put_on_foundation(position, run)
    if place == CELL:
        return _put_in_cell(position, run)
    return _put_on_pile(position, run, _PILE_INDEX[place])


def _put_on_foundation(position: Position, run: tuple[Card, ...]) -> Position:
    card = run[0]
    if len(run) > 1:
        raise IllegalMove(tr("Cards go to a foundation one at a time."))
    if not fits_foundation(position, card):
        raise IllegalMove(tr("{card} is not next for its foundation.", card=Spoken(card)))
    heights = list(position.foundations)
    heights[SUIT[card]] += 1
    return _lift(position, run)._replace(foundations=tuple(heights))


def _put_in_cell(position: Position, run: tuple[Card, ...]) -> Position:
    card = run[0]
    if len(run) > 1:
        raise IllegalMove(tr("A free cell holds one card."))
    if card in position.cells:
        raise IllegalMove(tr("That card is in a free cell already."))
    if not position.empty_cells:
        raise IllegalMove(tr("No free cell is empty."))
    cells = list(position.cells)
    cells[cells.index(None)] = card
    return _lift(position, run)._replace(cells=tuple(cells))


def _put_on_pile(position: Position, run: tuple[Card, ...], index: int) -> Position:
    pile = position.piles[index]
    if not fits_pile(run[0], pile):
        raise IllegalMove(tr("{card} does not go on {host:object}.", card=Spoken(run[0]), host=Spoken(pile[-1])))
    most = longest_run(position, index)
    if len(run) > most:
        raise IllegalMove(
            tr_count(
                "There is room to move only {count} card there now.",
                "There is room to move only {count} cards there now.",
                most,
            )
        )
    lifted = _lift(position, run)
    return lifted._replace(piles=(*lifted.piles[:index], pile + run, *lifted.piles[index + 1 :]))


def _lift(position: Position, run: tuple[Card, ...]) -> Position:
    index = pile_of(position, run[0])
    if index is None:
        return position._replace(cells=tuple(None if card == run[0] else card for card in position.cells))
    piles = list(position.piles)
    piles[index] = piles[index][: -len(run)]
    return position._replace(piles=tuple(piles))
