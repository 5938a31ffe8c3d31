"""The live indicator: a figure above the table that answers "Can I still win?" after every move."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from game.language import tr
from game.player.session import Session
from game.search import Search, Verdict
from game.table import phrases
from game.table.areas import Figure
from game.table.context import Context
from game.table.hints import Hints
from game.ui.themes import BAD, GOOD

JOB = "outlook"


class Outlook(NamedTuple):
    verdict: Verdict
    chance: float | None
    is_of_chance: bool
    """Whether the settings asked for a chance. Even then there may be none to give."""


class Indicator:
    def __init__(
        self, context: Context, session: Session, hints: Callable[[], Hints[Any]], on_loss: Callable[[], None]
    ) -> None:
        self._context, self._session, self._hints, self._on_loss = context, session, hints, on_loss
        self._outlook: Outlook | None = None
        self._was_lost = False

    @property
    def _is_on(self) -> bool:
        return self._context.settings["live_verdict"] and not self._session.is_won

    @property
    def _is_up_to_date(self) -> bool:
        """The settings may have changed since the last answer."""
        return self._outlook is not None and self._outlook.is_of_chance == self._hints().shows_chance

    def position_changed(self) -> None:
        self._outlook = None
        self._context.jobs.cancel(JOB)

    def advance(self) -> None:
        jobs = self._context.jobs
        if self._is_on and JOB not in jobs and not self._is_up_to_date and self._hints().needs not in jobs.missing:
            history = self._session.history
            jobs.start(JOB, self._look(history.positions[: history.cursor + 1]), self._show, self._hints().needs)

    def figures(self) -> list[Figure]:
        if not self._is_on:
            return []
        label = tr("Chance") if self._hints().shows_chance else tr("Can win")
        if self._outlook is None:
            is_coming = self._hints().needs not in self._context.jobs.missing
            return [Figure(JOB, label, "…" if is_coming else tr("Unsure"))]
        verdict, chance, _ = self._outlook
        if chance is not None:
            return [Figure(JOB, label, phrases.proportion(chance))]
        answers = {Verdict.WINNABLE: (tr("Yes"), GOOD), Verdict.UNWINNABLE: (tr("No"), BAD)}
        return [Figure(JOB, tr("Can win"), *answers.get(verdict, (tr("Unsure"), "")))]

    def _look(self, positions: Sequence[Any]) -> Search[Outlook]:
        analysis, wants_chance = self._session.game.analysis, self._hints().shows_chance
        chance = (yield from analysis.chance(positions[-1], positions[:-1])) if wants_chance else None
        if chance is None:
            return Outlook((yield from analysis.verdict(positions[-1])).verdict, None, wants_chance)
        return Outlook(Verdict.UNKNOWN if chance else Verdict.UNWINNABLE, chance, wants_chance)

    def _show(self, outlook: Outlook) -> None:
        self._session.assist()
        self._outlook, is_lost = outlook, outlook.verdict is Verdict.UNWINNABLE
        if is_lost and not self._was_lost:
            self._on_loss()
        self._was_lost = is_lost
