"""The stars of a win, and the targets that they are measured against. Both are kept with the result."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.analysis import StarTarget
from game.jobs import Jobs
from game.player.result_log import ResultLog
from game.player.results import WON, Result
from game.player.session import Session


class Win(NamedTuple):
    """A game's win as it counts."""

    result: Result
    stars: tuple[bool | None, ...]
    """None for one that is still being worked out."""
    marks: dict[str, int]
    """The targets that are known, by name."""

    @property
    def was_shown(self) -> bool:
        return self.result.shown

    @property
    def star_count(self) -> int:
        return self.stars.count(True)


class StarCounter:
    def __init__(self, results: ResultLog, jobs: Jobs, session: Session, tell: Callable[[str, int], object]) -> None:
        """`tell` hears the name and value of each target as it is worked out."""
        self._results, self._jobs, self._session, self._tell = results, jobs, session, tell
        self._values: dict[StarTarget, int | None] = {}
        """None while a target's search is running, and if it found nothing."""
        self._measured_win: Result | None = None
        self._targets_of_win: Sequence[StarTarget] = ()

    def marks(self) -> dict[str, int]:
        """The targets that are known for the position on the table."""
        return self._known(self._session.game.analysis.star_targets(self._session.history))

    def win(self) -> Win | None:
        result = self._results.by_id.get(self._session.id)
        if result is None or result.outcome != WON:
            return None
        marks = self._known(self._targets_of_win if self._is_measured(result) else ()) | dict(result.targets)
        first, *others = self._session.game.analysis.stars(result.moves, result.clean, marks)
        # A game that was played out for the player earns the star for winning, and no more.
        return Win(result, (first, *([False] * len(others) if result.shown else others)), marks)

    def measure(self) -> None:
        """Start the searches that are due. They go on if the player leaves the table, so that no star is missed."""
        session, result = self._session, self._results.by_id.get(self._session.id)
        if result and result.outcome == WON and not self._is_measured(result):
            ended = session.as_it_ended()
            if ended.is_won and ended.effort == result.moves:
                self._measured_win, self._targets_of_win = result, session.game.analysis.star_targets(ended.history)
                stored = result.targets
                self._values |= {
                    target: stored[target.name] for target in self._targets_of_win if target.name in stored
                }
        for target in (*self._targets_of_win, *session.game.analysis.star_targets(session.history)):
            if target not in self._values:
                self._values[target] = None
                name = f"{target.name}-{session.id}-{len(self._values)}"
                self._jobs.start(name, target.search(target.of), partial(self._found, target), outlives_scene=True)
        self._keep()

    def _is_measured(self, result: Result) -> bool:
        """An import can put a better win in the place of the one whose targets are being worked out."""
        return self._measured_win is not None and self._measured_win.order == result.order

    def _known(self, targets: Sequence[StarTarget]) -> dict[str, int]:
        return {target.name: value for target in targets if (value := self._values.get(target)) is not None}

    def _found(self, target: StarTarget, value: int | None) -> None:
        self._values[target] = value
        self._keep()
        if value is not None:
            self._tell(target.name, value)

    def _keep(self) -> None:
        if (win := self.win()) and self._is_measured(win.result):
            self._results.annotate(win.result, stars=win.star_count, targets=win.marks)
