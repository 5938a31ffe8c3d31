"""Finds "Win from here": endings of simulated games that can be won, and that the obvious line loses."""

from collections.abc import Iterator, Sequence
from copy import copy
from math import log2

from game.cards import random_stream, shuffled
from game.klondike import ideas
from game.klondike.rules import Position, deal, is_won
from game.klondike.solver.decide import decide
from game.klondike.solver.model import Model, SolverStep, State, cards_up
from game.klondike.solver.notation import to_moves
from game.klondike.solver.tidy import completed, tidy
from game.klondike.steps import first_stretch, steps_of
from game.piles import shorthand
from game.puzzles import Goal
from game.search import Verdict, finish
from tools.puzzles.candidate import Candidate
from tools.puzzles.klondike.natural import face_down_count, is_won_by_obvious_line, natural_steps, obvious_line
from tools.simple_player import steps_taken

MOST_FACE_DOWN = 6
MOST_IN_STOCK = 12
LONGEST_PILE = 13
"""These three keep an ending short enough to read, and small enough for a phone."""
MOST_KEY_STEPS = 10
"""Within this many steps, the answer must reach a position from which the obvious line wins."""
SOLVER_STATES = 1500
_TRAP_BITS, _STEP_BITS, _RARE_MOVE_BITS = 0.8, 0.2, 1.5
"""The bits of difficulty for rejecting the obvious move, for each key step, and for a step such as a take-back."""


def candidates(draw: int, number: int) -> Iterator[Candidate]:
    """A casual player reaches the ending. The puzzle begins where the obvious line throws the win away."""
    start = deal(shuffled(number), draw)
    model = Model(start)
    steps, state = list[SolverStep](), model.start
    for step in steps_taken(model, random_stream(number)):
        steps.append(step)
        state = model.after(state, step) or state
        if face_down_count(state) <= MOST_FACE_DOWN and state[2].bit_count() <= MOST_IN_STOCK:
            break
    else:
        return
    line = list(obvious_line(model, state))
    states = [state, *(after for _, after in line)]
    if cards_up(states[-1]) == 52 or _verdict(model, state) is not Verdict.WINNABLE:
        return
    fatal = _first_fatal(model, states)
    if fatal is None:
        return
    before, position = finish(to_moves(start, steps + [step for step, _ in line[:fatal]]))
    if max(map(len, position.piles)) <= LONGEST_PILE and (found := _puzzle(number, before, position, line[fatal][0])):
        yield found


def _verdict(model: Model, state: State) -> Verdict:
    from_state = copy(model)
    from_state.start = state
    return finish(decide(from_state, SOLVER_STATES)).verdict


def _first_fatal(model: Model, states: Sequence[State]) -> int | None:
    """Finds by bisection the index of the last state that can be won. None unless the next state is proved lost."""
    won, lost, verdict = 0, len(states) - 1, _verdict(model, states[-1])
    if verdict is not Verdict.UNWINNABLE:
        return None
    while lost - won > 1:
        middle = (won + lost) // 2
        verdict = _verdict(model, states[middle])
        if verdict is Verdict.UNKNOWN:
            return None
        won, lost = (middle, lost) if verdict is Verdict.WINNABLE else (won, middle)
    return won


def _puzzle(number: int, before: Sequence[str], position: Position, trap: SolverStep) -> Candidate | None:
    model = Model(position)
    decision = finish(decide(model, SOLVER_STATES))
    if decision.verdict is not Verdict.WINNABLE:
        return None
    state, key_steps, surprise = model.start, list[SolverStep](), _TRAP_BITS
    for step in finish(tidy(model, completed(model, decision.steps)))[:MOST_KEY_STEPS]:
        surprise += _surprise(model, state, step)
        key_steps.append(step)
        state = model.after(state, step) or state
        if is_won_by_obvious_line(model, state):
            break
    else:
        return None
    solution, end = finish(to_moves(position, key_steps + [step for step, _ in obvious_line(model, state)]))
    assert is_won(end)
    wrong, _ = finish(to_moves(position, [trap]))
    if len(steps_of(position, wrong)) > 1:
        return None
    summary = ideas.summary_of(position, first_stretch(position, solution))
    return Candidate(
        deal=number,
        idea=ideas.idea_of(summary) or ideas.PURPOSE,
        before=shorthand.write(before),
        solution=shorthand.write(solution),
        moves=len(key_steps),
        surprise=surprise,
        signature=str(number),
        goal=Goal.WIN,
        traps=(shorthand.write(wrong),),
    )


def _surprise(model: Model, state: State, step: SolverStep) -> float:
    """The difficulty of one step, in bits. It is higher when few of the natural moves here would keep the win."""
    natural = natural_steps(model, state)
    others = [model.after(state, other) for other in natural if other != step]
    keeping = 1 + sum(after is not None and _verdict(model, after) is Verdict.WINNABLE for after in others)
    return _STEP_BITS + log2((1 + len(others)) / keeping) + (0 if step in natural else _RARE_MOVE_BITS)
