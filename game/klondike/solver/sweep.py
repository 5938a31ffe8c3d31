"""The search itself: best first, with one queue for each level of progress.

Depth-first search can drown beneath one early mistake. Sweeping the levels, and expanding the best
state of each, keeps trying other openings while it presses on with the most advanced lines.
"""

from heapq import heappop, heappush
from typing import Any

from game.klondike.solver.bits import WIDTH
from game.klondike.solver.branches import branches
from game.klondike.solver.deadlock import is_deadlocked
from game.klondike.solver.stock import TURNOVER, Stock
from game.klondike.solver.table import Step, Table
from game.search import Search

_Node = tuple[int, int, int, int, int, int, tuple[Step, ...], Any]
"""A priority, a state's five fields, the steps that led to it and the node they came from."""

_STATES_PER_SLICE = 4
_FREED_PER_SLICE = 500


class Sweep:
    """A search in which only the first `in_order` stock cards keep their order.

    The rest are always within reach. That can only help, so a loss is a loss in the real game too.
    """

    def __init__(self, table: Table, in_order: int) -> None:
        face_up, locked, stock, wanted, cursor = table.start
        self.table = table
        self.row = Stock(table.stock.order[:in_order], table.stock.draw, table.stock.limited)
        self.states = 0
        waste = cursor % TURNOVER
        cursor += min(waste, in_order) - waste
        levels = (locked | self.row.cards).bit_count() + 1
        self._queues: list[list[_Node]] = [[] for _ in range(levels)]
        self._queues[-1].append((0, face_up, locked, stock, wanted, cursor, (), None))
        # A table for each level keeps the pause short when one of them has to grow.
        self._options_seen: list[dict[int, int]] = [{} for _ in range(levels)]

    def run(self) -> Search[list[Step] | None]:
        """Steps that unlock every card and empty the row, or None if there are none."""
        table, row, queues, options_seen = self.table, self.row, self._queues, self._options_seen
        beneath, in_row, reach = table.beneath, row.cards, row.reach
        tick = expanded = 0
        while any(queues):
            for queue in reversed(queues):
                while queue:
                    if queues[0]:
                        return _steps_to(queues[0][0])
                    expanded += 1
                    if expanded % _STATES_PER_SLICE == 0:
                        self.states = tick
                        yield
                    node = heappop(queue)
                    _, face_up, locked, stock, wanted, cursor, steps, parent = node
                    # A step to a foundation, or back from one, seldom closes a door.
                    risky = parent is None or (
                        (steps[-1] < 0 or row.limited) and (locked != parent[2] or stock != parent[3])
                    )
                    if risky and is_deadlocked(table, row, face_up, locked, stock, wanted, cursor):
                        continue
                    found = branches(beneath, row, face_up, locked, stock, wanted, cursor)
                    for face_up, locked, stock, wanted, cursor, steps in found:
                        level = (locked | stock & in_row).bit_count()
                        seen = options_seen[level]
                        key = locked | stock | wanted << WIDTH
                        options = reach(stock, cursor)[2]
                        known = seen.get(key, 0)
                        if options & ~known:
                            seen[key] = options | known if known else options
                            tick += 1
                            cost = face_up.bit_count() - stock.bit_count() - 6 * (cursor // TURNOVER)
                            heappush(
                                queues[level],
                                ((cost << 24) - tick, face_up, locked, stock, wanted, cursor, steps, node),
                            )
                    if len(found) != 1:
                        break
        return None

    def release(self) -> Search[None]:
        """Give the memory back a little at a time: all at once would drop frames."""
        for queue, seen in zip(reversed(self._queues), reversed(self._options_seen), strict=True):
            while len(queue) > _FREED_PER_SLICE:
                del queue[-_FREED_PER_SLICE:]
                yield
            queue.clear()
            was_large = len(seen) > _FREED_PER_SLICE
            seen.clear()
            if was_large:
                yield


def _steps_to(node: _Node) -> list[Step]:
    steps: list[Step] = []
    while node:
        steps[:0] = node[6]
        node = node[7]
    return steps
