"""Sets one puzzle after another. A round is one such series: rated puzzles, a day's three, those due, or a lesson's.

Each round has a name, under which a bookmark keeps the puzzle that it has reached.
"""

import random
from collections.abc import Callable, Collection
from datetime import date, timedelta
from functools import partial
from typing import Protocol

from game import puzzles
from game.analysis import Slip
from game.cards import InputError
from game.language import tr
from game.links import Deal
from game.player.practice.attempt_log import DAILY, LESSON, OTHER, RATED
from game.player.practice.mistakes import OWN, Mistake, mistake_of
from game.player.practice.progress import LESSON_MARK
from game.practice.course import LESSON_ROUND, PRIMER, CourseLesson, course, due_mistakes, lesson_named
from game.practice.game_practice import practice_of
from game.practice.scene import PuzzleScene
from game.practice.task import Onward, Task
from game.puzzles import Goal, Puzzle
from game.table import phrases
from game.table.context import Context
from game.table.games import words_of
from game.ui.scene import Scene
from game.ui.sheet import Action

RATED_ROUND, DAILY_ROUND, DUE_ROUND, OWN_ROUND = "rated ", "daily ", "due", "own"
NEAR_LEVELS = 1.5
"""A goal that has no fresh puzzle this near to the player's level is left out of the turn-taking."""


class Detours(Protocol):
    def step_aside(self, scene_with: Callable[[Action], Scene]) -> None:
        """Show a scene, which is given the way back."""

    def go_on_to(self, scene_with: Callable[[Action], Scene]) -> None:
        """The same, in place of the one on show."""

    def back(self) -> None: ...

    def refuse_link(self, error: InputError) -> None: ...


def set_title(name: str) -> str:
    game, mode = puzzles.sets()[name]
    return words_of(game).mode_name(mode)


