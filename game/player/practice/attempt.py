"""A puzzle in play: a deal plus some moves, with a goal of its own and no result."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import reduce
from typing import NamedTuple, TypeVar

from game.games import GAMES
from game.history import History, Step
from game.jobs import Jobs
from game.links import Deal
from game.player.play import Play
from game.player.practice.attempt_log import DAILY
from game.player.practice.mistakes import OWN, Mistake
from game.player.profile import Profile
from game.puzzles import Puzzle

P = TypeVar("P")
JOB = "judgement"


class Exercise(NamedTuple):
    id: str
    deal: Deal
    before: tuple[str, ...]
    solution: tuple[str, ...]
    most: int
    """The moves that count in a right answer; or 0, where the coach judges it."""
    idea: str = ""
    level: int = 0
    played: str = ""
    """In a player's own mistake, the move that they made."""

    @property
    def is_own(self) -> bool:
        return self.id.startswith(OWN)


def exercise_of(puzzle: Puzzle) -> Exercise:
    return Exercise(puzzle.id, puzzle.deal, puzzle.before, puzzle.solution, puzzle.moves, puzzle.idea, puzzle.level)


def own_exercise(kept: Mistake) -> Exercise:
    """Raises InputError."""
    slip = kept.slip
    return Exercise(kept.id, kept.deal(), slip.before, slip.better, slip.most, slip.idea, played=slip.played)


class Stage(Enum):
    TRYING = auto()
    JUDGING = auto()
    SOLVED = auto()
    FAILED = auto()
    WATCHING = auto()
    """The answer is being shown, so nothing is judged."""


class Attempt(Play[P]):
    def __init__(
        self, profile: Profile, jobs: Jobs, exercise: Exercise, purpose: str, tell: Callable[[], object]
    ) -> None:
        """With no purpose nothing is logged. `tell` hears when the coach has judged."""
        self.exercise, self.game, deal = exercise, GAMES[exercise.deal.game], exercise.deal
        self._profile, self._jobs, self._purpose, self._tell = profile, jobs, purpose, tell
        self.start: P = reduce(self.game.play, exercise.before, deal.start())
        self._history = History(self.start, self.game.play)
        self.stage = Stage.TRYING
        self.counts = bool(purpose) and self._is_open()
        """Whether this is the try that counts, and it has not ended."""
        self.outcome: bool | None = None
        """Of that try."""
        self._entry = ""

    @property
    def history(self) -> History[P]:
        return self._history

    @property
    def is_over(self) -> bool:
        return self.stage not in (Stage.TRYING, Stage.WATCHING)

    @property
    def used(self) -> int:
        return sum(not self.game.puzzle_rules.is_free(move) for move in self._history.moves)

    @property
    def is_as_set(self) -> bool:
        """Whether the moves made are the solution's, in any order."""
        made, set_out = self._history.moves, self.exercise.solution
        return bool(self.exercise.idea) and all(
            move in made for move in set_out if not self.game.puzzle_rules.is_free(move)
        )

    def make(self, moves: Sequence[str]) -> None:
        for index, move in enumerate(moves):
            self._history.play(Step(move, 0, automatic=index > 0))
        if self.stage is not Stage.TRYING or not self.used:
            return
        self._log()
        exercise, game = self.exercise, self.game
        if exercise.most:
            if (is_there := game.puzzle_rules.reaches_goal(self.start, self.position)) or self.used >= exercise.most:
                self._conclude(is_there)
        elif self._first_of(self._history.moves) == exercise.played != self._first_of(exercise.solution):
            self._conclude(False)
        elif judgement := game.puzzle_rules.judge_plan(self.start, self._history.moves, exercise.solution):
            self.stage = Stage.JUDGING
            self._jobs.start(JOB, judgement, self._judged, game.analysis.coach_part)

    def go_back(self, cursor: int) -> None:
        used, self._history.cursor = self.used, cursor
        if self.used < used:
            self.give_up()
        self._jobs.cancel(JOB)
        self.stage = self.stage if self.stage is Stage.WATCHING else Stage.TRYING

    def restart(self) -> None:
        self.go_back(0)
        self.stage = Stage.TRYING

    def watch(self) -> None:
        self.give_up()
        self.go_back(0)
        self.stage = Stage.WATCHING

    def give_up(self) -> None:
        self._end_first_try(False)

    def _first_of(self, line: Sequence[str]) -> str:
        return next((move for move in line if not self.game.puzzle_rules.is_free(move)), "")

    def _is_open(self) -> bool:
        profile, identity = self._profile, self.exercise.id
        if self._purpose == DAILY:
            return profile.progress.outcome_on(identity, profile.today()) is None
        return identity not in profile.progress.first or identity in profile.due()

    def _log(self) -> None:
        if self.counts and not self._entry:
            self._entry = self._profile.attempts.begin(self.exercise.id, self._purpose, self._profile.today())

    def _judged(self, is_right: bool) -> None:
        self._conclude(is_right)
        self._tell()

    def _conclude(self, is_solved: bool) -> None:
        self.stage = Stage.SOLVED if is_solved else Stage.FAILED
        self._end_first_try(is_solved)

    def _end_first_try(self, is_solved: bool) -> None:
        if self.counts:
            self._log()
            self.counts, self.outcome = False, is_solved
            if is_solved:
                self._profile.attempts.solve(self._entry)
