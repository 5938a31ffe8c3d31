"""How plans are compared. All in whole numbers, so that every machine makes the same choice.

The trainer compiles this module. A *logit* counts in 128ths, and a *chance* in parts of CERTAIN.
"""

from typing import NamedTuple

CERTAIN = 1 << 16
LOGIT_UNIT = 128
MAX_LOGIT = 8 * LOGIT_UNIT
MAX_STATES = 5000
"""A search that has found no plan gives up here."""


class Policy(NamedTuple):
    states: int
    """How many states a search meets before it settles for the plans that it has."""
    step_cost: int
    """Off the logit for each step that commits to something: among many long plans, one is always overrated."""
    draw_cost: int
    """Off the chance for each draw, in parts of CERTAIN of itself. It spares the player's patience."""
    rivals: int
    """How many of the best plans are judged again, by trying each card that might be uncovered."""
    margin: int
    """How far below the best a plan's merit may be, for it to be a rival."""
    reply_states: int
    """Like `states`, for the search after each such card."""


POLICIES = {
    1: Policy(states=300, step_cost=6, draw_cost=100, rivals=3, margin=1500, reply_states=20),
    3: Policy(states=400, step_cost=14, draw_cost=50, rivals=1, margin=3000, reply_states=30),
}
"""By cards drawn."""


def _logistic() -> tuple[int, ...]:
    odds, chances = CERTAIN * CERTAIN, []
    for _ in range(MAX_LOGIT + 1):
        chances.append(CERTAIN * odds // (odds + CERTAIN * CERTAIN))
        # This ratio is e to the power of one unit, to seven digits.
        odds = odds * (2 * LOGIT_UNIT + 1) // (2 * LOGIT_UNIT - 1)
    return (*(CERTAIN - chance for chance in chances[:0:-1]), *chances)


_LOGISTIC = _logistic()


def chance_of(logit: int) -> int:
    return _LOGISTIC[max(-MAX_LOGIT, min(logit, MAX_LOGIT)) + MAX_LOGIT]


def merit_of(logit: int, commitments: int, draws: int, policy: Policy) -> int:
    """What plans are ranked by: the chance, less the costs of getting there."""
    return less_draws(chance_of(logit - policy.step_cost * commitments), draws, policy)


def less_draws(chance: int, draws: int, policy: Policy) -> int:
    return chance * (CERTAIN - policy.draw_cost * draws) // CERTAIN
