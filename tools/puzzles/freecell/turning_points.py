"""Finds the places in a casual player's games where one natural move keeps the win and another is proved to lose it."""

import random
from collections.abc import Iterator, Sequence
from math import log2
from typing import NamedTuple

from game.cards import RANK
from game.freecell import ideas, reasons, solver
from game.freecell.autoplay import send_safe_cards_up, tap_move
from game.freecell.hints import Hint, Purpose, hint_from
from game.freecell.lines import EMPTY_PILE, cannot_be_taken_back, effort, move_for, step_of
from game.freecell.rules import CELL, Position, deal, play, shuffled
from game.freecell.solver import weights
from game.freecell.solver.model import Model
from game.freecell.solver.search import Sweeps
from game.moves import FOUNDATION, Move
from game.piles import shorthand
from game.piles.rules import pile_of
from game.puzzles import Goal
from game.search import Verdict, finish
from tools.freecell import casual_player
from tools.puzzles.candidate import Candidate

SOLVER_STATES = 3000
PLAIN_LOSS_STATES = 150
"""A wrong move is used only if the solver proves it lost within this many positions, so that a player can see why."""
LONGEST_PILE = 11
"""This keeps a puzzle small enough for a phone."""
LONGEST_PLAN = 4
LONGEST_ENDING = 16
"""The longest plan for "Which move?", and answer to "Win from here". Moves to a foundation are not counted."""
_CLEAR_PURPOSES = (
    *(Purpose.DIGS, Purpose.FREES, Purpose.MAKES_PLACE, Purpose.UNCOVERS_PLACE),
    *(Purpose.EMPTIES_PILE, Purpose.CLEARS_PILE),
)
_TEMPTATIONS = {ideas.KEEP_CELLS_EMPTY: CELL, ideas.EMPTY_A_PILE: EMPTY_PILE, ideas.HOLD_BACK: FOUNDATION}
"""Each of these ideas warns against one kind of move. This gives that move's destination."""


class TurningPoint(NamedTuple):
    deal: int
    before: tuple[str, ...]
    position: Position
    winning_line: tuple[str, ...]
    traps: list[reasons.Trap]


def choices(number: int) -> Iterator[Candidate]:
    """Yields the "Which move?" puzzles of one game.

    The right move must have a purpose that a hint can name, and the puzzle's idea must tell it from each wrong move.
    """
    for point in _turning_points(number):
        hint = hint_from(point.position, point.winning_line)
        if hint.purpose not in _CLEAR_PURPOSES or effort(hint.plan) > LONGEST_PLAN:
            continue
        # The puzzle stores only the plan, so the plan alone must give the same hint as the whole winning line does.
        if hint_from(point.position, hint.plan) != hint:
            continue
        for idea in ideas.COURSE:
            if traps := [trap for trap in point.traps if tells_apart(idea, point.position, hint, trap)][:2]:
                depth = max(_proof_size(play(point.position, trap.move)) for trap in traps)
                surprise = 0.8 * effort(hint.plan) + 0.7 * log2(depth) + len(traps) - 1
                yield _candidate(point._replace(traps=traps), Goal.CHOOSE, idea, hint.plan, surprise)


def endings(number: int) -> Iterator[Candidate]:
    for point in _turning_points(number):
        if effort(point.winning_line) <= LONGEST_ENDING:
            traps = point.traps[:1]
            idea = reasons.IDEA_OF_MISTAKE[traps[0].because.kind]
            surprise = 0.3 * effort(point.winning_line) + _risk_along(point.position, point.winning_line)
            yield _candidate(point._replace(traps=traps), Goal.WIN, idea, point.winning_line, surprise)


def tells_apart(idea: str, position: Position, right: Hint, wrong: reasons.Trap) -> bool:
    """Whether a player who follows the idea would make the right move, and not the wrong one."""
    if idea == ideas.FREE_THE_ACES:
        pile = pile_of(position, Move.parse(wrong.move).card)
        digs_for_low_card = pile is not None and any(RANK[card] <= 2 for card in position.piles[pile])
        return right.idea == idea and not digs_for_low_card
    if idea == ideas.EMPTY_A_PILE and right.idea == idea:
        return True
    is_same_fault = step_of(position, right.plan[0]).onto == _TEMPTATIONS.get(idea)
    return reasons.IDEA_OF_MISTAKE[wrong.because.kind] == idea and not is_same_fault


def _turning_points(number: int) -> Iterator[TurningPoint]:
    position, before = send_safe_cards_up(deal(shuffled(number)))
    for child in casual_player.moves(Model(position, weights.shipped()), random.Random(number)):
        move = move_for(position, solver.step_to(child))
        assert move
        position, safe_moves = send_safe_cards_up(play(position, move))
        before += [move, *safe_moves]
        if max(map(len, position.piles)) > LONGEST_PILE:
            return
        # With more free space than this, a move can hardly be proved lost in a short search, so do not try.
        if position.empty_cells + 2 * position.empty_piles > 2:
            continue
        verdict, line = finish(solver.solve(position, SOLVER_STATES))
        if verdict is not Verdict.WINNABLE:
            return
        if traps := finish(reasons.traps(position, line, PLAIN_LOSS_STATES)):
            yield TurningPoint(number, tuple(before), position, line, traps)


def _proof_size(lost: Position) -> int:
    sweeps = Sweeps(Model(lost, weights.shipped()))
    finish(sweeps.run(solver.WIDTH, PLAIN_LOSS_STATES))
    return sweeps.states


def _risk_along(position: Position, line: Sequence[str]) -> float:
    """How unlikely a player who taps top cards at random is to keep the win, in bits.

    It is summed over those moves of the line that cannot be taken back.
    """
    bits = 0.0
    for move in line:
        if cannot_be_taken_back(position, move):
            taps = {tap_move(position, pile[-1]) for pile in position.piles if pile}
            others = [play(position, tap) for tap in taps if tap and tap != move]
            losing = sum(finish(solver.decide(other, PLAIN_LOSS_STATES)) is Verdict.UNWINNABLE for other in others)
            bits += log2((1 + len(others)) / (1 + len(others) - losing))
        position = play(position, move)
    return bits


def _candidate(point: TurningPoint, goal: Goal, idea: str, line: Sequence[str], surprise: float) -> Candidate:
    return Candidate(
        deal=point.deal,
        idea=idea,
        before=shorthand.write(point.before),
        solution=shorthand.write(line),
        moves=effort(line),
        surprise=surprise,
        signature=str(point.deal),
        goal=goal,
        traps=tuple(f"{shorthand.write([move])}:{because.kind}:{because.card}" for move, because in point.traps),
    )
