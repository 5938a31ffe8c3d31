"""Puts the answers of Klondike's solver and coach into words."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from game.klondike.advice import Adviser
from game.klondike.definition import KLONDIKE
from game.klondike.rules import Position
from game.klondike.solver import solve_short
from game.language import tr
from game.search import Search, Solution, Verdict
from game.table import phrases
from game.table.context import Context
from game.table.hints import Advice, Hints, Outlook
from game.table.panels.areas import Figure

if TYPE_CHECKING:
    from game.klondike.hints import HintFinder, PlanHint

# The coach is imported where it is used, since the table starts sooner without it.


class KlondikeHints(Hints[Position]):
    can_rewind = gives_plans = True

    def __init__(self, context: Context, is_limited: bool) -> None:
        self._context, self._is_limited = context, is_limited
        self._adviser = Adviser()
        self._has_told_of_limit = False
        self.needs = "" if is_limited else KLONDIKE.analysis.coach_part

    @cached_property
    def _hint_finder(self) -> "HintFinder":
        from game.klondike.hints import HintFinder

        return HintFinder(self._adviser)

    def solve(self, position: Position) -> Search[Solution]:
        known = yield from self.judge(position)
        if known.verdict is not Verdict.WINNABLE:
            return known
        short = yield from solve_short(position)
        return short if short.moves and len(short.moves) < len(known.moves) else known

    def judge(self, position: Position) -> Search[Solution]:
        return self._adviser.solve(position)

    def last_winnable(self, positions: Sequence[Position]) -> Search[tuple[int, bool] | None]:
        return self._adviser.last_winnable(positions)

    def advise(self, position: Position) -> Search[Advice]:
        from game.klondike.hints.following import caution_against
        from game.table.klondike.advice import Told

        may_peek = not self._context.settings["never_peek"]
        hint = yield from self._hint_finder.hint(position, may_peek or self._is_limited)
        hopeless = hint.verdict is Verdict.UNWINNABLE
        caveat = self._caveat(position, hint, may_peek or self._is_limited)
        if not hint.moves:
            return Advice((), phrases.sentences(caveat, tr("No useful move is left.")), hopeless=hopeless)
        is_coachs_choice = hint.by_coach and any(position.hidden) and not (hopeless or hint.overruled)
        caution = (yield from caution_against(position, hint.moves)) if is_coachs_choice else None
        return Told(position, hint.moves, may_peek, caveat, caution, hopeless).advice()

    def outlook(self, position: Position) -> Search[Outlook]:
        if not self._shows_chance:
            return (yield from super().outlook(position))
        from game.klondike.coach import view_of, win_chance

        chance = yield from win_chance(view_of(position))
        return Outlook(self.no_outlook(position)._replace(value=phrases.percent(chance)))

    def no_outlook(self, position: Position) -> Figure:
        return Figure("outlook", tr("Chance"), "…") if self._shows_chance else super().no_outlook(position)

    @property
    def _shows_chance(self) -> bool:
        return self._context.settings["live_chance"] and not self._is_limited

    def _caveat(self, position: Position, hint: "PlanHint", peek: bool) -> str:
        if hint.verdict is Verdict.UNWINNABLE:
            return self.why_lost(position)
        if peek and hint.verdict is Verdict.UNKNOWN:
            return tr("No win is known from here.")
        if hint.overruled:
            return tr("The natural move loses here, and you could not have known.")
        if self._is_limited and (self._context.settings["never_peek"] or not self._has_told_of_limit):
            self._has_told_of_limit = True
            return tr("The coach needs unlimited passes, so this hint is the solver's, which sees every card.")
        return ""
