"""Hints: one move at a time, taken from a plan, unless an obvious move is nearly as good."""

from collections.abc import Hashable
from typing import NamedTuple

from game.cards import Card
from game.klondike import ideas
from game.klondike.advice import Adviser
from game.klondike.autoplay import is_safe
from game.klondike.hints.obvious import PassedOver, Weighed, passed_over, weigh
from game.klondike.hints.plans import Plan, checked_plan, plan_from_seen_cards
from game.klondike.replay import replay
from game.klondike.rules import DRAW, Position, play
from game.klondike.solver.model import Model
from game.klondike.steps import PlanStep, needed_steps, obvious_steps, steps_of
from game.klondike.stock import unseen
from game.klondike.unknown import unknown_cards
from game.search import Search, Verdict

__all__ = ["Hint", "HintFinder", "PassedOver"]

_MAX_REMEMBERED = 500


class Hint(NamedTuple):
    """A *step* is one card's move, with the draws that lead to it."""

    position: Position
    plan: tuple[str, ...]
    """The moves that are left, the next one first. There are none if no useful move is left."""
    verdict: Verdict
    """On the position. Without peeking it is UNKNOWN, until every card has been seen."""
    steps_made: int = 0
    passed_over: PassedOver | None = None

    @property
    def move(self) -> str | None:
        return self.plan[0] if self.plan else None

    @property
    def steps(self) -> list[PlanStep]:
        return steps_of(self.position, self.plan)

    @property
    def step(self) -> PlanStep | None:
        """The next one. None if the hint is only to draw, and see more of the stock."""
        return next(iter(self.steps), None)

    @property
    def step_number(self) -> int:
        return self.steps_made + 1

    @property
    def step_count(self) -> int:
        return self.steps_made + _count_steps(self.plan)

    @property
    def goal(self) -> Card | None:
        """The card that the plan's last step moves."""
        return self.steps[-1].card if self.step else None

    @property
    def frees(self) -> Card | None:
        """The same card, if its move uncovers a face-down one."""
        return self.goal if self.step and self.steps[-1].depth else None

    @property
    def serves_goal(self) -> bool:
        """Whether the last step needs the next one. If not, the next one is made in passing."""
        return self.step in needed_steps(self.position, self.plan)

    @property
    def idea(self) -> str | None:
        """The lesson that the plan shows. The lessons assume that the stock comes round again."""
        if not self.plan or self.position.passes is not None or not any(self.position.hidden):
            return None
        if not self.step:
            return ideas.LOOK_FIRST
        rival = self.passed_over.move if self.passed_over else ""
        return ideas.idea_of(ideas.summary_of(self.position, self.plan, rival))


class _Followed(NamedTuple):
    """A plan that the player is on."""

    plan: Plan
    """What is left of it."""
    start: Position
    """Where that is played from."""
    step_count: int


class HintFinder:
    """Gives the hints of one game. Any search may be closed midway.

    It keeps to a plan once it has given it, and an obvious move is never one that can be made twice. So hints
    cannot go round in a circle.
    """

    def __init__(self, adviser: Adviser) -> None:
        self._adviser = adviser
        self._followed: dict[Hashable, _Followed] = {}
        """For each position along the latest plan."""
        self._refused: dict[Hashable, Weighed] = {}
        """Obvious moves that were passed over, so that they are not weighed again after each draw."""

    def hint(self, position: Position, peek: bool = True) -> Search[Hint]:
        """With `peek` off, the hint depends only on cards that the player has seen."""
        peek = peek or not unknown_cards(position)
        plan, _, step_count = yield from self._plan_at(position, peek)
        steps_made = max(0, step_count - _count_steps(plan.moves))
        hint = Hint(position, plan.moves, plan.verdict, steps_made)
        for step in _rivals(hint):
            key = _key(position, peek), step.card, step.goes_up
            weighed = self._refused.get(key) or (yield from weigh(step, plan, self._adviser))
            if weighed.is_good:
                return self._obvious_hint(hint, step, plan._replace(moves=weighed.rest), peek)
            if len(self._refused) > _MAX_REMEMBERED:
                self._refused.clear()
            self._refused[key] = weighed
            if not hint.passed_over:
                hint = hint._replace(passed_over=passed_over(step, plan, self._adviser, weighed.loses))
        return hint

    def _plan_at(self, position: Position, peek: bool) -> Search[_Followed]:
        yield
        followed = self._followed.get(_key(position, peek))
        if followed:
            replayed = replay(position, steps_of(followed.start, followed.plan.moves))
            if replayed.moves and not replayed.stuck:
                return followed._replace(plan=followed.plan._replace(moves=replayed.moves), start=position)
        if peek:
            # Whatever follows a lost position is lost, which spares the next hints a search.
            is_lost = followed is not None and followed.plan.verdict is Verdict.UNWINNABLE
            plan = yield from checked_plan(position, self._adviser, is_lost)
        else:
            plan = yield from plan_from_seen_cards(position)
        followed = _Followed(plan, position, _count_steps(plan.moves))
        self._followed.clear()
        self._remember(followed, peek)
        return followed

    def _obvious_hint(self, hint: Hint, step: PlanStep, rest: Plan, peek: bool) -> Hint:
        """The plan goes on afterwards if it can. A step of its own that is only made sooner counts towards it."""
        position = hint.position
        if rest.moves and _count_steps(rest.moves) < _count_steps(hint.plan):
            hint = hint._replace(plan=(step.move, *rest.moves))
            self._remember(_Followed(rest._replace(moves=hint.plan), position, hint.step_count), peek)
            return hint._replace(passed_over=None)
        self._remember(_Followed(rest, play(position, step.move), hint.step_count), peek)
        return Hint(position, (step.move,), hint.verdict)

    def _remember(self, followed: _Followed, peek: bool) -> None:
        plan, position, step_count = followed
        for index in range(len(plan.moves) + 1):
            rest = plan._replace(moves=plan.moves[index:])
            self._followed[_key(position, peek)] = _Followed(rest, position, step_count)
            if rest.moves:
                position = play(position, rest.moves[0])


def _rivals(hint: Hint) -> list[PlanStep]:
    """The obvious moves that are more obvious than the plan's own next move."""
    position, own = hint.position, hint.step if hint.move != DRAW else None
    if not hint.plan or (own and (own.depth or is_safe(position, own.move))):
        return []
    steps = sorted(obvious_steps(position), key=lambda step: not is_safe(position, step.move))
    cards = [step.card for step in steps]
    return steps[: cards.index(own.card)] if own and own.card in cards else steps


def _count_steps(moves: tuple[str, ...]) -> int:
    return len(moves) - moves.count(DRAW)


def _key(position: Position, peek: bool) -> Hashable:
    """Equal for positions that differ only by draws that cost nothing, or by which twin a card lies on."""
    model = Model(position)
    face_up, locked, stock, wanted, cursor = model.start
    is_looking = not peek and bool(unseen(position))
    return peek, is_looking, face_up, locked, stock, wanted, model.stock.reach(stock, cursor)[2]
