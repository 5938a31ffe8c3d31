"""Turns the solver's steps into moves in public notation, playing each through the real rules."""

from collections.abc import Sequence

from game.cards import Card
from game.klondike.rules import Position, card_on, fits_pile, play
from game.klondike.solver.bits import BIT, CARD
from game.klondike.solver.model import SolverStep
from game.klondike.stock import draw_until
from game.moves import to_foundation, to_pile
from game.search import Search


def to_moves(position: Position, steps: Sequence[SolverStep]) -> Search[tuple[tuple[str, ...], Position]]:
    """The moves, and the position they lead to."""
    moves: list[str] = []
    for index, step in enumerate(steps):
        card = CARD[abs(step)]
        draws, position = draw_until(position, card)
        moves += draws
        if step > 0 and (cover := card_on(position, card)):
            moves.append(_to_tableau(position, cover, steps[index:]))
            position = play(position, moves[-1])
        moves.append(to_foundation(card) if step > 0 else _to_tableau(position, card, steps[index:]))
        position = play(position, moves[-1])
        yield
    return tuple(moves), position


def _to_tableau(position: Position, card: Card, to_come: Sequence[SolverStep]) -> str:
    """Of two hosts, choose the one that goes up later, which saves hopping off it."""

    def steps_until_host_goes_up(index: int) -> int:
        pile = position.piles[index]
        return to_come.index(BIT[pile[-1]]) if pile and BIT[pile[-1]] in to_come else len(to_come)

    hosts = [index for index, pile in enumerate(position.piles) if fits_pile(card, pile)]
    return to_pile(card, max(hosts, key=steps_until_host_goes_up))
