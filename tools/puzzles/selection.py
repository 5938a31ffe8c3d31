"""Grades what was found, chooses among it, and writes the lines of a puzzle file."""

from bisect import bisect
from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random

from game.puzzles import LESSON_LENGTH, LEVELS
from tools.puzzles.candidate import Candidate

_KLONDIKE_STEPS = (1.25, 2.0, 3.0, 4.0, 5.25, 6.75, 8.5)
LEVEL_STEPS = {"k1": _KLONDIKE_STEPS, "k3": _KLONDIKE_STEPS, "ph": (1.75, 3.0, 4.25, 5.5, 7.0, 8.5, 10.25)}
"""The surprise, in bits, at which each level after the first begins."""
_ENOUGH_TO_CHOOSE_FROM = 4


class Selector:
    def __init__(self, kind: str, candidates: Iterable[Candidate]) -> None:
        self._steps = LEVEL_STEPS[kind]
        self._random = Random(kind)
        self._candidates = list(candidates)
        self._random.shuffle(self._candidates)
        self._taken: set[object] = set()

    def level(self, candidate: Candidate) -> int:
        return LEVELS[bisect(self._steps, candidate.surprise)]

    def line(self, candidate: Candidate) -> str:
        return f"{candidate.deal} {self.level(candidate)} {candidate.idea} {candidate.before} {candidate.solution}\n"

    def lesson(self, idea: str) -> list[Candidate]:
        """The plainest puzzle of the idea's lowest level, then the plainest at each of its three lowest."""
        own = sorted(
            (candidate for candidate in self._candidates if candidate.idea == idea),
            key=lambda candidate: candidate.clutter,
        )
        counts = Counter(map(self.level, own))
        levels = [level for level in LEVELS if counts[level] >= _ENOUGH_TO_CHOOSE_FROM][: LESSON_LENGTH - 1]
        chosen: list[Candidate] = []
        for level in levels[:1] + levels:
            # The same ranks in another suit would be dull.
            seen = set(map(_ranks_of, chosen))
            fresh = [
                candidate for candidate in own if self.level(candidate) == level and _ranks_of(candidate) not in seen
            ]
            chosen += filter(None, [self._take(fresh)])
        return chosen

    def stock(self, per_level: int) -> list[Candidate]:
        """Fills each level, with ideas and lengths as even as the candidates allow. The rarest go first."""
        totals = Counter(candidate.idea for candidate in self._candidates)
        chosen = [
            candidate
            for candidate in self._candidates
            if totals[candidate.idea] < per_level / 2 and self._take([candidate])
        ]
        for level in reversed(LEVELS):
            groups: dict[tuple[str, int], list[Candidate]] = {}
            for candidate in self._candidates:
                if self.level(candidate) == level:
                    groups.setdefault((candidate.idea, candidate.moves), []).append(candidate)
            counts = Counter(
                part
                for candidate in chosen
                if self.level(candidate) == level
                for part in (candidate.idea, candidate.moves)
            )
            while groups and counts.total() < 2 * per_level:
                group = min(groups, key=lambda group: (sum(counts[part] for part in group), -group[1]))
                if taken := self._take(groups[group]):
                    chosen.append(taken)
                    counts.update(group)
                else:
                    del groups[group]
        self._random.shuffle(chosen)
        return chosen

    def _take(self, candidates: Sequence[Candidate]) -> Candidate | None:
        candidate = next(
            (candidate for candidate in candidates if self._taken.isdisjoint(self._marks(candidate))), None
        )
        if candidate:
            self._taken |= self._marks(candidate)
        return candidate

    def _marks(self, candidate: Candidate) -> set[object]:
        """Near twins share one: they come from one deal, or move the same cards at one level."""
        return {candidate.deal, (candidate.signature, self.level(candidate))}


def _ranks_of(candidate: Candidate) -> str:
    return "".join(word[0] for word in candidate.signature.split())
