"""Judges one move by what could be seen: against the coach's plan, on the same redeals of the hidden cards."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from game.cards import Card
from game.klondike import ideas
from game.klondike.advice import Adviser
from game.klondike.coach import rank_plans, view_of
from game.klondike.coach.redeals import Comparison, Redeals
from game.klondike.coach.weights import load_weights
from game.klondike.hints import HintFinder
from game.klondike.rules import Position
from game.search import Search, Verdict


class MomentKind(StrEnum):
    MISTAKE = "mistake"
    INACCURACY = "inaccuracy"
    BAD_LUCK = "bad-luck"
    UNCLEAR = "unclear"
    MISSED_WAY = "missed-way"


MOST_BATCHES = {True: 5, False: 3}
"""Of redeals: for the move that decided the game, and for any other."""


class Moment(NamedTuple):
    index: int  # type: ignore[assignment]  # Hides tuple.index, which nothing needs.
    """The position before the player's move. For a missed way, the last position."""
    kind: MomentKind
    fatal: bool = False
    """The deal could be won here, and not after what the player did."""
    before: float = 0
    after: float = 0
    """The chance with the better plan and with the move played; or before and after an unlucky card."""
    better: tuple[str, ...] = ()
    idea: str | None = None
    is_in_sight: bool = True
    """Whether the better plan needs only cards that had been drawn."""
    hidden_card: Card | None = None
    """For bad luck: the card that the move turned or, if `fatal`, one whose place made it lose. None if not found."""

    @property
    def cost(self) -> float:
        return self.before - self.after

    def advising(self, position: Position, plan: Sequence[str], rival: str = "") -> "Moment":
        summary = ideas.summary_of(position, plan, rival, knows_stock=False)
        return self._replace(
            better=tuple(plan), idea=ideas.idea_of(summary), is_in_sight=not ideas.needs_unseen_card(summary)
        )


def tier_of(comparison: Comparison) -> MomentKind | None:
    if comparison.is_much_worse:
        return MomentKind.MISTAKE
    return MomentKind.INACCURACY if comparison.is_worse else None


def judge(position: Position, move: str, index: int, fatal: bool, adviser: Adviser) -> Search[Moment | None]:
    """Of a position that can be won. A move that decided nothing, and is not seen to cost much, makes no moment."""
    view = view_of(position)
    if not view.face_down:
        if not fatal:
            return None
        hint = yield from HintFinder(adviser).hint(position)
        return Moment(index, MomentKind.MISTAKE, fatal, 1, 0).advising(position, hint.moves, move)

    redeals, comparisons = Redeals(view, (yield from load_weights(view.draw))), []
    for favourite in (yield from rank_plans(view, most=1)):
        if favourite.moves[0] != move:
            comparisons.append((yield from redeals.settle(favourite.moves, [move], MOST_BATCHES[fatal])))
    if not (fatal or any(map(tier_of, comparisons))):
        return None

    # Only a plan that is proved to keep the win is ever advised, and it need not be the favourite.
    hint = yield from HintFinder(adviser).hint(position)
    moment = Moment(index, MomentKind.UNCLEAR, fatal)
    if hint.verdict is Verdict.WINNABLE and hint.moves[0] != move:
        comparisons.append(last := (yield from redeals.settle(hint.moves, [move], MOST_BATCHES[fatal])))
        moment = moment._replace(before=last.better, after=last.played).advising(position, hint.moves, move)
        if kind := tier_of(last):
            return moment._replace(kind=kind)
    if not fatal:
        return None
    return Moment(index, MomentKind.BAD_LUCK, fatal) if all(one.is_sound for one in comparisons) else moment
