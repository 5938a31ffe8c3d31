"""The moves that a player would think of, and the line that they would play without thinking."""

from collections.abc import Iterator

from game.klondike.solver.bits import ALL, KINGS, each, foundations
from game.klondike.solver.model import Model, SolverStep, State


def natural_steps(model: Model, state: State) -> list[SolverStep]:
    """Every legal step, except taking a card back, and laying down a card that could safely go up."""
    face_up, _, stock, wanted, _ = state
    safe = foundations(wanted).safe & wanted
    steps = model.steps(state)
    return [step for step in steps if step > 0 or (-step & (face_up | stock) and not (-step & safe and -step in steps))]


def obvious_step(model: Model, state: State) -> SolverStep | None:
    """Uncover a card, or else send one up, or else play the next stock card that fits, or else empty a pile."""
    _, locked, stock, _, _ = state

    def reluctance(step: SolverStep) -> tuple[int, int, bool]:
        card = abs(step)
        if card & locked and model.beneath[card]:
            return 0, 0, step < 0
        if card & stock:
            return 3, model.draws_for(state, step), step < 0
        # A pile is emptied before the stock is touched only if a king is waiting for it.
        return (1 if step > 0 else 2 if KINGS & (stock | locked) else 4), 0, False

    return min(natural_steps(model, state), key=reluctance, default=None)


def obvious_line(model: Model, state: State) -> Iterator[tuple[SolverStep, State]]:
    """Each step with the state that it leads to, until the game is won or stuck."""
    while step := obvious_step(model, state):
        after = model.after(state, step)
        assert after
        state = after
        yield step, state


def is_won_by_obvious_line(model: Model, state: State) -> bool:
    *_, end = [state, *(after for _, after in obvious_line(model, state))]
    return foundations(end[3]).played == ALL


def face_down_count(state: State) -> int:
    return len(each(state[1] & ~state[0]))
