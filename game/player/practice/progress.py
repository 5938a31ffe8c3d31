"""What the log of attempts comes to: the player's levels, the lessons done, and what is due."""

from collections.abc import Mapping, Sequence
from datetime import date

from game.player.practice.attempt_log import DAILY, DAY, PURPOSE, PUZZLE, RATED, SOLVED
from game.player.practice.mistakes import OWN
from game.puzzles import LEVELS

RETURNS = (1, 3, 7, 21)
"""Days until a failed puzzle comes back, by how often it has been failed."""
STEPS_UP, STEPS_DOWN, STEPS_A_LEVEL = 1, 3, 4
"""A failure undoes three successes, so the level settles where three in four are solved."""
LESSON_MARK = "lesson-"
"""With an idea's name, what the log calls the end of its lesson."""


class PracticeProgress:
    def __init__(self, log: Sequence[str]) -> None:
        self.log = log
        self.first: dict[str, str] = {}
        """Each puzzle's first entry, which is the one that counts."""
        self._steps: dict[str, int] = {}
        self._failed: dict[str, tuple[int, str]] = {}
        """How often since it was last solved, and on which day last."""
        self._dailies: dict[tuple[str, str], bool] = {}
        first, steps, failed, most = self.first, self._steps, self._failed, len(LEVELS) * STEPS_A_LEVEL - 1
        for entry in log:
            puzzle, is_solved = entry[PUZZLE], entry[SOLVED] == "1"
            if puzzle not in first:
                first[puzzle] = entry
                if entry[PURPOSE] == RATED:
                    step = steps.get(puzzle[:2], 0) + (STEPS_UP if is_solved else -STEPS_DOWN)
                    steps[puzzle[:2]] = 0 if step < 0 else most if step > most else step
            if entry[PURPOSE] == DAILY:
                self._dailies.setdefault((puzzle, entry[DAY]), is_solved)
            if not is_solved:
                failed[puzzle] = failed[puzzle][0] + 1 if puzzle in failed else 1, entry[DAY]
            elif puzzle in failed:
                del failed[puzzle]

    def level(self, kind: str) -> int:
        return 1 + self._steps.get(kind, 0) // STEPS_A_LEVEL

    def outcome(self, puzzle: str) -> bool | None:
        """Whether its first attempt solved it, if there has been one."""
        return self.first[puzzle][SOLVED] == "1" if puzzle in self.first else None

    def outcome_on(self, puzzle: str, day: date) -> bool | None:
        """The same, of a day's puzzle, which may have been met before."""
        return self._dailies.get((puzzle, f"{day.toordinal():05x}"))

    def has_learned(self, idea: str) -> bool:
        return LESSON_MARK + idea in self.first

    def comes_back_in(self, puzzle: str) -> int | None:
        """Days after its last failure."""
        return RETURNS[min(self._failed[puzzle][0], len(RETURNS)) - 1] if puzzle in self._failed else None

    def due(self, own: Mapping[str, object], today: date) -> list[str]:
        """The player's own mistakes that are new, the latest first; then whatever has come back."""
        last_days = [f"{today.toordinal() - days:05x}" for days in RETURNS]
        back = [
            puzzle
            for puzzle, (count, day) in self._failed.items()
            if day <= last_days[min(count, len(RETURNS)) - 1] and (puzzle in own or not puzzle.startswith(OWN))
        ]
        return [puzzle for puzzle in reversed(list(own)) if puzzle not in self.first] + back[::-1]
