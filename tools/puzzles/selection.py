"""Grades what the miners found, chooses among it, and writes the lines of a puzzle file."""

from bisect import bisect
from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random

from game.puzzles import LEVELS, Goal
from tools.puzzles.candidate import Candidate


class Selector:
    def __init__(self, level_steps: Sequence[float], candidates: Iterable[Candidate]) -> None:
        """`level_steps` gives the surprise at which each level after the first begins."""
        self._level_steps = level_steps
        self._random = Random(1)
        self._candidates = list(candidates)
        self._random.shuffle(self._candidates)
        self._taken: set[object] = set()

    def level(self, candidate: Candidate) -> int:
        return LEVELS[bisect(self._level_steps, candidate.surprise)]

    def line(self, candidate: Candidate) -> str:
        fields = [str(candidate.deal), str(self.level(candidate)), candidate.idea, candidate.before, candidate.solution]
        if candidate.goal is not Goal.FEWEST:
            fields += [candidate.goal, *candidate.traps]
        return " ".join(fields) + "\n"

    def choose(self, per_level: int) -> list[Candidate]:
        """Chooses up to `per_level` candidates at each level, and returns them all in a random order."""
        chosen = [candidate for level in LEVELS for candidate in self._fill(level, per_level)]
        self._random.shuffle(chosen)
        return chosen

    def _fill(self, level: int, wanted: int) -> list[Candidate]:
        """Chooses one level's puzzles. For variety, each has the idea and the length that have been chosen least."""
        groups: dict[tuple[str, int], list[Candidate]] = {}
        for candidate in self._candidates:
            if self.level(candidate) == level:
                groups.setdefault((candidate.idea, candidate.moves), []).append(candidate)
        chosen: list[Candidate] = []
        picks: Counter[object] = Counter()
        while groups and len(chosen) < wanted:
            idea, moves = min(groups, key=lambda group: (picks[group[0]] + picks[group[1]], -group[1]))
            if taken := self._take(groups[idea, moves]):
                chosen.append(taken)
                picks.update((idea, moves))
            else:
                del groups[idea, moves]
        return chosen

    def _take(self, candidates: Sequence[Candidate]) -> Candidate | None:
        """Takes the first candidate whose deal is unused, and whose signature is unused at its level."""
        for candidate in candidates:
            marks = {candidate.deal, (candidate.signature, self.level(candidate))}
            if self._taken.isdisjoint(marks):
                self._taken |= marks
                return candidate
        return None
