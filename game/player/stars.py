"""What a game is measured against, and the stars of its win. Both are kept with the result."""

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
    """The yardsticks that are known, by name."""
    was_shown: bool

    @property
    def star_count(self) -> int:
        return self.stars.count(True)


class StarCounter:
    def __init__(self, ledger: ResultLog, jobs: Jobs, session: Session, tell: Callable[[str, int], object]) -> None:
        self._ledger, self._jobs, self._session, self._tell = ledger, jobs, session, tell
        self._measured: dict[StarTarget, int | None] = {}
        self._of_win: Sequence[StarTarget] = ()

    def marks(self) -> dict[str, int]:
        """Those known for the position on the table."""
        return self._known(self._session.game.analysis.star_targets(self._session.history))

    def win(self) -> Win | None:
        session, ledger = self._session, self._ledger
        result = ledger.by_id.get(session.id)
        if result is None or result.outcome != WON:
            return None
        marks = self._known(self._of_win) | self._stored()
        first, *others = session.game.analysis.stars(result.moves, result.clean, marks)
        # A game that was played out for the player is a win, and no more.
        was_shown = bool(ledger.fact(result.id, "shown", bool))
        return Win(result, (first, *([False] * len(others) if was_shown else others)), marks, was_shown)

    def measure(self) -> None:
        """Start the searches that are due. They go on if the player does, so that no star is missed."""
        session = self._session
        if not self._of_win and self._ledger.outcome(session.id) == WON and (ended := session.as_it_ended()).is_won:
            self._of_win = session.game.analysis.star_targets(ended.history)
            stored = self._stored()
            self._measured |= {stick: stored[stick.name] for stick in self._of_win if stick.name in stored}
        for stick in (*self._of_win, *session.game.analysis.star_targets(session.history)):
            if stick not in self._measured:
                self._measured[stick] = None
                name = f"{stick.name}-{session.id}-{len(self._measured)}"
                self._jobs.start(name, stick.search(stick.of), partial(self._note, stick), outlives_scene=True)
        self._keep()

    def _known(self, sticks: Sequence[StarTarget]) -> dict[str, int]:
        return {stick.name: value for stick in sticks if (value := self._measured.get(stick)) is not None}

    def _stored(self) -> dict[str, int]:
        facts = self._ledger.facts(self._session.id)
        return {stick.name: facts[stick.name] for stick in self._of_win if stick.name in facts}

    def _note(self, stick: StarTarget, value: int | None) -> None:
        self._measured[stick] = value
        self._keep()
        if value is not None:
            self._tell(stick.name, value)

    def _keep(self) -> None:
        if self._of_win and (win := self.win()):
            self._ledger.annotate(win.result, stars=win.star_count, **win.marks)
