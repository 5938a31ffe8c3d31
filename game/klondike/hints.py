"""Hints that come as a plan with a reason: the coach's choice, checked by the exact solver."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from game.cards import Card
from game.klondike.advice import Adviser
from game.klondike.coach import Plan, rank_plans, serves, view_of
from game.klondike.progress import find_progress
from game.klondike.rules import DRAW, PILES, Position, is_won, moves_of, pile_of, play
from game.klondike.solver.ladder import decide
from game.klondike.solver.table import Table
from game.search import Search, Verdict

FAVOURITE_STATES = 12_000
OTHER_STATES = 2000
"""What the exact solver may spend on checking the coach's best plan, and each of its others.

The adviser's budget must be no smaller: it has to find these wins again if the coach's next plans all lose.
"""


class Reason(NamedTuple):
    """Facts about a plan. None of them tells anything of a face-down card."""

    card: Card | None
    """The first card moved; None if the plan only draws."""
    drawn: bool
    """Whether draws come first."""
    host: Card | None
    to_foundation: bool
    """Where `card` goes: on `host`, to its foundation or, if neither, to an empty pile."""
    card_moves: int
    freed: Card | None
    """The card whose move turns a card or, if none does, empties a pile. It may be `card` itself."""
    pile: int | None
    """Where a card turns."""
    longest: bool
    """That pile had more face-down cards than any other."""
    last_hidden: bool
    """The card that turns was the last face down on the whole table."""
    empties_pile: bool
    cards_up: int
    """How many more cards the foundations hold at the end."""
    wins: bool
    last_in_pile: bool = False
    """The card that turns was the last face down in its pile."""
    was_stuck: bool = False
    """`freed` could not have made its move at the start, so it is the moves before that free it."""


class PlanHint(NamedTuple):
    moves: tuple[str, ...]
    reason: Reason | None
    verdict: Verdict
    """On the position. UNKNOWN when not peeking."""
    overruled: bool = False
    """The coach's favourite is proved to lose, so this is another plan."""
    by_coach: bool = False
    chance: float | None = None


def reason_for(position: Position, moves: Sequence[str]) -> Reason:
    first = next((move for move in moves if move != DRAW), "")
    card, _, place = first.partition(">")
    # Draws leave the tableau as it is, so the first card's host is already in place.
    hosts = position.piles[int(place) - 1][-1:] if place.isdigit() else ()

    turning = emptying = ""
    pile = None
    end = position
    for move in moves:
        before, end = end, play(end, move)
        if not turning and end.hidden != before.hidden:
            turning, pile = move, pile_of(before, _card_of(move))
        if end.piles.count(()) > before.piles.count(()):
            emptying = emptying or move

    freeing = turning or emptying
    hidden = position.hidden
    return Reason(
        card=card or None,
        drawn=bool(moves) and moves[0] == DRAW,
        host=hosts[0] if hosts else None,
        to_foundation=place == "F",
        card_moves=sum(move != DRAW for move in moves),
        freed=_card_of(freeing) or None,
        pile=pile,
        longest=pile is not None and all(hidden[pile] > hidden[other] for other in range(PILES) if other != pile),
        last_hidden=pile is not None and sum(hidden) == 1,
        empties_pile=bool(emptying),
        cards_up=max(sum(end.foundations) - sum(position.foundations), 0),
        wins=is_won(end),
        last_in_pile=pile is not None and hidden[pile] == 1,
        was_stuck=bool(freeing) and not _could_make(position, freeing),
    )


def first_stretch(position: Position, line: Sequence[str]) -> tuple[str, ...]:
    """The start of a line: until a card turns or, with none face down, until one goes to a foundation."""
    for count, move in enumerate(line, 1):
        hidden, position = position.hidden, play(position, move)
        if position.hidden != hidden or (not any(hidden) and move.endswith(">F")):
            return tuple(line[:count])
    return tuple(line)


