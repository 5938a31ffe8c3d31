"""Grades what was found, chooses among it, and writes the lines of a puzzle file."""

from bisect import bisect
from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random

from game.puzzles import LESSON_LENGTH, LEVELS
from tools.puzzles.find import Find

_KLONDIKE_STEPS = (1.25, 2.0, 3.0, 4.0, 5.25, 6.75, 8.5)
LEVEL_STEPS = {"k1": _KLONDIKE_STEPS, "k3": _KLONDIKE_STEPS, "ph": (2.0, 3.5, 5.0, 7.0, 9.0, 11.5, 14.0)}
"""The surprise, in bits, at which each level after the first begins."""


class Shelver:
    def __init__(self, kind: str, finds: Iterable[Find]) -> None:
        self._steps = LEVEL_STEPS[kind]
        self._random = Random(kind)
        self._finds = list(finds)
        self._random.shuffle(self._finds)
        self._taken: set[int | str] = set()
        """Deals and gists. No two puzzles share either."""

    def level(self, find: Find) -> int:
        return LEVELS[bisect(self._steps, find.surprise)]

    def line(self, find: Find) -> str:
        return f"{find.deal} {self.level(find)} {find.idea} {find.before} {find.solution}\n"

    def lesson(self, idea: str) -> list[Find]:
        """The plainest puzzle of the idea's lowest level, then the plainest at each of its three lowest."""
        own = sorted((find for find in self._finds if find.idea == idea), key=lambda find: find.clutter)
        levels = sorted({self.level(find) for find in own})[: LESSON_LENGTH - 1]
        chosen = (self._take([find for find in own if self.level(find) == level]) for level in levels[:1] + levels)
        return [find for find in chosen if find]

    def stock(self, per_level: int) -> list[Find]:
        """Fills each level, with ideas and lengths as even as the finds allow. The hardest, being rarest, go first."""
        chosen = []
        for level in reversed(LEVELS):
            groups: dict[tuple[str, int], list[Find]] = {}
            for find in self._finds:
                if self.level(find) == level:
                    groups.setdefault((find.idea, find.moves), []).append(find)
            counts: Counter[str | int] = Counter()
            while groups and counts.total() < 2 * per_level:
                group = min(groups, key=lambda group: (sum(counts[part] for part in group), -group[1]))
                if taken := self._take(groups[group]):
                    chosen.append(taken)
                    counts.update(group)
                else:
                    del groups[group]
        self._random.shuffle(chosen)
        return chosen

    def _take(self, finds: Sequence[Find]) -> Find | None:
        find = next((find for find in finds if self._taken.isdisjoint((find.deal, find.gist))), None)
        if find:
            self._taken |= {find.deal, find.gist}
        return find
