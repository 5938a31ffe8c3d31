"""Every shortest way to uncover a card, and how likely a fallible solver is to find one."""

from collections.abc import Hashable, Iterator

from game.klondike.coach.steps import hosts_for, leading_to
from game.klondike.puzzles.shortest import SPACE, UP, Arrangement, BitMove, MoveGraph
from game.klondike.rules import Position
from game.klondike.solver.bits import ALL, KINGS, with_twins

# How much the fallible solver likes each kind of move. The numbers are a model's guess at how a person plays, and were
# not fitted to any data.
_FROM_STOCK, _OFF_A_PILE, _SPLIT, _TAKE_BACK = 1.0, 1.5, 0.25, 0.08
_LOOKS_USEFUL, _OPENS_THE_WAY = 3.0, 4.0
_OTHER_THOUGHTS = 1.0
"""The weight of giving up instead of moving. It makes even a position's only move less than certain to be found."""


class ShortestLines:
    """A breadth-first search that keeps every line of the shortest length."""

    def __init__(self, position: Position, most: int, max_arrangements: int, barred: int = 0) -> None:
        """The `barred` cards may not move."""
        self.graph = graph = MoveGraph(position)
        graph.covering &= ~barred
        self._movable = ALL & ~barred
        self.length = 0
        """The number of moves in a shortest line, or 0 if none was found within the limits."""
        self._onward: dict[Hashable, list[tuple[BitMove, Arrangement, Hashable]]] = {}
        self._depths = {graph.key(graph.start): 0}
        self._chances: dict[Hashable, float] = {}
        layer = [graph.start]
        for depth in range(1, most + 1):
            if any(map(graph.turning_moves, layer)):
                self.length = depth
                return
            if depth == most or len(self._depths) > max_arrangements:
                return
            layer = [after for arrangement in layer for after in self._expand(arrangement, depth)]

    def _expand(self, arrangement: Arrangement, depth: int) -> Iterator[Arrangement]:
        graph = self.graph
        onward = self._onward[graph.key(arrangement)] = []
        for move in graph.moves(arrangement, self._movable):
            after = graph.after(arrangement, move)
            onward.append((move, after, key := graph.key(after)))
            if key not in self._depths:
                self._depths[key] = depth
                yield after

    def chance(self) -> float:
        """The chance that the fallible solver, which never takes a move back, plays a shortest line."""
        return self._chance(self.graph.start, self.graph.key(self.graph.start), 0)

    def lines(self) -> Iterator[tuple[BitMove, ...]]:
        return self._lines(self.graph.start, self.graph.key(self.graph.start), 0)

    def _lines(self, arrangement: Arrangement, key: Hashable, depth: int) -> Iterator[tuple[BitMove, ...]]:
        yield from ((move,) for move in self.graph.turning_moves(arrangement))
        for move, after, next_key in self._onward.get(key, ()):
            if self._chance(after, next_key, depth + 1):
                yield from ((move, *rest) for rest in self._lines(after, next_key, depth + 1))

    def _chance(self, arrangement: Arrangement, key: Hashable, depth: int) -> float:
        if self._depths[key] < depth:
            return 0.0
        if depth == self.length - 1:
            return float(bool(self.graph.turning_moves(arrangement)))
        if key not in self._chances:
            onward = self._onward[key]
            chances = [self._chance(after, next_key, depth + 1) for _, after, next_key in onward]
            appeals = [self._appeal(arrangement, move, after) for move, after, _ in onward] if any(chances) else []
            self._chances[key] = sum(map(float.__mul__, appeals, chances)) / (sum(appeals) + _OTHER_THOUGHTS)
        return self._chances[key]

    def _appeal(self, arrangement: Arrangement, move: BitMove, after: Arrangement) -> float:
        """How much the fallible solver likes a move. Ordinary moves count for more than splits and take-backs.

        A move counts for more if it seems to help a card that covers a face-down one, and most if it lets that card
        move.
        """
        bare, lowest, on_first, on_second, stock, _, _ = arrangement
        (card, host), covering = move, self.graph.covering
        if card & lowest and host == SPACE:
            return 0.0
        if card & stock:
            appeal = _FROM_STOCK
        elif card & (on_first | on_second):
            appeal = _OFF_A_PILE if host == UP else _SPLIT
        else:
            appeal = _OFF_A_PILE if card & lowest else _TAKE_BACK
        if self.graph.turning_moves(after):
            return appeal * _OPENS_THE_WAY
        to_go_up = leading_to(covering, stock | lowest | on_first | on_second)
        to_place = hosts_for(covering, stock, with_twins(bare) >> 1) | (lowest if covering & KINGS else 0)
        uncovered = after[0] & ~bare & ~card
        is_useful = card & (to_go_up if host == UP else to_place) or uncovered & to_go_up
        return appeal * (_LOOKS_USEFUL if is_useful else 1)
