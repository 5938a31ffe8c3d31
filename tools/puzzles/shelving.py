"""Grades what was found, chooses among it, and writes the lines of a puzzle file."""

from bisect import bisect
from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random

from game.puzzles import LESSON_LENGTH, LEVELS
from tools.puzzles.find import Find

_KLONDIKE_STEPS = (1.25, 2.0, 3.0, 4.0, 5.25, 6.75, 8.5)
LEVEL_STEPS = {"k1": _KLONDIKE_STEPS, "k3": _KLONDIKE_STEPS, "ph": (1.75, 3.0, 4.25, 5.5, 7.0, 8.5, 10.25)}
"""The surprise, in bits, at which each level after the first begins."""
_ENOUGH_TO_CHOOSE_FROM = 4


class Shelver:
    def __init__(self, kind: str, finds: Iterable[Find]) -> None:
        self._steps = LEVEL_STEPS[kind]
        self._random = Random(kind)
        self._finds = list(finds)
        self._random.shuffle(self._finds)
        self._taken: set[object] = set()

    def level(self, find: Find) -> int:
        return LEVELS[bisect(self._steps, find.surprise)]

    def line(self, find: Find) -> str:
        return f"{find.deal} {self.level(find)} {find.idea} {find.before} {find.solution}\n"

    def lesson(self, idea: str) -> list[Find]:
        """The plainest puzzle of the idea's lowest level, then the plainest at each of its three lowest."""
        own = sorted((find for find in self._finds if find.idea == idea), key=lambda find: find.clutter)
        counts = Counter(map(self.level, own))
        levels = [level for level in LEVELS if counts[level] >= _ENOUGH_TO_CHOOSE_FROM][: LESSON_LENGTH - 1]
        chosen: list[Find] = []
        for level in levels[:1] + levels:
            # The same ranks in another suit would be dull.
            seen = set(map(_ranks_of, chosen))
            fresh = [find for find in own if self.level(find) == level and _ranks_of(find) not in seen]
            chosen += filter(None, [self._take(fresh)])
        return chosen

    def stock(self, per_level: int) -> list[Find]:
        """Fills each level, with ideas and lengths as even as the finds allow. The rarest go first."""
        totals = Counter(find.idea for find in self._finds)
        chosen = [find for find in self._finds if totals[find.idea] < per_level / 2 and self._take([find])]
        for level in reversed(LEVELS):
            groups: dict[tuple[str, int], list[Find]] = {}
            for find in self._finds:
                if self.level(find) == level:
                    groups.setdefault((find.idea, find.moves), []).append(find)
            counts = Counter(part for find in chosen if self.level(find) == level for part in (find.idea, find.moves))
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
        find = next((find for find in finds if self._taken.isdisjoint(self._marks(find))), None)
        if find:
            self._taken |= self._marks(find)
        return find

    def _marks(self, find: Find) -> set[object]:
        """Near twins share one: they come from one deal, or move the same cards at one level."""
        return {find.deal, (find.gist, self.level(find))}


def _ranks_of(find: Find) -> str:
    return "".join(word[0] for word in find.gist.split())
