"""Reviews games in idle time. Their mistakes go to Practice, and their figures are kept with their results."""

from functools import partial
from typing import NamedTuple

from game.analysis import Study
from game.games import GAMES
from game.jobs import Jobs
from game.links import Deal
from game.player.profile import Profile
from game.player.results import LOST, MILLE, WON
from game.player.session import Session

JOB = "study"


class _Review(NamedTuple):
    """A game as it stood when its review was asked for. The player may restart it before the review is done."""

    id: str
    deal: Deal
    moves: tuple[str, ...]
    given_moves: int
    """How many of them came from a link, and so are not the player's."""
    study: Study


class BackgroundReviewer:
    def __init__(self, profile: Profile, jobs: Jobs) -> None:
        self._profile, self._jobs = profile, jobs
        self._asked_for: list[_Review] = []
        self._past_games: list[str] = []
        """The ids of those that have no review yet, the latest last. They wait until nothing else is asked for."""

    @property
    def is_busy(self) -> bool:
        return JOB in self._jobs

    def review(self, session: Session) -> None:
        """Review a game that has ended, or whose review the player has opened."""
        lines = [session.as_it_ended()]
        if session.record.second_chance and not session.is_won:
            lines.append(session)
        for line in lines:
            if (review := _review_of(line)) and not any(review[:3] == other[:3] for other in self._asked_for):
                self._asked_for.append(review)
        self._start_next()

    def catch_up(self) -> None:
        """Review every past game that has not been, the latest first."""
        modes = [mode for game in GAMES.values() for mode in game.modes]
        self._past_games = [result.id for result in self._profile.saves.finished(modes)[::-1] if result.costs is None]
        self._start_next()

    def _start_next(self) -> None:
        while not self.is_busy and (self._asked_for or self._past_games):
            if not self._asked_for:
                session = self._profile.saves.find(self._past_games.pop())
                if session and not self._jobs.has(session.game.part):
                    # The game is being fetched now, in time for a later `catch_up`.
                    continue
                if not (session and (review := _review_of(session.as_it_ended()))):
                    continue
                self._asked_for.append(review)
            review = self._asked_for[-1]
            part = GAMES[review.deal.game].analysis.coach_part
            self._jobs.start_idle(JOB, review.study.work(), partial(self._keep, review), part)
            if not self.is_busy:
                # The coach could not be fetched. A later `catch_up` tries again.
                self._asked_for.pop()

    def _keep(self, review: _Review, _: None) -> None:
        self._asked_for.remove(review)
        mistakes, costs, slips = review.study.findings()
        self._profile.mistakes.add(review.deal, [slip for slip in slips if len(slip.before) >= review.given_moves])
        session, result = self._profile.saves.find(review.id), self._profile.results.by_id.get(review.id)
        has_ended_so = session is not None and session.as_it_ended().history.moves == review.moves
        if has_ended_so and result and result.outcome in (WON, LOST):
            figures = {"mistakes": mistakes, "costs": {idea: round(MILLE * cost) for idea, cost in costs.items()}}
            if split := review.study.split:
                figures |= {"start": round(MILLE * split.start), "luck": round(MILLE * split.luck)}
            self._profile.results.annotate(result, **figures)
        self._start_next()


def _review_of(session: Session) -> _Review | None:
    """None where there is nothing to learn. The moves that Show me made say nothing of the player."""
    history, given_moves = session.history, len(session.record.given.split())
    is_own_play = history.cursor > given_moves and (session.is_from_link or not session.was_shown)
    study = session.game.analysis.study(history) if is_own_play else None
    return _Review(session.id, session.deal, history.moves, given_moves, study) if study else None
