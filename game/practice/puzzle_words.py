"""What the panel says at each stage of a puzzle: a heading, and about two lines."""

from typing import Generic, NamedTuple, TypeVar

from game.language import tr, tr_count
from game.practice.attempt import JOB, Attempt, Stage
from game.practice.game_practice import GamePractice
from game.practice.task import Task
from game.puzzles import Goal, Trap
from game.table.context import Context
from game.table.hints import Hints
from game.table.phrases import Line, Named, line, plain, sentences

P = TypeVar("P")


class Message(NamedTuple):
    heading: str
    words: Line
    aside: str = ""
    """More words, which are shown only where there is room."""


class PuzzleWords(Generic[P]):
    def __init__(
        self, context: Context, task: Task, attempt: Attempt[P], practice: GamePractice[P], hints: Hints[P]
    ) -> None:
        self._context, self._task, self._attempt, self._puzzle = context, task, attempt, task.puzzle
        self._practice, self._hints = practice, hints

    def message(self) -> Message:
        attempt, task = self._attempt, self._task
        if task.primer:
            steps = list(task.primer.steps.values())[attempt.history.cursor :]
            return Message(task.title, steps[0] if steps else plain(task.primer.ending))
        if task.is_example and (lesson := task.lesson):
            if attempt.is_finished:
                return Message(task.title, line(lambda named: sentences(self._why(named), lesson.more)))
            return Message(task.title, plain(lesson.gist), lesson.more)
        if attempt.is_finished:
            heading = tr("Solved!") if attempt.stage is Stage.SOLVED else tr("That is the answer")
            return Message(heading, line(self._why), self._return())
        if attempt.stage is Stage.JUDGING:
            is_coming = JOB in self._context.jobs
            words = tr("The coach is weighing your plan…") if is_coming else tr("The coach could not be fetched.")
            return Message(self.goal, plain(words))
        if attempt.is_over:
            heading = tr("Dead end") if attempt.stage is Stage.STUCK else tr("Not this time")
            return Message(heading, line(self._what_went_wrong), self._return())
        return Message(self.goal, line(self._how), self._stakes())

    @property
    def goal(self) -> str:
        match self._puzzle.goal:
            case Goal.CHOOSE:
                return tr("Which move?")
            case Goal.WIN:
                return tr("Win from here")
            case Goal.IMPROVE:
                return tr("Find a better move") if self._puzzle.played else tr("Find a way on")
        return self._practice.counted_goal(self._puzzle.moves)

    @property
    def trap_on_show(self) -> Trap | None:
        """The wrong move that the words explain, whose cards the table marks."""
        attempt, traps = self._attempt, self._puzzle.traps
        if attempt.is_finished:
            return traps[0] if traps and self._puzzle.goal is Goal.CHOOSE else None
        return attempt.trap if attempt.is_over and len(attempt.counted_moves) == 1 else None

    def _how(self, named: Named) -> str:
        attempt, puzzle, task = self._attempt, self._puzzle, self._task
        if puzzle.is_retired and not attempt.counted_moves:
            return sentences(
                task.place, tr("This puzzle is retired, because its answer may be a bad move. You can still try it.")
            )
        if puzzle.goal is Goal.FEWEST and attempt.counted_moves:
            return tr_count(
                "{count} move is left.", "{count} moves are left.", puzzle.moves - len(attempt.counted_moves)
            )
        if task.lesson:
            return sentences(task.place, task.lesson.gist)
        match puzzle.goal:
            case Goal.CHOOSE:
                how = tr("One of these moves is clearly the best.")
            case Goal.WIN:
                how = self._practice.how_to_win(puzzle)
            case Goal.IMPROVE if puzzle.played:
                played = self._hints.describe(attempt.start, puzzle.played, named)
                how = sentences(played, tr("What would have been better?"))
            case Goal.IMPROVE:
                how = tr("You stopped here, but the game could go on.")
            case _:
                how = self._practice.how(puzzle)
        return sentences(task.place, how)

    def _stakes(self) -> str:
        if self._attempt.first_try.is_open:
            return tr("Only your first try counts: an undo or a hint ends it.")
        return tr("This try does not count.")

    def _why(self, named: Named) -> str:
        """Of the line that was played, which need not be the one that the puzzle came with."""
        attempt, puzzle = self._attempt, self._puzzle
        traps = [self._practice.trap_avoided(trap, named) for trap in puzzle.traps]
        if puzzle.goal is Goal.WIN:
            return sentences(tr("You won."), *traps[:1])
        played = puzzle.solution + puzzle.follow_up if puzzle.goal is Goal.CHOOSE else attempt.history.moves
        return sentences(self._practice.why(attempt.start, played, named), *traps[:1])

    def _what_went_wrong(self, named: Named) -> str:
        attempt, undo = self._attempt, tr("Undo, and try another way.")
        if trap := self.trap_on_show:
            position, move = attempt.start, trap.moves[-1]
            reason = self._hints.full_reason(position, move, trap.because, named)
            return sentences(self._hints.describe(position, move, named), reason)
        match self._puzzle.goal:
            case Goal.WIN:
                return sentences(tr("This game can no longer be won."), undo)
            case Goal.IMPROVE if attempt.stage is Stage.FAILED:
                return sentences(self._practice.worse_plan(), undo)
            case Goal.FEWEST if attempt.stage is Stage.FAILED:
                return sentences(tr("Your moves are used up."), undo)
            case Goal.FEWEST:
                return sentences(tr("Too few moves are left to reach the goal."), undo)
        return sentences(tr("The goal cannot be reached from here."), undo)

    def _return(self) -> str:
        miss = self._context.profile.progress.misses.get(self._puzzle.id)
        if self._attempt.solved_on_first_try is not False or miss is None or self._puzzle.is_retired:
            return ""
        return tr_count(
            "The puzzle comes back in {count} day.", "The puzzle comes back in {count} days.", miss.days_away
        )
