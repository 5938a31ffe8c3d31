"""A simulated Klondike player who knows some of the course's lessons, used to measure what each is worth.

A lesson either lets it plan with one more kind of move (`_allowed`), or changes which plan it prefers (`_effort`). It
has no learnt weights, and uses no solver while a card is face down. When it finds no plan, it makes the move that
tools/simple_player.py would make.
"""

from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import NamedTuple

from game.cards import random_stream
from game.klondike import ideas
from game.klondike.coach.search import Pathfinder
from game.klondike.coach.steps import SearchContext, identity, open_steps, take, within_reach
from game.klondike.coach.view import view_of
from game.klondike.rules import Position
from game.klondike.solver.bits import BIT, KINGS, each, foundations, uncovered_classes
from game.klondike.solver.model import Model, SolverStep, State, placeable
from game.klondike.solver.notation import to_moves
from game.search import finish
from tools.simple_player import steps_taken

STATES, MAX_STATES = 60, 1000
"""The search stops growing at STATES states once it has found a plan, and at MAX_STATES while it has found none."""
DETOUR = 2
"""The search does not extend a plan to more than this many moves beyond the length of the first plan found."""
ENOUGH_IN_REACH = 3


class Plan(NamedTuple):
    state: State
    steps: tuple[SolverStep, ...] = ()
    moves: int = 0
    """The number of steps, not counting those that send a safe card to a foundation."""
    sent_up: int = 0
    """How many of the counted moves send a card to a foundation."""


def play_out(position: Position, known: Collection[str], seed: int) -> tuple[bool, list[str]]:
    """Plays one game. Returns whether it is won, and the moves made until the last face-down card was turned up."""
    model, made = Model(position), list[str]()
    state, pupil = model.start, Pupil(position, known)
    while any(position.hidden):
        # The seed depends on the position, so players who know different lessons make the same random choice in the
        # same position. That keeps luck out of the comparison between them.
        chance = random_stream(seed + sum(state))
        steps = pupil.plan(position, state) or (next(steps_taken(model, chance, state), 0),)
        if not any(steps):
            return False, made
        moves, position = finish(to_moves(position, steps))
        made += moves
        for step in steps:
            after = model.after(state, step)
            assert after
            state = after
    finder = Pathfinder(view_of(position))
    return finish(finder.can_finish(finder.start)), made


class Pupil:
    def __init__(self, start: Position, known: Collection[str]) -> None:
        self._known = frozenset(known)
        context = Pathfinder(view_of(start)).context
        # In draw 1 the stock's order only serves to save draws, and this player does not count them.
        self._context: SearchContext = context._replace(order=()) if start.draw == 1 else context

    def plan(self, position: Position, start: State) -> Sequence[SolverStep]:
        """The steps of the best plan that it finds to turn up a card. They are empty if it finds none."""
        if ideas.PURPOSE not in self._known:
            return ()
        self._look(position, start)
        plans = self._plans()
        return min(plans, key=self._effort).steps if plans else ()

    def _look(self, position: Position, start: State) -> None:
        runs = [[BIT[card] for card in position.face_up(pile)] for pile in range(len(position.piles))]
        self._start = start
        self._depths = {run[0]: hidden for run, hidden in zip(runs, position.hidden, strict=True) if hidden}
        self._has_space = not all(runs)
        self._covering = sum(self._depths)
        self._lying_on = {host: card for run in runs for host, card in pairwise(run)}
        self._out_of_reach = start[2] & ~within_reach(start[2], start[4], self._context)

    def _plans(self) -> list[Plan]:
        context, covering = self._context, self._covering
        queue, met, plans = [Plan(self._start)], {identity(self._start, context)}, list[Plan]()
        for state, steps, moves, sent_up in queue:
            if plans and moves >= max(plans[0].moves, 1) + DETOUR:
                continue
            rising, placing, is_safe = open_steps(state, covering, context)
            if not is_safe:
                rising, placing = self._allowed(state, rising, placing)
            if len(queue) >= (STATES if plans else MAX_STATES):
                rising, placing = rising & covering, placing & covering
            for step in each(rising) + [-card for card in each(placing)]:
                after, _, counts = take(state, step, context)
                plan = Plan(after, (*steps, step), moves + counts, sent_up + (counts if step > 0 else 0))
                if abs(step) & covering:
                    plans.append(plan)
                elif (key := identity(after, context)) not in met:
                    met.add(key)
                    queue.append(plan)
        return plans

    def _allowed(self, state: State, rising: int, placing: int) -> tuple[int, int]:
        """Keeps only the cards that its lessons have taught it to move.

        `rising` holds the cards that could go to a foundation, and `placing` those that could go on the tableau.
        """
        face_up, locked, stock, wanted, _ = state
        known, is_first_from_stock = self._known, stock == self._start[2]
        barred = 0
        if (ideas.LOOK_FIRST if is_first_from_stock else ideas.LADDER) not in known:
            barred |= stock
        if ideas.REGROUP not in known:
            barred |= self._out_of_reach
        if ideas.RIGHT_KING not in known:
            # Without this lesson it never moves a pile's bottom card to another pile just to make a space, and it plans
            # to place a king only if a pile is empty already.
            placing &= ~(face_up & locked & ~self._covering | (0 if self._has_space else KINGS))
        if ideas.TAKE_BACK not in known:
            barred |= foundations(wanted).played
        if ideas.SEND_IT_UP not in known:
            rising &= self._covering | (stock if is_first_from_stock else 0)
        if ideas.SPLIT_A_RUN not in known:
            rising = sum(card for card in each(rising) if not self._lying_on.get(card, 0) & face_up)
        return rising & ~barred, placing & ~barred

    def _effort(self, plan: Plan) -> tuple[float, int]:
        """The sort key of a plan, lowest first: its number of moves, adjusted by the lessons that the player knows.

        If it knows the lesson of the deepest pile, a tie goes to the pile with more face-down cards.
        """
        effort: float = plan.moves
        depth = self._depths[abs(plan.steps[-1])] if ideas.DEEPEST_PILE in self._known else 0
        if ideas.SEND_IT_UP in self._known:
            effort -= plan.sent_up / 2
        if ideas.REGROUP in self._known and self._context.draw > 1:
            effort += (self._start[2] ^ plan.state[2]).bit_count() / 2 - self._left_in_reach(plan.state)
        return effort - depth / 2, -depth

    def _left_in_reach(self, state: State) -> int:
        """Scores how many playable stock cards a plan leaves within reach of drawing.

        They are counted twice, up to ENOUGH_IN_REACH each time: from the waste as it lies, and from a fresh pass.
        """
        face_up, locked, stock, wanted, waste = state
        playable = wanted | placeable(face_up, locked, uncovered_classes(face_up, face_up & ~locked))
        reaches = (within_reach(stock, drawn, self._context) for drawn in (waste, 0))
        return sum(min((reach & playable).bit_count(), ENOUGH_IN_REACH) for reach in reaches)
