"""Every shortest way to turn a card, and how likely a fallible solver is to find one."""

from collections.abc import Hashable, Iterator

from game.klondike.coach.steps import hosts_for, leading_to
from game.klondike.rules import Position
from game.klondike.shortest import SPACE, UP, Lie, Maze, Move
from game.klondike.solver.bits import ALL, KINGS, with_twins

# The fallible solver's leanings. They are a model's guess at a person, and are fitted to no one.
_FROM_STOCK, _OFF_A_PILE, _SPLIT, _TAKE_BACK = 1.0, 1.5, 0.25, 0.08
_LOOKS_USEFUL, _OPENS_THE_WAY = 3.0, 4.0
_OTHER_THOUGHTS = 1.0
"""It may also give up, so even a forced move has to be noticed."""


class Ways:
    """A breadth-first search that keeps every line of the shortest length."""

    def __init__(self, position: Position, most: int, max_lies: int, barred: int = 0) -> None:
        """The `barred` cards may not move."""
        self.maze = maze = Maze(position)
        maze.covering &= ~barred
        self._movable = ALL & ~barred
        self.length = 0
        """It stays 0 if there is no way within the limits."""
        self._onward: dict[Hashable, list[tuple[Move, Lie, Hashable]]] = {}
        self._depths = {maze.likeness(maze.start): 0}
        self._chances: dict[Hashable, float] = {}
        layer = [maze.start]
        for depth in range(1, most + 1):
            if any(map(maze.turning_moves, layer)):
                self.length = depth
                return
            if depth == most or len(self._depths) > max_lies:
                return
            layer = [after for lie in layer for after in self._expand(lie, depth)]

    def _expand(self, lie: Lie, depth: int) -> Iterator[Lie]:
        maze = self.maze
        onward = self._onward[maze.likeness(lie)] = []
        for move in maze.moves(lie, self._movable):
            after = maze.after(lie, move)
            onward.append((move, after, likeness := maze.likeness(after)))
            if likeness not in self._depths:
                self._depths[likeness] = depth
                yield after

    def chance(self) -> float:
        """That the fallible solver, which never takes a move back, plays a shortest line."""
        return self._chance(self.maze.start, self.maze.likeness(self.maze.start), 0)

    def lines(self) -> Iterator[tuple[Move, ...]]:
        return self._lines(self.maze.start, self.maze.likeness(self.maze.start), 0)

    def _lines(self, lie: Lie, likeness: Hashable, depth: int) -> Iterator[tuple[Move, ...]]:
        yield from ((move,) for move in self.maze.turning_moves(lie))
        for move, after, next_likeness in self._onward.get(likeness, ()):
            if self._chance(after, next_likeness, depth + 1):
                yield from ((move, *rest) for rest in self._lines(after, next_likeness, depth + 1))

    def _chance(self, lie: Lie, likeness: Hashable, depth: int) -> float:
        if self._depths[likeness] < depth:
            return 0.0
        if depth == self.length - 1:
            return float(bool(self.maze.turning_moves(lie)))
        if likeness not in self._chances:
            onward = self._onward[likeness]
            chances = [self._chance(after, next_likeness, depth + 1) for _, after, next_likeness in onward]
            appeals = [self._appeal(lie, move, after) for move, after, _ in onward] if any(chances) else []
            self._chances[likeness] = sum(map(float.__mul__, appeals, chances)) / (sum(appeals) + _OTHER_THOUGHTS)
        return self._chances[likeness]

    def _appeal(self, lie: Lie, move: Move, after: Lie) -> float:
        """It likes ordinary moves; those that a card in the way seems to ask for; and most, one that frees it."""
        bare, lowest, on_first, on_second, stock, _, _ = lie
        (card, host), covering = move, self.maze.covering
        if card & lowest and host == SPACE:
            return 0.0
        if card & stock:
            appeal = _FROM_STOCK
        elif card & (on_first | on_second):
            appeal = _OFF_A_PILE if host == UP else _SPLIT
        else:
            appeal = _OFF_A_PILE if card & lowest else _TAKE_BACK
        if self.maze.turning_moves(after):
            return appeal * _OPENS_THE_WAY
        to_go_up = leading_to(covering, stock | lowest | on_first | on_second)
        to_place = hosts_for(covering, stock, with_twins(bare) >> 1) | (lowest if covering & KINGS else 0)
        uncovered = after[0] & ~bare & ~card
        is_useful = card & (to_go_up if host == UP else to_place) or uncovered & to_go_up
        return appeal * (_LOOKS_USEFUL if is_useful else 1)
