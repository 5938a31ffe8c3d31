"""The try at a puzzle that counts, and how it reaches the log of attempts."""

from datetime import date, timedelta

from game.player.practice.attempt_log import LATE_DAILY, LATER_TRY, LESSON
from game.player.practice.progress import Clock
from game.player.profile import Profile
from game.puzzles import Puzzle


class FirstTry:
    """It keeps no state of its own, so every tab agrees on whether the try has ended."""

    def __init__(self, profile: Profile, clock: Clock, puzzle: Puzzle, purpose: str, day: date | None = None) -> None:
        """`purpose` is one of the log's letters; with none, nothing counts. `day` is for a puzzle of the day."""
        self._profile, self._clock, self._puzzle, self._purpose, self._day = profile, clock, puzzle, purpose, day

    @property
    def is_under_way(self) -> bool:
        return bool(self._entry)

    @property
    def is_to_come(self) -> bool:
        """A puzzle counts when it is new, when it has come back, and when it is a puzzle of the day."""
        if not self._purpose or self.is_under_way:
            return False
        progress, identity = self._profile.progress, self._puzzle.id
        if self._day:
            return identity not in progress.outcomes_on(self._day)
        is_new = identity not in progress.first
        return not self._puzzle.is_retired and (is_new or progress.is_due(identity, self._clock))

    @property
    def is_open(self) -> bool:
        return self.is_under_way or self.is_to_come

    @property
    def _entry(self) -> str:
        return self._profile.bookmarks.try_at(self._puzzle.id).entry if self._purpose else ""

    def begin(self) -> None:
        """The log has the try as missed until it is solved, so that nothing is gained by walking away from it."""
        if not self.is_to_come:
            return
        attempts, today = self._profile.attempts, self._clock.today()
        if self._day and today == self._day + timedelta(1):
            entry = attempts.begin(self._puzzle.id, LATE_DAILY, today)
        else:
            entry = attempts.begin(self._puzzle.id, self._purpose, self._day or today)
        self._profile.bookmarks.change_try(self._puzzle.id, entry=entry)

    def end(self, is_solved: bool) -> None:
        self.begin()
        if is_solved and self._entry:
            self._profile.attempts.solve(self._entry)
        self._profile.bookmarks.change_try(self._puzzle.id, entry="")

    def note_later_success(self) -> None:
        """A lesson is done once its puzzles are solved, at whichever try."""
        attempts, puzzle = self._profile.attempts, self._puzzle
        if self._purpose == LESSON and not self._profile.progress.solved_at(puzzle.deal.game, puzzle.id):
            attempts.solve(attempts.begin(puzzle.id, LATER_TRY, self._clock.today()))
