"""Hints and verdicts for one game of Klondike."""

from collections.abc import Sequence
from typing import NamedTuple

from game.klondike.progress import find_progress
from game.klondike.rules import Position, play
from game.klondike.solver import DEFAULT_STATES, solve
from game.search import Search, Solution, Verdict

MAX_REMEMBERED = 3000


class Hint(NamedTuple):
    move: str | None
    verdict: Verdict


class Turning(NamedTuple):
    index: int  # type: ignore[assignment]  # Hides tuple.index, which nothing needs.
    """The last position proved winnable."""
    proved: bool
    """Whether the next position is proved unwinnable, rather than unknown."""


class Adviser:
    """Remembers what it finds, so that hints keep to one line. Any search may be closed midway."""

    def __init__(self, max_states: int = DEFAULT_STATES) -> None:
        self._max_states = max_states
        self._solutions: dict[Position, Solution] = {}
        self._way_to_progress: dict[Position, Hint] = {}

    def known(self, position: Position) -> Solution | None:
        return self._solutions.get(_essence(position))

    def solve(self, position: Position) -> Search[Solution]:
        if known := self.known(position):
            return known
        solution = yield from solve(position, self._max_states)
        positions = yield from _positions_along(position, solution.moves)
        self._make_room()
        if solution.verdict is Verdict.WINNABLE:
            return (yield from self._remember_win(positions, solution.moves))
        return self._solutions.setdefault(_essence(position), solution)

    def hint(self, position: Position) -> Search[Hint]:
        """The next move of a winning line or, failing that, of the shortest way to progress."""
        known = self.known(position)
        if position in self._way_to_progress and not (known and known.verdict is not Verdict.UNKNOWN):
            return self._way_to_progress[position]
        verdict, moves = yield from self.solve(position)
        if verdict is Verdict.WINNABLE:
            return Hint(moves[0] if moves else None, verdict)
        if position in self._way_to_progress:
            return Hint(self._way_to_progress[position].move, verdict)

        progress = yield from find_progress(position)
        if progress.verdict is Verdict.UNWINNABLE:
            verdict = Verdict.UNWINNABLE
        positions = yield from _positions_along(position, progress.moves)
        if verdict is Verdict.UNWINNABLE:
            # Whatever follows a lost position is lost, so the next hints need no search.
            self._make_room()
            self._solutions.update((_essence(later), Solution(verdict)) for later in positions)
        self._way_to_progress = {
            before: Hint(move, verdict) for before, move in zip(positions, progress.moves, strict=False)
        }
        return self._way_to_progress.get(position, Hint(None, verdict))

    def last_winnable(self, positions: Sequence[Position]) -> Search[Turning | None]:
        """Where a game was thrown away, given its positions from the deal onwards.

        Whatever precedes a winnable position is winnable, so this bisects. An unknown verdict counts
        as a loss, except that a few later positions are tried first: they are often easier.
        """
        won, lost = -1, len(positions)
        for index, position in enumerate(positions):
            if (known := self.known(position)) and known.verdict is Verdict.WINNABLE:
                won = index
        yield
        second_tries = 2
        while lost - won > 1:
            middle = (won + lost) // 2
            verdict, _ = yield from self.solve(positions[middle])
            if verdict is Verdict.UNKNOWN and second_tries and lost - middle > 1:
                second_tries -= 1
                later = (middle + lost) // 2
                if (yield from self.solve(positions[later])).verdict is Verdict.WINNABLE:
                    middle, verdict = later, Verdict.WINNABLE
            if verdict is Verdict.WINNABLE:
                won = middle
            else:
                lost = middle
        if won < 0:
            return None
        if lost == len(positions):
            return Turning(won, proved=False)
        verdict, _ = yield from self.solve(positions[lost])
        return Turning(won, proved=verdict is Verdict.UNWINNABLE)

    def _make_room(self) -> None:
        # Forgetting part of a line could lead hints in a circle, so everything goes at once.
        if len(self._solutions) > MAX_REMEMBERED:
            self._solutions.clear()

    def _remember_win(self, positions: list[Position], moves: tuple[str, ...]) -> Search[Solution]:
        """Each position keeps the shortest win seen from it, so every hint brings the end nearer."""
        solution = self._solutions[_essence(positions[-1])] = Solution(Verdict.WINNABLE)
        for position, move in zip(reversed(positions[:-1]), reversed(moves), strict=True):
            known = self.known(position)
            if known and known.verdict is Verdict.WINNABLE and len(known.moves) <= len(solution.moves) + 1:
                solution = known
            else:
                solution = Solution(Verdict.WINNABLE, (move, *solution.moves))
                self._solutions[_essence(position)] = solution
            yield
        return solution


def _essence(position: Position) -> Position:
    """A position without the history that has no bearing on a win."""
    turnovers = 0 if position.passes is None else position.turnovers
    return position._replace(turnovers=turnovers, peak=0, taken_back=frozenset())


def _positions_along(position: Position, moves: Sequence[str]) -> Search[list[Position]]:
    positions = [position]
    for move in moves:
        positions.append(play(positions[-1], move))
        yield
    return positions
