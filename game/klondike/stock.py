"""The stock as a planner thinks of it: draws cost nothing, and a card is either within reach or not."""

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


def unseen(position: Position) -> frozenset[Card]:
    """The stock's cards that have never been drawn."""
    return frozenset(() if position.turnovers else position.stock)


def with_draws(position: Position, card_moves: Iterable[str]) -> tuple[str, ...]:
    """The same moves, each after the draws that it needs. Raises IllegalMove."""
    moves: list[str] = []
    for move in card_moves:
        card, last_pass = Move.parse(move).card, position.turnovers + 1
        # A card that two passes do not bring up is out of reach, and the rules refuse its move.
        while (card in position.stock or card in position.waste[:-1]) and position.turnovers <= last_pass:
            position = play(position, DRAW)
            moves.append(DRAW)
        position = play(position, move)
        moves.append(move)
    return tuple(moves)
