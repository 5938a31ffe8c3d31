"""Timed runs of FreeCell's solver. The browser benchmark sends this file into the page, so it imports only the game."""

import random
from functools import reduce
from time import process_time

from game.freecell import rules, solver
from game.freecell.advice import Adviser
from game.freecell.autoplay import send_safe_cards_up, tap_move
from game.freecell.hints import hint_from
from game.freecell.rules import Position
from game.piles.rules import is_won, pile_tops
from game.search import finish


def start(number: int, cells: int = rules.CELLS) -> Position:
    return rules.deal(rules.shuffled(number), cells)


def verdict_run(number: int, cells: int = rules.CELLS, max_states: int = solver.MOST_STATES) -> tuple[str, float]:
    """The verdict and its seconds. `decide` replays every win through the rules, and that is counted."""
    position, began = start(number, cells), process_time()
    return str(finish(solver.decide(position, max_states))), process_time() - began


def line_run(number: int, wider: tuple[int, ...]) -> tuple[tuple[str, ...], float]:
    position, began = start(number), process_time()
    moves = finish(solver.solve(position, wider=wider)).moves
    seconds = process_time() - began
    assert not moves or is_won(reduce(rules.play, moves, position))
    return moves, seconds


def hint_seconds(number: int, taps: int) -> float:
    """With nothing remembered, after so many taps on random top cards. The position may well be lost."""
    position, rng = start(number), random.Random(number)
    for _ in range(taps):
        if moves := [move for card in pile_tops(position) if (move := tap_move(position, card))]:
            position, _ = send_safe_cards_up(rules.play(position, rng.choice(moves)))
    began = process_time()
    if line := finish(Adviser().solve(position)).moves:
        hint_from(position, line)
    return process_time() - began
