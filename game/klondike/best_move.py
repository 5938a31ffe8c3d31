"""Finds what the winner of a game did best."""

from collections.abc import Iterator, Sequence
from itertools import islice

from game.analysis import BestMove
from game.klondike.advice import Adviser
from game.klondike.autoplay import is_safe
from game.klondike.reasons import why_lost
from game.klondike.rules import DRAW, Position, play
from game.klondike.steps import needed_steps, obvious_steps
from game.moves import Move
from game.search import Search, Verdict

HARD_PLAN = 4
"""A plan that moves this many cards to uncover one is better than any trap avoided."""
LEAST_PLAN = 2
_MOST_TRAPS = 40
_TRAP_STATES = 1000


def best_move(positions: Sequence[Position], moves: Sequence[str], adviser: Adviser) -> Search[BestMove | None]:
    cards, plan = max(_plans(positions, moves), key=lambda pair: pair[0], default=(0, None))
    if cards < HARD_PLAN:
        for index, move in islice(_declined(positions, moves), _MOST_TRAPS):
            if (yield from adviser.verdict(play(positions[index], move), _TRAP_STATES)) is Verdict.UNWINNABLE:
                because = yield from why_lost(positions[index], move)
                # To avoid a trap that nobody could see is only luck.
                if because and because.was_seen:
                    return BestMove(index, avoided=move, because=because)
    return plan if cards >= LEAST_PLAN else None


def _plans(positions: Sequence[Position], moves: Sequence[str]) -> Iterator[tuple[int, BestMove]]:
    """For each card that was uncovered: how many cards had to move for it, and the moves from the first of them."""
    start = 0
    for end in range(1, len(positions)):
        if positions[end].hidden != positions[start].hidden:
            steps = needed_steps(positions[start], moves[start:end])
            first = positions.index(steps[0].before, start)
            yield len({step.card for step in steps}), BestMove(first, tuple(moves[first:end]), steps[-1].card)
            start = end


def _declined(positions: Sequence[Position], moves: Sequence[str]) -> Iterator[tuple[int, str]]:
    """Obvious moves that the player left for a draw or for another card, each once while the piles stay the same."""
    met = set()
    for index, move in enumerate(moves):
        position = positions[index]
        for step in obvious_steps(position):
            is_taken = move != DRAW and Move.parse(move).card == step.card
            if not is_taken and not is_safe(position, step.move) and (step.move, position.piles) not in met:
                met.add((step.move, position.piles))
                yield index, step.move
