"""The chance of winning that a player is shown. The live indicator and the review's chart both get it here."""

from collections.abc import Sequence

from game.klondike.advice import Adviser
from game.klondike.coach import can_coach, chance_of_plan, view_of, win_chance
from game.klondike.rules import Position
from game.klondike.steps import first_stretch
from game.klondike.stock import is_draw_free
from game.search import Search, Verdict

LEAST, MOST = 0.01, 0.99
"""An estimate stays between these. Only a proof makes a chance 0 or 1."""


def chance_of_winning(position: Position, adviser: Adviser, earlier: Sequence[Position] = ()) -> Search[float | None]:
    """None under a limit on passes, where the coach has no estimate, unless the game is proved lost."""
    if any(map(adviser.is_known_lost, earlier)):
        return 0.0
    return (yield from chance_given(position, (yield from adviser.verdict(position)), adviser))


def chance_given(position: Position, verdict: Verdict, adviser: Adviser) -> Search[float | None]:
    """The same, for a caller that knows the solver's verdict already."""
    if verdict is Verdict.UNWINNABLE:
        return 0.0
    if not can_coach(position):
        return None
    # The last face-down card is no secret, since it is the only one that is missing.
    if sum(position.hidden) <= 1 and verdict is Verdict.WINNABLE:
        return 1.0
    if not any(position.hidden):
        return None
    position = without_free_draws(position)
    estimate = yield from win_chance(view_of(position))
    is_beyond_coach = not estimate and verdict is Verdict.WINNABLE
    if is_beyond_coach and (line := (yield from adviser.solve(position)).moves):
        # The way on is too long for the coach's search to find, so the coach values the solver's way.
        estimate = yield from chance_of_plan(position, first_stretch(position, line))
    return min(max(estimate, LEAST), MOST)


def without_free_draws(position: Position) -> Position:
    """The position with the waste put back, if drawing it cost nothing. Such draws must not move the chance."""
    if not is_draw_free(position):
        return position
    return position._replace(stock=position.waste + position.stock, waste=(), turnovers=0)
