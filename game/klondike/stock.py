"""The stock as a player thinks of it: which cards they have seen, and which ones drawing can reach.

This is the plain model, played through the real rules. For speed, solver/stock.py has the same model on sets of bits,
and coach/steps.py has it again in the few operations that the trainer can compile.
"""

from collections.abc import Iterable

from game.cards import Card
from game.klondike.rules import DRAW, Position, can_draw, play
from game.moves import Move


def within_reach(position: Position) -> dict[Card, int]:
    """The cards that drawing alone brings to the top of the waste, each with the fewest draws that do."""
    reach: dict[Card, int] = {}
    draws, last_pass = 0, position.turnovers + 1
    while position.turnovers <= last_pass:
        if position.waste:
            reach.setdefault(position.waste[-1], draws)
        if not can_draw(position):
            break
        position, draws = play(position, DRAW), draws + 1
    return reach


def is_draw_free(position: Position) -> bool:
    """Whether a draw can cost nothing, because the next pass brings back every card that this one could reach."""
    return position.passes is None and (not position.stock or len(position.waste) % position.draw == 0)


def unseen(position: Position) -> frozenset[Card]:
    """The stock's cards that have never been drawn."""
    return frozenset(() if position.turnovers else position.stock)


def draw_until(position: Position, card: Card) -> tuple[tuple[str, ...], Position]:
    """The draws that bring a card to the top of the waste, and the position after them.

    A card that lies elsewhere needs none. For one that is out of reach it gives up after two passes, or raises
    IllegalMove when no pass is left.
    """
    draws, last_pass = 0, position.turnovers + 1
    while (card in position.stock or card in position.waste[:-1]) and position.turnovers <= last_pass:
        position, draws = play(position, DRAW), draws + 1
    return (DRAW,) * draws, position


def with_draws(position: Position, card_moves: Iterable[str]) -> tuple[str, ...]:
    """The same moves, each after the draws that it needs. Raises IllegalMove."""
    moves: tuple[str, ...] = ()
    for move in card_moves:
        draws, position = draw_until(position, Move.parse(move).card)
        position = play(position, move)
        moves += (*draws, move)
    return moves
