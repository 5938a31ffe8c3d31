"""A second search, for a win in few moves.

Every win sends the same cards up, so lines differ only in their *extra* moves: draws, moves to the
tableau, and sending up again what came back. Like the main search, this search expands the best state of
each level in turn, so the longer it runs, the wider it looks.
"""

from heapq import heappop, heappush
from typing import Any

from game.cards import RANK, SUIT
from game.klondike.solver.bits import CARD, WIDTH
from game.klondike.solver.branches import branches
from game.klondike.solver.deadlock import is_deadlocked
from game.klondike.solver.level_search import release, steps_to
from game.klondike.solver.model import Model, SolverStep, State
from game.klondike.solver.stock import TURNOVER
from game.search import Search

_Node = tuple[int, int, State, tuple[SolverStep, ...], Any]
"""A priority, the extra moves so far, a state, the steps that led to it and the node they came from."""

_STATES_PER_SLICE = 4


class Shortener:
    def __init__(self, model: Model, extra_to_beat: int, max_states: int) -> None:
        self._model = model
        self._extra_to_beat = extra_to_beat
        self._states_left = max_states
        self._blockers = _blockers(model)
        _, locked, stock, _, _ = model.start
        levels = (locked | stock).bit_count() + 1
        self._level = levels - 1
        self._queues: list[list[_Node]] = [[] for _ in range(levels)]
        self._queues[-1].append((0, 0, model.start, (), None))
        self._fewest_extra: list[dict[int, int]] = [{} for _ in range(levels)]

    def next_win(self) -> Search[list[SolverStep] | None]:
        """Steps that unlock every card and empty the stock in fewer moves than any before; None at the end."""
        queues = self._queues
        while self._states_left > 0:
            yield
            for _ in range(_STATES_PER_SLICE):
                if not any(queues):
                    self._states_left = 0
                    break
                while not queues[self._level]:
                    self._level = (self._level - 1) % len(queues)
                node = heappop(queues[self._level])
                if self._is_hopeless(node):
                    continue
                if self._level == 0:
                    self._extra_to_beat = node[1]
                    return steps_to(node)
                # A dead end or a forced move does not use up the level's turn.
                if self._expand(node) > 1:
                    self._level -= 1
        yield from release(queues, self._fewest_extra)
        return None

    def _expand(self, node: _Node) -> int:
        """Queue the states that follow a node and could still beat the best line, and count its branches."""
        _, extra_before, before, _, _ = node
        _, was_locked, was_in_stock, _, earlier_cursor = before
        row = self._model.stock
        found = branches(self._model, row, before)
        for state, steps in found:
            face_up, locked, stock, wanted, cursor = state
            (step,), extra = steps, extra_before
            if stock != was_in_stock:
                extra += row.draws_to(abs(step), was_in_stock, earlier_cursor) + (step < 0)
            elif step < 0:
                extra += 1 if locked != was_locked else 2
            at_least = extra + self._unavoidable(state)
            waste = cursor % TURNOVER
            level = (locked | stock).bit_count()
            key = (locked | stock | wanted << WIDTH) * TURNOVER + waste
            if at_least >= self._extra_to_beat or self._fewest_extra[level].get(key, extra + 1) <= extra:
                continue
            self._fewest_extra[level][key] = extra
            self._states_left -= 1
            # A card in the waste is likely to cost one more move, and a card not yet up most of one.
            cost = 4 * (at_least + waste) + 3 * (face_up | locked | stock).bit_count()
            heappush(self._queues[level], ((cost << 32) + self._states_left, extra, state, steps, node))
        return len(found)

    def _unavoidable(self, state: State) -> int:
        """Extra moves that every win from here must make."""
        _, locked, stock, _, cursor = state
        draws = -((cursor % TURNOVER - stock.bit_count()) // self._model.stock.draw)
        return draws + (locked & self._blockers).bit_count()

    def _is_hopeless(self, node: _Node) -> bool:
        _, extra, state, _, parent = node
        if extra + self._unavoidable(state) >= self._extra_to_beat:
            return True
        if parent is None:
            return False
        face_up, locked, _, _, _ = state
        _, was_locked, was_in_stock, _, earlier_cursor = parent[2]
        placed = face_up & ~locked & (was_locked | was_in_stock)
        return bool(placed) and is_deadlocked(self._model, self._model.stock, state, placed, earlier_cursor)


def _blockers(model: Model) -> int:
    """The locked cards that lie above a lower one of their suit, and so must move before they can go up."""
    found = 0
    for card in model.beneath:
        below = card
        while below := model.beneath[below]:
            if SUIT[CARD[below]] == SUIT[CARD[card]] and RANK[CARD[below]] < RANK[CARD[card]]:
                found |= card
    return found