class Hinter:
    """Keeps to a plan once it has given it, so that hints cannot cycle. Any search may be closed midway."""

    def __init__(self, adviser: Adviser) -> None:
        self._adviser = adviser
        self._ahead: dict[tuple[object, ...], PlanHint] = {}
        """For each position along the latest line, the rest of it."""

    def hint(self, position: Position, peek: bool = True) -> Search[PlanHint]:
        line = self._ahead.get(_key(position, peek))
        if line is None or not line.moves:
            # Whatever follows a lost position is lost, which spares the next hints a search.
            lost = line is not None and line.verdict is Verdict.UNWINNABLE
            line = yield from (self._checked_line(position, lost) if peek else _unchecked_line(position))
            yield from self._remember(position, peek, line)
        moves = first_stretch(position, line.moves)
        yield
        return line._replace(moves=moves, reason=reason_for(position, moves) if moves else None)

    def _checked_line(self, position: Position, lost: bool) -> Search[PlanHint]:
        known = self._adviser.known(position)
        if lost or (known and known.verdict is Verdict.UNWINNABLE):
            return (yield from _unchecked_line(position, Verdict.UNWINNABLE))

        overruled = False
        plans = (yield from rank_plans(view_of(position))) if serves(position) and any(position.hidden) else []
        for rank, plan in enumerate(plans):
            after = reduce(play, plan.moves, position)
            verdict = yield from self._verdict(after, OTHER_STATES if rank else FAVOURITE_STATES)
            if verdict is Verdict.WINNABLE:
                return _from_plan(plan, verdict)._replace(overruled=overruled)
            overruled |= not rank and verdict is Verdict.UNWINNABLE

        solution = yield from self._adviser.solve(position)
        if solution.verdict is Verdict.WINNABLE:
            moves = first_stretch(position, solution.moves)
            return PlanHint(moves, None, Verdict.WINNABLE, overruled)
        if plans:
            return _from_plan(plans[0], solution.verdict)
        return (yield from _way_to_progress(position, solution.verdict))

    def _verdict(self, position: Position, max_states: int) -> Search[Verdict]:
        known = self._adviser.known(position)
        if known and known.verdict is not Verdict.UNKNOWN:
            return known.verdict
        verdict, _ = yield from decide(Table(position), max_states)
        return verdict

    def _remember(self, position: Position, peek: bool, line: PlanHint) -> Search[None]:
        ahead = {_key(position, peek): line}
        for count, move in enumerate(line.moves, 1):
            position = play(position, move)
            ahead[_key(position, peek)] = line._replace(moves=line.moves[count:], overruled=False)
            yield
        self._ahead = ahead


def _unchecked_line(position: Position, verdict: Verdict = Verdict.UNKNOWN) -> Search[PlanHint]:
    if serves(position) and (plans := (yield from rank_plans(view_of(position), most=1))):
        return _from_plan(plans[0], verdict)
    return (yield from _way_to_progress(position, verdict))


def _way_to_progress(position: Position, verdict: Verdict) -> Search[PlanHint]:
    """This search stops at the first card turned, so it does not peek either."""
    progress = yield from find_progress(position)
    return PlanHint(progress.moves, None, verdict)


def _from_plan(plan: Plan, verdict: Verdict) -> PlanHint:
    return PlanHint(plan.moves, None, verdict, by_coach=True, chance=plan.chance)


def _key(position: Position, peek: bool) -> tuple[object, ...]:
    passes_left = None if position.passes is None else position.passes - position.turnovers
    return peek, position.piles, position.hidden, position.stock, position.waste, position.draw, passes_left


def _card_of(move: str) -> str:
    return move.partition(">")[0]


def _could_make(position: Position, move: str) -> bool:
    """Whether the card could already go that way: up, or to some pile."""
    return any(other.endswith(">F") == move.endswith(">F") for other in moves_of(position, _card_of(move)))
