"""The moves that the game makes for the player: safe cards going up, and where a tap sends a card."""

from collections.abc import Sequence
from functools import partial

from game.cards import IS_RED, RANK, SUIT, SUITS, Card
from game.freecell.rules import CELL, Position, fits_pile, held_cards, longest_run, moves_of, play, run_from
from game.moves import Move, to_foundation, to_pile
from game.piles.rules import pile_tops, send_all_up

_RED_SUITS = tuple(index for index, suit in enumerate(SUITS) if IS_RED["A" + suit])
_BLACK_SUITS = tuple(index for index, suit in enumerate(SUITS) if not IS_RED["A" + suit])


def is_safe(card: Card, foundations: Sequence[int]) -> bool:
    """Whether the card is next for its foundation, and sending it up can never cost the game.

    A card is of use on the table only as a place for lower cards. So it is safe once the two cards that could lie on
    it are up; or once they could go up instead, and so could the cards that might lie on them.
    """
    rank = RANK[card]
    if foundations[SUIT[card]] + 1 != rank:
        return False
    own, other = (_RED_SUITS, _BLACK_SUITS) if IS_RED[card] else (_BLACK_SUITS, _RED_SUITS)
    own_lowest = min(foundations[own[0]], foundations[own[1]])
    other_lowest = min(foundations[other[0]], foundations[other[1]])
    return other_lowest >= rank - 1 or (other_lowest >= rank - 2 and own_lowest >= rank - 3)


def safe_move(position: Position) -> str | None:
    """Sends up the lowest safe card."""
    safe = [card for card in (*pile_tops(position), *held_cards(position)) if is_safe(card, position.foundations)]
    return to_foundation(min(safe, key=RANK.__getitem__)) if safe else None


def send_safe_cards_up(position: Position) -> tuple[Position, list[str]]:
    """The position once no safe card is left to send up, and the moves to it."""
    moves = []
    while move := safe_move(position):
        moves.append(move)
        position = play(position, move)
    return position, moves


def sweep_moves(position: Position) -> tuple[str, ...]:
    return send_all_up(position, play, held_cards)


def tap_move(position: Position, card: Card) -> str | None:
    """A card's best place: its foundation if that is safe, then a pile, then a free cell.

    A card never comes back from its foundation, so it goes there unsafely only from a cell, or as a last resort.
    """
    moves = [Move.parse(move) for move in moves_of(position, card)]
    up = [move for move in moves if move.goes_up]
    if up and is_safe(card, position.foundations):
        return str(up[0])
    on_cards = [move for move in moves if move.pile is not None and position.piles[move.pile]]
    is_whole_pile = run_from(position, card) in position.piles
    to_empty_piles = [move for move in moves if move.pile is not None and move not in on_cards and not is_whole_pile]
    to_cells = [move for move in moves if move.to == CELL]
    others = up + to_empty_piles if card in position.cells else to_empty_piles + to_cells + up
    return next(map(str, on_cards + others), None)


def move_without_room(position: Position, card: Card) -> str | None:
    """For a run that has no move: the one to a pile that would take it, were there room to move so many cards."""
    run = run_from(position, card)
    takers = [index for index, pile in enumerate(position.piles) if fits_pile(card, pile)]
    if run in position.piles:
        takers = [index for index in takers if position.piles[index]]
    if len(run) < 2 or not takers:
        return None
    return to_pile(card, max(takers, key=partial(longest_run, position)))
