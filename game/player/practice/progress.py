"""What follows from the log of attempts: the ratings, the lessons done, the daily streak, and what is due."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import date, timedelta
from typing import NamedTuple, Protocol

from game import puzzles
from game.games import GAMES
from game.player.practice.attempt_log import DAILY, DAY, ID, LATE_DAILY, LATER_TRY, PURPOSE, PUZZLE, SOLVED
from game.player.practice.rating import RatedTry, RatingHistory

RETURNS = (1, 3, 7, 21)
"""Days until a missed puzzle comes back, by how often it has been missed."""
MORNING = 6
"""The hour at which a day's returns come due, so that one missed late in the evening waits for the night to pass."""
LESSON_MARK = "lesson-"
"""With a lesson's name, this is what the log calls the end of that lesson."""
COURSE, RATING = "course", "rating"
"""The two things that can be reset."""


class Clock(Protocol):
    def today(self) -> date: ...

    def hour(self) -> int: ...


class Miss(NamedTuple):
    times: int
    """How often the puzzle has been missed since it was last solved."""
    day: int
    """The ordinal of the latest of those days."""

    @property
    def days_away(self) -> int:
        return RETURNS[min(self.times, len(RETURNS)) - 1]


def reset_name(what: str, game: str) -> str:
    return f"{what}-{game}"


class PracticeProgress:
    def __init__(self, log: Sequence[str], resets: Mapping[str, str], under_way: Collection[str] = ()) -> None:
        """`resets` gives the id of the last entry before each reset. The entries `under_way` do not count yet."""
        self.log, self.resets, self.under_way = log, resets, under_way
        self.first: dict[str, str] = {}
        """The entry of each puzzle's first try, oldest first."""
        self.misses: dict[str, Miss] = {}
        self._last_solved: dict[str, str] = {}
        self._dailies: dict[int, dict[str, bool]] = {}
        self._ratings: dict[str, RatingHistory] = {}
        for entry in log:
            if entry not in under_way:
                self._count(entry)

    def _count(self, entry: str) -> None:
        puzzle, purpose, is_solved = entry[PUZZLE], entry[PURPOSE], entry[SOLVED] == "1"
        if is_solved:
            self._last_solved[puzzle] = entry[ID]
        if purpose == LATER_TRY:
            return
        self.first.setdefault(puzzle, entry)
        day, miss = int(entry[DAY], 16), self.misses.get(puzzle)
        if purpose in (DAILY, LATE_DAILY):
            self._dailies.setdefault(day if purpose == DAILY else day - 1, {}).setdefault(puzzle, is_solved)
        # A second entry on the day of a miss comes from another tab or device, and only the first counts.
        if miss and miss.day == day:
            return
        if not is_solved:
            self.misses[puzzle] = Miss(miss.times + 1 if miss else 1, day)
        elif miss:
            del self.misses[puzzle]

    # The rating.

    def rating(self, game: str) -> RatingHistory:
        """It needs the puzzles' levels, so it can be asked for only once those are fetched."""
        if game not in self._ratings:
            self._ratings[game] = RatingHistory(self._rated_tries(game))
        return self._ratings[game]

    def _rated_tries(self, game: str) -> Iterable[RatedTry]:
        since = self.resets.get(reset_name(RATING, game), "")
        sets = GAMES[game].puzzle_sets
        for puzzle, entry in self.first.items():
            if entry[ID] > since and puzzles.set_of(puzzle) in sets and (level := puzzles.level_of(puzzle)):
                yield RatedTry(int(entry[DAY], 16), level, entry[SOLVED] == "1")

    # The course.

    def solved_at(self, game: str, puzzle: str) -> str:
        """The id of the latest entry that solved a puzzle since the game's course was reset. Ids sort by time."""
        solved = self._last_solved.get(puzzle, "")
        return solved if solved > self.resets.get(reset_name(COURSE, game), "") else ""

    def has_learned(self, game: str, lesson: str) -> bool:
        return bool(self.solved_at(game, LESSON_MARK + lesson))

    # The puzzles of the day.

    def outcomes_on(self, day: date) -> Mapping[str, bool]:
        """For each of a day's puzzles that has been tried, whether the try solved it."""
        return self._dailies.get(day.toordinal(), {})

    def is_day_done(self, day: date) -> bool:
        return len(self.outcomes_on(day)) >= puzzles.PUZZLES_A_DAY

    def streak(self, today: date) -> int:
        """The days in a row on which every puzzle was tried. Today does not break it until it is over."""
        last = today if self.is_day_done(today) else today - timedelta(1)
        days = 0
        while self.is_day_done(last - timedelta(days)):
            days += 1
        return days

    # What comes back.

    def is_due(self, puzzle: str, clock: Clock) -> bool:
        return puzzle in self.misses and _has_come_back(self.misses[puzzle], _day_of_returns(clock))

    def due_mistakes(self, kept: Iterable[str], clock: Clock) -> list[str]:
        """Of the player's own mistakes, the new ones and those that have come back. The latest is first."""
        day = _day_of_returns(clock)
        return [
            puzzle
            for puzzle in reversed(list(kept))
            if puzzle not in self.first or (puzzle in self.misses and _has_come_back(self.misses[puzzle], day))
        ]

    def due_puzzles(self, clock: Clock) -> list[str]:
        """The shipped puzzles that have come back, the latest first. It needs the puzzles to be fetched."""
        day = _day_of_returns(clock)
        back = (puzzle for puzzle, miss in reversed(self.misses.items()) if _has_come_back(miss, day))
        return list(filter(puzzles.can_be_set, back))


def _day_of_returns(clock: Clock) -> int:
    today = clock.today().toordinal()
    return today if clock.hour() >= MORNING else today - 1


def _has_come_back(miss: Miss, day: int) -> bool:
    """A miss that lies in the future was logged under a wrong clock. Its true day is unknown, so it is due at once.

    Two days are allowed for the hours before morning, and for a journey across time zones.
    """
    return miss.day + miss.days_away <= day or miss.day > day + 2
