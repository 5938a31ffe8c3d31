"""The slow look at a move that a hint passed over, for a player who asks why."""

from game.klondike import reasons
from game.klondike.advice import Adviser
from game.klondike.coach import can_coach, view_of
from game.klondike.coach.redeals import Redeals
from game.klondike.coach.weights import load_weights
from game.klondike.hints import Hint, PassedOver
from game.klondike.hints.plans import FAVOURITE_STATES
from game.klondike.rules import play
from game.search import Search, Verdict

_MOST_BATCHES = 2


def warning(hint: Hint, adviser: Adviser) -> Search[PassedOver | None]:
    """The move, with its reason, if it is proved to lose or is clearly worse on redeals.

    It peeks only if the hint did.
    """
    position, passed = hint.position, hint.passed_over
    if not passed or hint.verdict is Verdict.UNWINNABLE:
        return None
    if hint.verdict is Verdict.WINNABLE:
        verdict = yield from adviser.verdict(play(position, passed.move), FAVOURITE_STATES)
        if verdict is Verdict.UNWINNABLE:
            because = yield from reasons.why_lost(position, passed.move)
            return PassedOver(passed.move, because or passed.because, loses=True)
    if not can_coach(position) or not hint.frees:
        return None
    redeals = Redeals(view_of(position), (yield from load_weights(position.draw)))
    if not (yield from redeals.settle(hint.plan, [passed.move], _MOST_BATCHES)).is_worse:
        return None
    because = yield from reasons.why_risky(position, passed.move, hint.plan)
    return PassedOver(passed.move, because) if because else None
