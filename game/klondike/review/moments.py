"""Judges one move by what could be seen: against the coach's plan, on the same redeals of the face-down cards."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from game.analysis import Because
from game.cards import Card
from game.klondike import ideas, reasons
from game.klondike.advice import Adviser
from game.klondike.coach import can_coach, rank_plans, view_of
from game.klondike.coach.redeals import Comparison, Redeals
from game.klondike.coach.weights import load_weights
from game.klondike.hints.plans import checked_plan
from game.klondike.replay import replay
from game.klondike.rules import Position, play
from game.klondike.steps import steps_of
from game.klondike.unknown import face_down, unknown_cards
from game.search import Search, Verdict


class MomentKind(StrEnum):
    MISTAKE = "mistake"
    INACCURACY = "inaccuracy"
    BAD_LUCK = "bad-luck"
    UNCLEAR = "unclear"
    MISSED_WAY = "missed-way"


FATAL_BATCHES, OTHER_BATCHES = 5, 3
"""The most batches of redeals: for the move that lost the game, and for any other."""


class Moment(NamedTuple):
    index: int  # type: ignore[assignment]  # Hides tuple.index, which nothing needs.
    """The position before the player's move. For a missed way, the last position."""
    kind: MomentKind
    fatal: bool = False
    """The deal could be won here, and not after what the player did."""
    cost: float = 0
    """The chance of winning that it cost. It ranks the moments and is not shown: the chart has the only figures."""
    better: tuple[str, ...] = ()
    """The whole better plan."""
    idea: str | None = None
    because: Because | None = None
    """A mistake or an inaccuracy always has one."""
    frees: Card | None = None
    """The card whose move ends the better plan, if that uncovers one."""
    repeats: tuple[int, ...] = ()
    """The indexes of other moves that were wrong in the same way."""
    is_in_sight: bool = True
    """Whether the better plan needs only cards that had been drawn."""
    unlucky_card: Card | None = None
    """For bad luck that was not fatal: the card that the move uncovered."""

    @property
    def is_error(self) -> bool:
        return self.kind in (MomentKind.MISTAKE, MomentKind.INACCURACY)

    def advising(self, position: Position, plan: Sequence[str], rival: str = "") -> "Moment":
        summary = ideas.summary_of(position, plan, rival, knows_stock=False)
        last = summary.steps[-1]
        return self._replace(
            better=tuple(plan),
            # The lessons assume that the stock comes round again.
            idea=ideas.idea_of(summary) if can_coach(position) else None,
            frees=last.card if last.depth else None,
            is_in_sight=not ideas.needs_unseen_card(summary),
        )


def kind_of(comparison: Comparison) -> MomentKind | None:
    if comparison.is_much_worse:
        return MomentKind.MISTAKE
    return MomentKind.INACCURACY if comparison.is_worse else None


def judge_fatal(position: Position, move: str, index: int, adviser: Adviser) -> Search[Moment]:
    """Of the move that is proved to have lost the game."""
    because = yield from reasons.why_lost(position, move)
    moment = Moment(index, MomentKind.UNCLEAR, fatal=True, because=because)
    plan = yield from checked_plan(position, adviser)
    if plan.verdict is not Verdict.WINNABLE:
        return moment
    advised = moment.advising(position, plan.moves, move)
    if not can_coach(position) or not any(position.hidden):
        # With no redeals to go by, the move is to blame only if nothing was left to guess.
        is_certain = can_coach(position) or len(unknown_cards(position)) <= 1
        return advised._replace(kind=MomentKind.MISTAKE, cost=1) if because and is_certain else advised

    redeals = Redeals(view_of(position), (yield from load_weights(position.draw)))
    comparison = yield from _compare(redeals, position, plan.moves, move, FATAL_BATCHES)
    if (kind := kind_of(comparison)) and because:
        return advised._replace(kind=kind, cost=comparison.cost)
    is_sound = comparison.is_sound
    # The coach's favourite is not advised if it loses too, but a move that is worse than it is no bad luck.
    for favourite in (yield from rank_plans(view_of(position), most=1)):
        if is_sound and favourite.moves[0] != move:
            is_sound = (yield from redeals.settle(favourite.moves, [move], FATAL_BATCHES)).is_sound
    return moment._replace(kind=MomentKind.BAD_LUCK) if is_sound else advised._replace(cost=max(0, comparison.cost))


def judge(position: Position, move: str, index: int, adviser: Adviser) -> Search[Moment | None]:
    """Of a move that did not lose the game. If it is worse for no reason that can be named, `because` is None."""
    plan = yield from checked_plan(position, adviser)
    if plan.verdict is not Verdict.WINNABLE or plan.moves[0] == move or not any(position.hidden):
        return None
    redeals = Redeals(view_of(position), (yield from load_weights(position.draw)))
    comparison = yield from _compare(redeals, position, plan.moves, move, OTHER_BATCHES)
    if not (kind := kind_of(comparison)):
        return None
    because = yield from reasons.why_risky(position, move, plan.moves)
    moment = Moment(index, kind, cost=comparison.cost, because=because).advising(position, plan.moves, move)
    # To uncover a card is a good move on the face of it. If only unseen cards speak against it, it is just a risk.
    uncovers = play(position, move).hidden != position.hidden
    is_all_unseen = because and not because.was_seen and not moment.is_in_sight
    return moment._replace(kind=MomentKind.INACCURACY) if uncovers and is_all_unseen else moment


def merged(moments: Sequence[Moment]) -> list[Moment]:
    """Several errors can be one wrong idea, and then the worst of them stands for it.

    That goes for errors that hurt the same card, and for all those made by not looking through the stock first.
    """
    kept = [moment for moment in moments if not moment.is_error]
    by_cause: dict[str, list[Moment]] = {}
    for moment in moments:
        if moment.is_error and moment.because:
            cause = moment.because.card if moment.is_in_sight else "the stock was unseen"
            by_cause.setdefault(cause, []).append(moment)
    for alike in by_cause.values():
        worst = max(alike, key=lambda one: (one.fatal, one.kind is MomentKind.MISTAKE, one.cost))
        kept.append(worst._replace(repeats=tuple(sorted(one.index for one in alike if one is not worst))))
    return sorted(kept, key=lambda moment: moment.index)


def _compare(
    redeals: Redeals, position: Position, better: tuple[str, ...], move: str, batches: int
) -> Search[Comparison]:
    """The coach may miss its own plan after the move. If the plan is still open, the move gets the benefit of it."""
    comparison = yield from redeals.settle(better, [move], batches)
    after = play(position, move)
    if comparison.is_worse and after.hidden == position.hidden:
        rest = replay(after, steps_of(position, better), face_down(position))
        if not rest.stuck:
            with_plan = yield from redeals.settle(better, (move, *rest.moves), batches)
            return min(comparison, with_plan, key=lambda one: one.cost)
    return comparison
