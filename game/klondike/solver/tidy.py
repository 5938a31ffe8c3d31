"""Turns the steps that a search stumbled on into the steps that a person would choose."""

from functools import partial

from game.cards import RANK
from game.klondike.solver.bits import ALL, CARD, each, foundations
from game.klondike.solver.model import Model, SolverStep, State
from game.search import Search


def completed(model: Model, steps: list[SolverStep]) -> list[SolverStep]:
    """A whole win, from steps that leave nothing to do but send the cards up in order."""
    left = each(ALL & ~foundations(_Line(model, steps).states[-1][3]).played)
    return steps + sorted(left, key=lambda card: RANK[CARD[card]])


def tidy(model: Model, steps: list[SolverStep]) -> Search[list[SolverStep]]:
    yield
    line = _Line(model, list(steps))
    yield from line.drop_detours()
    yield from line.bring_forward()
    yield from line.drop_detours()
    return line.steps


class _Line:
    """A winning line that takes any edit which leaves it winning."""

    def __init__(self, model: Model, steps: list[SolverStep]) -> None:
        self.model = model
        self.steps = steps
        self.states = [model.start]
        for step in steps:
            state = model.after(self.states[-1], step)
            if state is None:
                raise AssertionError("the search made an illegal step")
            self.states.append(state)

    def drop_detours(self) -> Search[None]:
        """Where a card moves twice, make do with one move or none."""
        length = None
        while length != len(self.steps):
            length = len(self.steps)
            index = 0
            while index < len(self.steps):
                if not self._shorten_at(index):
                    index += 1
                yield

    def bring_forward(self) -> Search[None]:
        """Make each step as soon as it is harmless, so that the stock is turned less often."""
        for index in range(len(self.steps)):
            state, rest = self.states[index], self.steps[index:]
            _, locked, stock, wanted, _ = state
            safe = foundations(wanted).safe
            # Other cards go up, or come back, no sooner than the line needs them to.
            offers = [
                step
                for step in self.model.steps(state)
                if step in rest and (abs(step) & (locked | stock) or (step > 0 and step & safe))
            ]
            for step in sorted({*offers, rest[0]}, key=partial(self._effort, state, safe)):
                yield
                later = rest.index(step)
                if later == 0 or self._replace(index, index + later + 1, [step, *rest[:later]]):
                    break

    def _effort(self, state: State, safe: int, step: SolverStep) -> tuple[int, ...]:
        """Fewest draws first, then safe cards. Sending the lowest up first saves hopping off a card."""
        draws = self.model.draws_for(state, step)
        return (draws, 0, RANK[CARD[step]]) if step > 0 and step & safe else (draws, 1, self.steps.index(step))

    def _shorten_at(self, index: int) -> bool:
        step = self.steps[index]
        if -step not in self.steps[index:]:
            return False
        again = self.steps.index(-step, index)
        between = self.steps[index + 1 : again]
        _, locked, stock, _, _ = self.states[index]
        is_first_move = abs(step) & (locked | stock)
        edits = [[-step, *between], [*between, -step]] if is_first_move else [between]
        return any(self._replace(index, again + 1, edit) for edit in edits)

    def _replace(self, start: int, end: int, steps: list[SolverStep]) -> bool:
        """Put other steps in place of a stretch, if the line still wins."""
        states = [self.states[start]]
        for step in steps:
            if (state := self.model.after(states[-1], step)) is None:
                return False
            states.append(state)
        # The cursor may differ now, so carry on until the old line is met again.
        rejoined = end
        while rejoined < len(self.steps) and states[-1] != self.states[rejoined]:
            if (state := self.model.after(states[-1], self.steps[rejoined])) is None:
                return False
            states.append(state)
            rejoined += 1
        if states[-1][:4] != self.states[rejoined][:4]:
            return False
        self.steps[start:end] = steps
        self.states[start : rejoined + 1] = states
        return True
