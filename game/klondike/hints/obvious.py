"""Whether an obvious move may be hinted in place of a plan's next move, and if not, why not."""

from functools import reduce
from itertools import islice
from typing import NamedTuple

from game.analysis import Because
from game.klondike import reasons
from game.klondike.advice import Adviser
from game.klondike.autoplay import is_safe
from game.klondike.coach import can_coach, chance_of_plan, view_of, win_chance
from game.klondike.hints.plans import OTHER_STATES, Plan
from game.klondike.replay import replay
from game.klondike.rules import DRAW, is_won, play
from game.klondike.steps import PlanStep, steps_of
from game.klondike.unknown import face_down, redeals
from game.search import Search, Verdict

KEPT_WITH_SOLVER = 0.97
KEPT_WITHOUT_SOLVER = 0.995
"""The share of the plan's chance that an obvious move must keep. Without the solver, all that it gives up is lost."""
KEPT_WHILE_LOOKING = 0.99
STOCK_GUESSES = 3
GUESS_STATES = {1: 30, 3: 60}
"""While some of the stock is unseen, a move is judged on a few guesses at it, with a quick search for each."""


class PassedOver(NamedTuple):
    """An obvious move that a hint does not give."""

    move: str
    because: Because | None = None
    """None if it hurts no card that can be named. It is then merely no help."""
    loses: bool = False
    """Whether the solver has proved that it loses the game."""


class Weighed(NamedTuple):
    is_good: bool
    rest: tuple[str, ...] = ()
    """What is left of the plan after a good move. Nothing, if a new plan is needed."""
    loses: bool = False


def weigh(step: PlanStep, plan: Plan, adviser: Adviser) -> Search[Weighed]:
    """The solver is asked only if the plan is one that it has checked."""
    position, after = step.before, play(step.before, step.move)
    replayed = replay(after, steps_of(position, plan.moves), face_down(position))
    rest = () if replayed.stuck or step.depth else replayed.moves
    is_checked = plan.verdict is Verdict.WINNABLE

    if is_safe(position, step.move):
        is_good = True
    elif plan.by_coach:
        is_good = yield from _keeps_chance(step, plan, rest)
    elif plan.moves == (DRAW,) and can_coach(position):
        is_good = yield from _is_good_whatever_comes(step)
    else:
        is_good = is_checked or not replayed.stuck
    if not is_good or not is_checked:
        return Weighed(is_good, rest)

    if (yield from _known_win_survives(step, adviser)) and not plan.by_coach:
        end = reduce(play, rest, after)
        return Weighed(True, rest if (known := adviser.known(end)) and known.verdict is Verdict.WINNABLE else ())
    if rest and (yield from adviser.verdict(replayed.end, OTHER_STATES)) is Verdict.WINNABLE:
        return Weighed(True, rest)
    verdict = yield from adviser.verdict(after, OTHER_STATES)
    return Weighed(verdict is Verdict.WINNABLE, loses=verdict is Verdict.UNWINNABLE)


def passed_over(step: PlanStep, plan: Plan, adviser: Adviser, loses: bool) -> PassedOver:
    """The reason is the best that takes no search. hints/warning.py looks for a better one."""
    position = step.before
    because = reasons.harm(position, step.move, plan.moves)
    if not because and plan.verdict is Verdict.WINNABLE and not plan.by_coach and (known := adviser.known(position)):
        because = reasons.harm_to_win(position, step.move, known.moves)
        because = because and because._replace(is_risk=not loses)
    return PassedOver(step.move, because or reasons.possible_harm(position, step.move), loses)


def _keeps_chance(step: PlanStep, plan: Plan, rest: tuple[str, ...]) -> Search[bool]:
    position = step.before
    kept = KEPT_WITHOUT_SOLVER if plan.verdict is Verdict.UNKNOWN else KEPT_WITH_SOLVER
    least = kept * (yield from chance_of_plan(position, plan.moves))
    if rest:
        return (yield from chance_of_plan(position, (step.move, *rest))) >= least
    because = reasons.harm(position, step.move, plan.moves)
    if because and because.kind == reasons.WENT_UP:
        # The next hint would only take the card back.
        return False
    return (yield from _chance_after(step)) >= least


def _is_good_whatever_comes(step: PlanStep) -> Search[bool]:
    """Whether the move is about as good as whatever the player could do after seeing the whole stock."""
    states = GUESS_STATES[step.before.draw]
    best = kept = 0.0
    for guess in islice(redeals(step.before, with_stock=True), STOCK_GUESSES):
        best += yield from win_chance(view_of(guess), states)
        kept += yield from _chance_after(step._replace(before=guess), states)
    return kept >= KEPT_WHILE_LOOKING * best


def _chance_after(step: PlanStep, states: int | None = None) -> Search[float]:
    if step.depth:
        return chance_of_plan(step.before, [step.move])
    return win_chance(view_of(play(step.before, step.move)), states)


def _known_win_survives(step: PlanStep, adviser: Adviser) -> Search[bool]:
    """A win that took a long search to find is not found again by a short one, but it can often be replayed."""
    known = adviser.known(step.before)
    if not known or not known.moves:
        return False
    after = play(step.before, step.move)
    replayed = replay(after, steps_of(step.before, known.moves))
    if not is_won(replayed.end):
        return False
    yield from adviser.remember_win(after, replayed.moves)
    return True
