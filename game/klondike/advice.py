"""Asks the exact solver about the positions of one game of Klondike, and remembers its answers."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from game.klondike.rules import DRAW, Position, can_draw, play
from game.klondike.solver import DEFAULT_STATES, solve
from game.klondike.solver.decide import decide
from game.klondike.solver.model import Model
from game.klondike.stock import is_draw_free
from game.search import Search, Solution, Verdict

MAX_REMEMBERED = 3000
_EARLY_BUDGETS = (1000, 6000)
"""Most positions are decided in a few states, so `last_winnable` tries these budgets before its full one."""


class Turning(NamedTuple):
    index: int  # type: ignore[assignment]  # Hides tuple.index, which nothing needs.
    """The last position proved winnable."""
    proved: bool
    """Whether the next position is proved unwinnable, rather than unknown."""


class _Answer(NamedTuple):
    verdict: Verdict
    moves: tuple[str, ...] | None = None
    """A winning line, if one has been worked out."""
    max_states: int = 0
    """For UNKNOWN: the budget that was too small."""


class Adviser:
    """The one cache of verdicts: hints, the review and "Can I still win?" all ask here.

    Any search may be closed midway.
    """

    def __init__(self, max_states: int = DEFAULT_STATES) -> None:
        self._max_states = max_states
        self._answers: dict[Position, _Answer] = {}
        self._states_searched = 0
        self._latest_game: tuple[tuple[Position, ...], Turning | None] | None = None

    def known(self, position: Position) -> Solution | None:
        """What `solve` would return, if that takes no search."""
        answer = self._settled(position, self._max_states)
        if answer is None or (answer.verdict is Verdict.WINNABLE and answer.moves is None):
            return None
        return Solution(answer.verdict, answer.moves or ())

    def is_known_lost(self, position: Position) -> bool:
        answer = self._answers.get(_key(position))
        return answer is not None and answer.verdict is Verdict.UNWINNABLE

    def solve(self, position: Position) -> Search[Solution]:
        if known := self.known(position):
            return known
        solution = yield from solve(position, self._max_states)
        if solution.verdict is Verdict.WINNABLE:
            return (yield from self.remember_win(position, solution.moves))
        self._remember(position, _Answer(solution.verdict, max_states=self._max_states))
        return solution

    def verdict(self, position: Position, max_states: int | None = None) -> Search[Verdict]:
        """Quicker than `solve`, since it works out no moves. `max_states` can only lower the adviser's budget."""
        budget = self._max_states if max_states is None else min(max_states, self._max_states)
        if answer := self._settled(position, budget):
            return answer.verdict
        decision = yield from decide(Model(position), budget)
        self._states_searched += decision.states
        self._remember(position, _Answer(decision.verdict, max_states=budget))
        return decision.verdict

    def last_winnable(self, positions: Sequence[Position]) -> Search[Turning | None]:
        """Where a game was thrown away, given its positions from the deal onwards. None if no win was found.

        Whatever precedes a winnable position is winnable, so this bisects: first with small budgets, which
        narrow the range, and then with the full one. It searches about twice the full budget in all, at most.
        """
        # A second search would start with more known, and Second chance and the review could name different moves.
        if not self._latest_game or self._latest_game[0] != tuple(positions):
            self._latest_game = tuple(positions), (yield from self._bisect(positions))
        return self._latest_game[1]

    def was_never_winnable(self, positions: Sequence[Position]) -> bool:
        """Whether `last_winnable` has proved that of a game's deal."""
        return self.is_known_lost(positions[_without_free_draws(positions)[0]])

    def _bisect(self, positions: Sequence[Position]) -> Search[Turning | None]:
        indexes = _without_free_draws(positions)
        stop_at = self._states_searched + 2 * self._max_states
        won, lost = -1, len(indexes)
        for budget in (*_EARLY_BUDGETS, self._max_states):
            undecided: set[int] = set()
            while (probe := _next_probe(won, lost, undecided)) is not None and self._states_searched < stop_at:
                states_left = stop_at - self._states_searched
                verdict = yield from self.verdict(positions[indexes[probe]], min(budget, states_left))
                if verdict is Verdict.WINNABLE:
                    won = probe
                elif verdict is Verdict.UNWINNABLE:
                    lost = probe
                else:
                    undecided.add(probe)
        return None if won < 0 else Turning(indexes[won], proved=won + 1 == lost < len(indexes))

    def _settled(self, position: Position, max_states: int) -> _Answer | None:
        """The remembered answer, unless a search with this budget might improve on it."""
        answer = self._answers.get(_key(position))
        is_open = answer is not None and answer.verdict is Verdict.UNKNOWN and answer.max_states < max_states
        return None if is_open else answer

    def _remember(self, position: Position, answer: _Answer) -> None:
        if len(self._answers) > MAX_REMEMBERED:
            self._answers.clear()
        self._answers[_key(position)] = answer

    def remember_win(self, position: Position, moves: tuple[str, ...]) -> Search[Solution]:
        """Each position on the line keeps the shortest win seen from it, so following them brings the end nearer."""
        positions = [position]
        for move in moves:
            positions.append(play(positions[-1], move))
            yield
        solution = Solution(Verdict.WINNABLE)
        self._remember(positions.pop(), _Answer(*solution))
        for before, move in zip(reversed(positions), reversed(moves), strict=True):
            known = self.known(before)
            if known and known.verdict is Verdict.WINNABLE and len(known.moves) <= len(solution.moves) + 1:
                solution = known
            else:
                solution = Solution(Verdict.WINNABLE, (move, *solution.moves))
                # Not `_remember`, which could forget the half of this line that is already stored.
                self._answers[_key(before)] = _Answer(*solution)
            yield
        return solution


ADVISER = Adviser()
"""The one that the game itself uses."""


def _key(position: Position) -> Position:
    """A position without the history that has no bearing on a win."""
    turnovers = 0 if position.passes is None else position.turnovers
    return position._replace(turnovers=turnovers, taken_back=frozenset())


def _without_free_draws(positions: Sequence[Position]) -> list[int]:
    """The indexes of the positions, less each that is followed by a draw which cannot change its verdict."""
    skipped = {
        index
        for index, (before, after) in enumerate(pairwise(positions))
        if can_draw(before) and is_draw_free(before) and play(before, DRAW) == after
    }
    return [index for index in range(len(positions)) if index not in skipped]


def _next_probe(won: int, lost: int, undecided: set[int]) -> int | None:
    """The next index to ask about between a won one and a lost one, or None if this budget can tell no more.

    Hard positions come in runs. So it bisects the part after the undecided ones, and then the part before them.
    """
    between = sorted(index for index in undecided if won < index < lost) or [won]
    for low, high in ((between[-1], lost), (won, between[0])):
        if high - low > 1:
            return (low + high) // 2
    return None
