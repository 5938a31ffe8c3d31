"""A puzzle in play: a deal plus some moves, with a goal of its own and no result."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import TypeVar

from game.cards import IllegalMove
from game.games import GAMES
from game.history import History, Step
from game.jobs import Jobs
from game.player.play import Play
from game.player.practice.mistakes import OWN
from game.player.profile import Profile
from game.practice.first_try import FirstTry
from game.puzzles import Goal, Puzzle, Trap
from game.search import Search, Solution, Verdict

P = TypeVar("P")
JOB = "puzzle"


class Stage(Enum):
    TRYING = auto()
    JUDGING = auto()
    """The coach is weighing the player's plan."""
    SOLVED = auto()
    FAILED = auto()
    """The line is complete, and wrong."""
    STUCK = auto()
    """The line is not complete, but it is proved that no way on succeeds."""
    WATCHING = auto()
    """The answer is being shown, so nothing is judged."""


class Attempt(Play[P]):
    def __init__(
        self,
        profile: Profile,
        jobs: Jobs,
        puzzle: Puzzle,
        first_try: FirstTry,
        tell: Callable[[], object],
        is_example: bool = False,
    ) -> None:
        """`tell` is called when a search has changed the stage, or found the way on. An example is only watched."""
        self._is_example = is_example
        self.puzzle, self.first_try, self.game = puzzle, first_try, GAMES[puzzle.deal.game]
        self._profile, self._jobs, self._tell, self._rules = profile, jobs, tell, self.game.puzzle_rules
        self.start: P = puzzle.position()
        self._history = History(self.start, self.game.play)
        self.stage = Stage.WATCHING if is_example else Stage.TRYING
        self.solved_on_first_try: bool | None = None
        """None unless the first try has ended during this visit."""
        self.rating_change = 0
        self._ways: dict[tuple[P, int], Solution] = {}
        """What is known of the way on from each position. Keeping to one line stops hints from going in a circle."""
        self._remember_way(Solution(Verdict.WINNABLE, puzzle.solution))

    @property
    def history(self) -> History[P]:
        return self._history

    @property
    def is_over(self) -> bool:
        return self.stage not in (Stage.TRYING, Stage.WATCHING)

    @property
    def is_finished(self) -> bool:
        """Whether the puzzle is solved, or its answer has been watched to the end."""
        if self.stage is Stage.WATCHING:
            return self._history.cursor >= len(self.puzzle.solution) or self.game.is_won(self.position)
        return self.stage is Stage.SOLVED

    @property
    def counted_moves(self) -> list[str]:
        return [move for move in self._history.moves if not self._rules.is_free(move)]

    @property
    def way_on(self) -> Solution | None:
        """The rest of a right answer from the present position. None while it is being looked for."""
        return self._ways.get(self._way_key(self.position, len(self.counted_moves)))

    @property
    def trap(self) -> Trap | None:
        """The puzzle's trap that the player has fallen into, if any."""
        made = self.counted_moves[:1]
        return next((trap for trap in self.puzzle.traps if made and self._is_same(made[0], trap.moves[-1])), None)

    def _is_same(self, move: str, other: str) -> bool:
        """Of two first moves."""
        return self._rules.is_same_move(self.start, move, other)

    def completed(self, moves: Sequence[str]) -> tuple[str, ...]:
        moves = tuple(self._rules.with_free_moves(self.position, moves))
        end = self.positions_along(moves)[-1]
        if self.puzzle.goal is Goal.WIN and not self._is_example and not self._rules.is_free(moves[-1]):
            return (*moves, *self._rules.moves_that_follow(end))
        return moves

    def make(self, moves: Sequence[str]) -> None:
        self._play_together(moves)
        if self.stage is Stage.TRYING:
            if self.counted_moves:
                self.first_try.begin()
            self._judge()
        self._save()

    def go_back(self, cursor: int) -> None:
        """Undoing a free move costs nothing."""
        count, self._history.cursor = len(self.counted_moves), cursor
        if self.stage is not Stage.WATCHING:
            if len(self.counted_moves) < count:
                self.give_up()
            self._judge()
        self._save()

    def restart(self) -> None:
        if not self._is_example:
            self.stage = Stage.TRYING
        self.go_back(0)

    def watch(self) -> None:
        self.give_up()
        self.restart()
        self.stage = Stage.WATCHING

    def give_up(self) -> None:
        """End the first try as missed. The player may still go on."""
        self._end_first_try(is_solved=False)

    def resume(self) -> None:
        """Make the moves again that the player had made when they left."""
        if self.stage is Stage.WATCHING and not self._is_example:
            return
        self._history = History(self.start, self.game.play)
        try:
            for group in self._profile.bookmarks.try_at(self.puzzle.id).moves.split():
                self._play_together(group.split("+"))
        except IllegalMove:
            self._history.cursor = 0
        if self._is_example:
            if self._history.moves != self.puzzle.solution[: self._history.cursor]:
                self._history.cursor = 0
            return
        # A puzzle that has come back starts afresh.
        if self.counted_moves and self.first_try.is_to_come:
            self._history.cursor = 0
        self._judge()

    def _play_together(self, moves: Sequence[str]) -> None:
        for index, move in enumerate(moves):
            self._history.play(Step(move, 0, automatic=index > 0))

    def _save(self) -> None:
        if self.stage is Stage.WATCHING and not self._is_example:
            return
        steps = self._history.steps[: self._history.cursor]
        moves = "".join(f"{'+' if step.automatic else ' '}{step.move}" for step in steps).strip()
        self._profile.bookmarks.change_try(self.puzzle.id, moves=moves, is_finished=self.is_finished)

    # Judging.

    def _judge(self) -> None:
        self._jobs.cancel(JOB)
        self.stage = Stage.TRYING
        puzzle, made = self.puzzle, self.counted_moves
        if made and (is_right := self._plain_verdict(made)) is not None:
            self._conclude(Stage.SOLVED if is_right else Stage.FAILED)
        elif made and puzzle.goal is Goal.IMPROVE and (judgement := self._coach_verdict()):
            self.stage = Stage.JUDGING
            self._jobs.start(JOB, judgement, self._judged, self.game.analysis.coach_part)
        elif not self.way_on:
            self.look_for_way_on()
        elif self.way_on.verdict is Verdict.UNWINNABLE:
            self._conclude(Stage.STUCK)

    def _plain_verdict(self, made: Sequence[str]) -> bool | None:
        """Whether the line is right, where that takes no search. None if it cannot be told yet."""
        puzzle = self.puzzle
        answer = next(move for move in puzzle.solution if not self._rules.is_free(move))
        match puzzle.goal:
            case Goal.FEWEST if self._rules.reaches_goal(self.start, self.position):
                return True
            case Goal.FEWEST if len(made) >= puzzle.moves:
                return False
            case Goal.CHOOSE:
                return self._is_same(made[0], answer)
            case Goal.WIN if self.game.is_won(self.position):
                return True
            case Goal.IMPROVE if made[0] == puzzle.played != answer:
                return False
        return None

    def _coach_verdict(self) -> Search[bool] | None:
        return self._rules.judge_plan(self.start, self._history.moves, self.puzzle.solution)

    def look_for_way_on(self) -> None:
        """It runs after every move that leaves the known line, and so finds a dead end as soon as there is one."""
        if JOB not in self._jobs:
            needs = self.game.analysis.coach_part if self.puzzle.goal is Goal.IMPROVE else ""
            self._jobs.start(JOB, self._find_way_on(), self._found_way_on, needs)

    def _find_way_on(self) -> Search[Solution]:
        puzzle, position = self.puzzle, self.position
        if puzzle.goal is Goal.WIN:
            return (yield from self.game.analysis.verdict(position))
        if puzzle.goal is Goal.IMPROVE:
            return (yield from self._rules.continue_plan(self.start, self._history.moves, puzzle.solution))
        if puzzle.goal is Goal.CHOOSE:
            line = self._answer_from(position)
        else:
            line = yield from self._rules.shortest_way(position, puzzle.moves - len(self.counted_moves))
        return Solution(Verdict.WINNABLE, line) if line else Solution(Verdict.UNWINNABLE)

    def _answer_from(self, position: P) -> tuple[str, ...] | None:
        """The right move of a choice, after free moves that may have put it out of reach."""
        try:
            return tuple(self._rules.with_free_moves(position, self.puzzle.solution[-1:]))
        except IllegalMove:
            return None

    def _found_way_on(self, way: Solution) -> None:
        self._remember_way(way)
        if way.verdict is Verdict.UNWINNABLE:
            self._conclude(Stage.STUCK)
        self._tell()

    def _remember_way(self, way: Solution) -> None:
        position, used = self.position, len(self.counted_moves)
        self._ways[self._way_key(position, used)] = way
        for count, move in enumerate(way.moves[:-1], 1):
            position = self.game.play(position, move)
            used += not self._rules.is_free(move)
            self._ways[self._way_key(position, used)] = Solution(Verdict.WINNABLE, way.moves[count:])

    def _way_key(self, position: P, used: int) -> tuple[P, int]:
        """Where moves are counted, the way on from a position depends on how many it took to get there."""
        return position, used if self.puzzle.moves else 0

    def _judged(self, is_right: bool) -> None:
        self._conclude(Stage.SOLVED if is_right else Stage.FAILED)
        self._save()
        self._tell()

    def _conclude(self, stage: Stage) -> None:
        self.stage = stage
        # A free move that leads nowhere can be undone for free.
        if stage is not Stage.STUCK or not self._rules.is_free(self._history.moves[-1]):
            self._end_first_try(is_solved=stage is Stage.SOLVED)
        if stage is Stage.SOLVED:
            self.first_try.note_later_success()

    def _end_first_try(self, is_solved: bool) -> None:
        if not self.first_try.is_open:
            return
        before = self._rating()
        self.first_try.end(is_solved)
        self.solved_on_first_try, self.rating_change = is_solved, self._rating() - before

    def _rating(self) -> int:
        """A mistake of the player's own is not rated, and may be tried before the shipped puzzles are fetched."""
        return 0 if self.puzzle.id.startswith(OWN) else self._profile.progress.rating(self.game.name).values[-1]