class Rounds:
    def __init__(self, context: Context, detours: Detours) -> None:
        self._context, self._profile, self._detours = context, context.profile, detours
        self._bookmarks = context.profile.bookmarks
        self._has_begun = self._is_reloading = False

    # Links.

    def linked(self, identity: str) -> None:
        """The address always names the puzzle on show, so this also takes a round up again after a reload."""
        self._is_reloading = True
        try:
            rounds = [name for name, puzzle in self._bookmarks.rounds.items() if puzzle == identity]
            if not any(self._take_up(name, identity) for name in reversed(rounds)):
                self._set_alone(identity)
        except InputError as error:
            self._detours.refuse_link(error)
        self._is_reloading = False

    def _take_up(self, name: str, identity: str) -> bool:
        """Returns whether the round can still go on from that puzzle."""
        today = self._context.host.today()
        for day in (today, today - timedelta(1)):
            if name == f"{DAILY_ROUND}{day}" and identity in (ids := puzzles.of_the_day(day)):
                self.daily(day, ids.index(identity))
                return True
        lesson = lesson_named(name.removeprefix(LESSON_ROUND))
        if lesson and identity in (ids := _ids_of(lesson)):
            self._set_lesson(lesson, ids.index(identity), leads_on=True)
        elif name.startswith(RATED_ROUND) and puzzles.can_be_set(identity):
            self._set_rated(identity)
        elif name == DUE_ROUND and (puzzles.can_be_set(identity) or identity in self._profile.mistakes.by_id):
            self._set_due(identity, passed=())
        else:
            return False
        return True

    def _set_alone(self, identity: str) -> None:
        if mistake := self._profile.mistakes.by_id.get(identity):
            return self._set_own(mistake, OWN_ROUND, partial(self._done, OWN_ROUND))
        if identity.startswith(OWN):
            raise InputError(tr("that puzzle comes from a game on another device"))
        if identity.startswith(PRIMER) and (lesson := lesson_named(identity)):
            return self._set_lesson(lesson, 0, leads_on=True)
        puzzle, today = puzzles.find(identity), self._context.host.today()
        if puzzle.id in (ids := puzzles.of_the_day(today)):
            return self.daily(today, ids.index(puzzle.id))
        onward = Onward(partial(self.rated, puzzles.set_of(puzzle.id), puzzle))
        return self._set(Task(puzzle, _title_of(puzzle), lambda: onward, OTHER), round_name="")

    # Rated puzzles.

    def rated(self, name: str, last: Puzzle | None = None) -> None:
        """Puzzles without end from one set. With no `last`, it goes on with the one that the player left."""
        left = self._bookmarks.rounds.get(RATED_ROUND + name, "")
        if last is None and puzzles.can_be_set(left) and not self._bookmarks.try_at(left).is_finished:
            self._set_rated(left)
        else:
            self._set_rated(self._pick(name, last))

    def _pick(self, name: str, last: Puzzle | None) -> str:
        """A fresh puzzle near the player's level, with another goal than the last had."""
        progress = self._profile.progress
        level = progress.rating(puzzles.sets()[name].game).rating.level + random.uniform(-0.4, 0.4)
        level = min(max(level, puzzles.LEVELS[0]), puzzles.LEVELS[-1])
        kept_back = {*puzzles.retired(), *puzzles.of_the_day(self._context.host.today()), last.id if last else ""}
        kept_back.update(*puzzles.lessons().values())
        usable = [entry for entry in puzzles.entries(name).values() if entry.id not in kept_back]
        fresh = [entry for entry in usable if entry.id not in progress.first] or usable
        goals = {entry.goal for entry in fresh if abs(entry.level - level) <= NEAR_LEVELS}
        if goals := goals - {last.goal if last else None} or goals:
            goal = random.choice(sorted(goals))
            fresh = [entry for entry in fresh if entry.goal is goal]
        nearest = min({entry.level for entry in fresh}, key=lambda other: abs(other - level))
        return random.choice([entry.id for entry in fresh if entry.level == nearest])

    def _set_rated(self, identity: str) -> None:
        puzzle, name = puzzles.find(identity), puzzles.set_of(identity)
        onward = Onward(partial(self.rated, name, puzzle))
        self._set(Task(puzzle, _title_of(puzzle), lambda: onward, RATED), RATED_ROUND + name)

    # The puzzles of the day.

    def daily(self, day: date, place: int) -> None:
        """The round keeps to its day, even if midnight passes."""
        ids, name = puzzles.of_the_day(day), f"{DAILY_ROUND}{day}"

        def onward() -> Onward:
            tried = self._profile.progress.outcomes_on(day)
            later = [index for index in range(place + 1, len(ids)) if ids[index] not in tried]
            return Onward(partial(self.daily, day, later[0])) if later else self._done(name)

        puzzle, where = puzzles.find(ids[place]), _place(place + 1, len(ids))
        title = phrases.listed(tr("Puzzles of the day"), _title_of(puzzle))
        self._set(Task(puzzle, title, onward, DAILY, where, day=day), name)

    # What is due.

    def due(self, passed: Collection[str] = ()) -> None:
        """The player's own mistakes, and then missed puzzles. A mistake that cannot be replayed is passed over."""
        waiting, left = self._waiting(passed), self._bookmarks.rounds.get(DUE_ROUND)
        if left and left in waiting:
            waiting.insert(0, left)
        for identity in waiting:
            try:
                return self._set_due(identity, passed)
            except InputError:
                continue
        return self._detours.back() if self._has_begun else None

    def _waiting(self, passed: Collection[str]) -> list[str]:
        due = due_mistakes(self._context) + self._profile.progress.due_puzzles(self._context.host)
        return [identity for identity in due if identity not in passed]

    def _set_due(self, identity: str, passed: Collection[str]) -> None:
        passed = (*passed, identity)

        def onward() -> Onward:
            return Onward(partial(self.due, passed)) if self._waiting(passed) else self._done(DUE_ROUND)

        if mistake := self._profile.mistakes.by_id.get(identity):
            self._set_own(mistake, DUE_ROUND, onward)
        else:
            puzzle = puzzles.find(identity)
            self._set(Task(puzzle, phrases.listed(tr("Once more"), _title_of(puzzle)), onward, OTHER), DUE_ROUND)

    def own(self, deal: Deal, slip: Slip) -> None:
        """A mistake that the player has asked to try, from a review."""
        self._profile.mistakes.add(deal, [slip])
        self._set_own(mistake_of(deal, slip), OWN_ROUND, partial(self._done, OWN_ROUND))

    def _set_own(self, mistake: Mistake, round_name: str, onward: Callable[[], Onward]) -> None:
        """Raises InputError."""
        deal, slip = mistake.deal(), mistake.slip
        goal = Goal.FEWEST if slip.most else Goal.IMPROVE
        puzzle = Puzzle(mistake.id, deal, goal, slip.before, slip.better, slip.most, slip.idea, played=slip.played)
        title = phrases.listed(tr("From your own game"), words_of(deal.game).title, deal.name)
        self._set(Task(puzzle, title, onward, OTHER), round_name)

    # Lessons.

    def lesson(self, name: str, leads_on: bool = False) -> None:
        """A worked example, then its puzzles. One that `leads_on` ends at the next lesson."""
        if lesson := lesson_named(name):
            ids, left = _ids_of(lesson), self._bookmarks.rounds.get(LESSON_ROUND + name)
            place = ids.index(left) if left in ids else 0
            if self._bookmarks.try_at(ids[place]).is_finished:
                place = next(iter(self._places_after(lesson, place) or self._unsolved(lesson)), 0)
            self._set_lesson(lesson, place, leads_on)

    def _set_lesson(self, lesson: CourseLesson, place: int, leads_on: bool) -> None:
        ids, onward = _ids_of(lesson), partial(self._after_lesson_step, lesson, place, leads_on)
        on_finish = partial(self._tick, lesson, place)
        if lesson.name.startswith(PRIMER):
            primer = practice_of(lesson.game).primer()
            puzzle = Puzzle(lesson.name, primer.deal, Goal.WIN, primer.before, tuple(primer.steps))
            title = tr("{game}: the rules", game=words_of(lesson.game).title)
            task = Task(puzzle, title, onward, primer=primer, is_example=True, on_finish=on_finish)
        else:
            words = words_of(lesson.game).lessons()[lesson.name]
            task = Task(puzzles.find(ids[place]), lesson.title, onward, lesson=words, on_finish=on_finish)
            if place:
                task = task._replace(purpose=LESSON, place=_place(place, len(ids) - 1))
            else:
                task = task._replace(is_example=True)
        self._set(task, LESSON_ROUND + lesson.name)

    def _after_lesson_step(self, lesson: CourseLesson, place: int, leads_on: bool) -> Onward:
        name, later = LESSON_ROUND + lesson.name, course(lesson.game)[lesson.number :]
        if places := self._places_after(lesson, place):
            return Onward(partial(self._set_lesson, lesson, places[0], leads_on))
        if unsolved := self._unsolved(lesson):

            def leave_unfinished() -> None:
                self._bookmarks.mark_round(name, _ids_of(lesson)[unsolved[0]])
                self._detours.back()

            return Onward(leave_unfinished, tr("Later"))
        if not (leads_on and later):
            return self._done(name)

        def go_on() -> None:
            self._bookmarks.forget_round(name)
            self.lesson(later[0].name, leads_on)

        return Onward(go_on, tr("Next lesson"))

    def _places_after(self, lesson: CourseLesson, place: int) -> list[int]:
        """Those that are still to be solved; or all of them, for a player who is taking the lesson again."""
        is_repeat = self._profile.progress.has_learned(lesson.game, lesson.name)
        places = range(len(_ids_of(lesson))) if is_repeat else self._unsolved(lesson)
        return [later for later in places if later > place]

    def _unsolved(self, lesson: CourseLesson) -> list[int]:
        """The places of the puzzles that stand between the player and the lesson's tick."""
        progress, ids = self._profile.progress, _ids_of(lesson)
        if progress.has_learned(lesson.game, lesson.name):
            return []
        return [place for place in range(1, len(ids)) if not progress.solved_at(lesson.game, ids[place])]

    def _tick(self, lesson: CourseLesson, place: int) -> str:
        attempts = self._profile.attempts
        if self._unsolved(lesson):
            return "" if self._places_after(lesson, place) else tr("Solve the other puzzles to complete the lesson.")
        if not self._profile.progress.has_learned(lesson.game, lesson.name):
            attempts.solve(attempts.begin(LESSON_MARK + lesson.name, LESSON, self._context.host.today()))
            return tr("That completes the lesson.")
        return ""

    # Every round.

    def _done(self, round_name: str) -> Onward:
        def leave() -> None:
            self._bookmarks.forget_round(round_name)
            self._detours.back()

        return Onward(leave, tr("Done"))

    def _set(self, task: Task, round_name: str) -> None:
        identity = task.puzzle.id
        # Only a reload shows a finished puzzle as it was left.
        if self._bookmarks.try_at(identity).is_finished and not self._is_reloading:
            self._bookmarks.forget_try(identity)
        if round_name:
            self._bookmarks.mark_round(round_name, identity)
        show = self._detours.go_on_to if self._has_begun else self._detours.step_aside
        self._has_begun = True
        show(partial(PuzzleScene, self._context, task))


def _ids_of(lesson: CourseLesson) -> tuple[str, ...]:
    """The example, and then the puzzles. The lesson on the rules is an example alone."""
    return (lesson.name,) if lesson.name.startswith(PRIMER) else puzzles.lessons()[lesson.name]


def _title_of(puzzle: Puzzle) -> str:
    return phrases.listed(set_title(puzzles.set_of(puzzle.id)), tr("Level {number}", number=puzzle.level))


def _place(number: int, most: int) -> str:
    return tr("Puzzle {number} of {most}.", number=number, most=most)
