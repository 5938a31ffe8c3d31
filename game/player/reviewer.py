"""Looks back over finished games in idle time, and keeps what it finds: with the result, and for practice."""

from collections.abc import Callable
from functools import partial

from game.analysis import LuckAndSkill, Study
from game.games import GAMES
from game.jobs import Jobs
from game.player.facts import MILLE
from game.player.profile import Profile
from game.player.result_log import ResultLog
from game.player.results import LOST, WON, Result
from game.player.session import Session

JOB = "study"


class BackgroundReviewer:
    def __init__(self, profile: Profile, jobs: Jobs) -> None:
        self._profile, self._ledger, self._jobs = profile, profile.results, jobs
        self._waiting: list[str] = []
        """The games to study, the next one last."""

    @property
    def is_busy(self) -> bool:
        return JOB in self._jobs

    def review_ended(self, session: Session, tell: Callable[[LuckAndSkill], object]) -> bool:
        """A game has ended; whether it will be studied. `tell` hears of its luck and skill, which come first."""
        study = _study_of(session)

        def done(_: None) -> None:
            if study and study.split:
                tell(study.split)
            self._take_on([session.id])

        if study:
            self._waiting.append(session.id)
            self._jobs.start_idle(JOB, study.work(until_split=True), done, session.game.analysis.coach_part)
        return study is not None

    def keep_findings(self, session: Session) -> None:
        """Keep what a review has just found."""
        self._take_on([session.id])

    def catch_up(self) -> None:
        """Study every past game that has not been, the latest first."""
        modes = [mode for game in GAMES.values() for mode in game.modes]
        self._take_on([result.id for result in self._profile.saves.finished(modes)[::-1]])

    def _take_on(self, identities: list[str]) -> None:
        self._waiting = [one for one in self._waiting if one not in identities] + identities
        while self._waiting and not self.is_busy:
            result = self._ledger.by_id.get(self._waiting[-1])
            is_due = result and result.outcome in (WON, LOST) and "costs" not in self._ledger.facts(result.id)
            session = self._profile.saves.find(self._waiting[-1]) if is_due else None
            if result and session and (study := _study_of(session)):
                keep = partial(self._keep, result, session, study)
                self._jobs.start_idle(JOB, study.work(), keep, session.game.analysis.coach_part)
            if not self.is_busy:
                self._waiting.pop()

    def _keep(self, result: Result, session: Session, study: Study, _: None) -> None:
        self._waiting = [one for one in self._waiting if one != result.id]
        mistakes, costs, slips = study.findings()
        facts: dict[str, object] = {"mistakes": mistakes, "costs": {name: _stored(costs[name]) for name in costs}}
        if split := study.split:
            facts |= {"start": _stored(split.start), "luck": _stored(split.luck)}
        self._profile.mistakes.add(session.deal, slips, result.at)
        self._ledger.annotate(result, **facts)
        self._take_on([])


def stored_split(ledger: ResultLog, result: Result) -> LuckAndSkill | None:
    start, luck = (ledger.fact(result.id, name, int) for name in ("start", "luck"))
    return None if start is None or luck is None else LuckAndSkill(start / MILLE, luck / MILLE, result.outcome == WON)


def _study_of(session: Session) -> Study | None:
    """The moves that Show me made say nothing of the player."""
    ended = session.as_it_ended()
    return session.game.analysis.study(ended.history) if ended.history.can_undo and not session.was_shown else None


def _stored(chance: float) -> int:
    return round(MILLE * chance)
