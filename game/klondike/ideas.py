"""The ideas behind Klondike's plans. Hints, the review, the puzzles and the course all read this one table."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.cards import RANK, Card
from game.klondike.rules import DRAW, Position, fits_foundation, fits_pile, play
from game.klondike.steps import PlanStep, Source, needed_steps, steps_of
from game.klondike.stock import unseen, within_reach
from game.moves import Move

PURPOSE, LOOK_FIRST, DEEPEST_PILE, LADDER = "purpose", "look-first", "deepest-pile", "ladder"
RIGHT_KING, SEND_IT_UP, SPLIT_A_RUN, TAKE_BACK = "right-king", "send-it-up", "split-a-run", "take-back"
REGROUP = "regroup"
COURSE = (PURPOSE, LOOK_FIRST, LADDER, DEEPEST_PILE, REGROUP, SEND_IT_UP, RIGHT_KING, SPLIT_A_RUN, TAKE_BACK)
"""The lessons that win most games come first, unless they build on another. tools/bench/course.py measures that."""


class PlanSummary(NamedTuple):
    """A plan, perhaps against a move that rivals it."""

    position: Position
    steps: Sequence[PlanStep]
    """Those that the plan's last move cannot do without, and that move."""
    rival: str = ""
    unseen: frozenset[Card] = frozenset()

    @property
    def helpers(self) -> Sequence[PlanStep]:
        return self.steps[:-1]

    @property
    def rival_step(self) -> PlanStep | None:
        return steps_of(self.position, [self.rival])[0] if self.rival not in ("", DRAW) else None


def summary_of(position: Position, plan: Sequence[str], rival: str = "", knows_stock: bool = True) -> PlanSummary:
    return PlanSummary(position, needed_steps(position, plan), rival, frozenset() if knows_stock else unseen(position))


# What a plan uses.


def _takes_back(summary: PlanSummary) -> bool:
    return any(step.source is Source.FOUNDATION for step in summary.steps)


def _splits_a_run(summary: PlanSummary) -> bool:
    return any(step.lay_on and not step.goes_up for step in summary.helpers)


def _makes_room_for_a_king(summary: PlanSummary) -> bool:
    last_king = max((index for index, step in enumerate(summary.steps) if step.fills_space), default=0)
    return any(step.empties_pile for step in summary.steps[:last_king])


def _regroups(summary: PlanSummary) -> bool:
    drawn = {step.card for step in summary.steps if step.source is Source.STOCK}
    return summary.position.draw > 1 and bool(drawn) and not drawn <= within_reach(summary.position).keys()


def _is_one_stock_card(summary: PlanSummary) -> bool:
    return [step.source for step in summary.helpers] == [Source.STOCK]


def _sends_up(summary: PlanSummary) -> bool:
    return any(step.goes_up for step in summary.helpers) and not _is_one_stock_card(summary)


def _builds_a_ladder(summary: PlanSummary) -> bool:
    rungs = (step for step in summary.helpers if step.source is Source.STOCK and not step.goes_up)
    return any(rungs) and not _is_one_stock_card(summary)


def _digs_deepest(summary: PlanSummary) -> bool:
    depth = summary.steps[-1].depth
    return depth > 1 and sum(hidden >= depth for hidden in summary.position.hidden) == 1


def _uncovers_a_card(summary: PlanSummary) -> bool:
    return summary.steps[-1].depth > 0


# What a rival move overlooks.


def needs_unseen_card(summary: PlanSummary) -> bool:
    return any(step.card in summary.unseen for step in summary.steps)


def _spends_the_space(summary: PlanSummary) -> bool:
    rival, kings = summary.rival_step, {step.card for step in summary.steps if step.fills_space}
    return rival is not None and rival.fills_space and bool(kings - {rival.card})


def _loses_reach(summary: PlanSummary) -> bool:
    position = summary.position
    if position.draw == 1 or not summary.rival:
        return False
    lost = within_reach(position).keys() - within_reach(play(position, summary.rival)).keys()
    lost.discard(Move.parse(summary.rival).card)
    wanted = {step.card for step in summary.steps}
    return any(card in wanted or _has_a_place(position, card) for card in lost)


def _digs_less_deep(summary: PlanSummary) -> bool:
    rival = summary.rival_step
    return rival is not None and 0 < rival.depth < summary.steps[-1].depth


def _is_idle(summary: PlanSummary) -> bool:
    rival = summary.rival_step
    is_needed = rival is not None and any(step.card == rival.card for step in summary.steps)
    return rival is not None and not rival.depth and not is_needed and len(summary.steps) <= 2


def _has_a_place(position: Position, card: Card) -> bool:
    return fits_foundation(position, card) or any(fits_pile(card, pile) for pile in position.piles if RANK[card] > 1)


class Idea(NamedTuple):
    is_used: Callable[[PlanSummary], bool]
    is_overlooked: Callable[[PlanSummary], bool] = lambda summary: False


IDEAS = {
    TAKE_BACK: Idea(_takes_back),
    SPLIT_A_RUN: Idea(_splits_a_run),
    RIGHT_KING: Idea(_makes_room_for_a_king, _spends_the_space),
    REGROUP: Idea(_regroups, _loses_reach),
    SEND_IT_UP: Idea(_sends_up),
    LADDER: Idea(_builds_a_ladder),
    LOOK_FIRST: Idea(_is_one_stock_card),
    DEEPEST_PILE: Idea(_digs_deepest, _digs_less_deep),
    PURPOSE: Idea(_uncovers_a_card, _is_idle),
}
"""Where several fit a plan, the first is the one that is named."""


def ideas_in(summary: PlanSummary) -> list[str]:
    return [name for name, idea in IDEAS.items() if summary.steps and idea.is_used(summary)]


def idea_of(summary: PlanSummary) -> str | None:
    """The one that best says why the plan is good, or why it is better than its rival."""
    if not summary.steps:
        return None
    if needs_unseen_card(summary):
        return LOOK_FIRST
    overlooked = [name for name, idea in IDEAS.items() if idea.is_overlooked(summary)]
    # Uncovering a card does not set a plan apart from a rival that uncovers one too, and nor does the same pile.
    rival = summary.rival_step
    shared = (PURPOSE, DEEPEST_PILE) if rival and rival.depth else ()
    return next(iter(overlooked + [name for name in ideas_in(summary) if name not in shared]), None)
