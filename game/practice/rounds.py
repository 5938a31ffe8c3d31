"""Sets one puzzle after another: at the player's level, the day's three, those that are due, or a lesson's."""

import random
from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

from game import puzzles
from game.analysis import Slip
from game.cards import InputError
from game.games import GAMES
from game.host.base import PRACTICE
from game.language import day_and_month, tr
from game.links import Deal
from game.player.practice.attempt import Exercise, exercise_of, own_exercise
from game.player.practice.attempt_log import DAILY, LESSON, OTHER, RATED
from game.player.practice.mistakes import OWN, mistake_of
from game.player.practice.progress import LESSON_MARK
from game.practice.game_practice import practice_of
from game.practice.scene import PuzzleScene, Task
from game.table import phrases
from game.table.context import Context
from game.table.games import words_of
from game.ui.scene import Scene
from game.ui.sheet import Action, Button

PRIMER = "rules-"
"""With a game's name, the lesson on its rules."""


class Detours(Protocol):
    def step_aside(self, scene_with: Callable[[Action], Scene]) -> None:
        """Show a scene, which is given the way back."""

    def go_on_to(self, scene_with: Callable[[Action], Scene]) -> None:
        """The same, in place of the one on show."""

    def back(self) -> None: ...

    def refuse_link(self, error: InputError) -> None: ...


def course(game: str) -> list[str]:
    return [PRIMER + game, *GAMES[game].puzzle_rules.lessons] if GAMES[game].has_puzzles else []


def kind_name(kind: str) -> str:
    game, mode = puzzles.KINDS[kind]
    return words_of(game).mode_name(mode)


class Rounds:
    def __init__(self, context: Context, detours: Detours) -> None:
        self._context, self._profile, self._detours = context, context.profile, detours
        self._has_begun = False

    def when_fetched(self, action: Action) -> None:
        """The puzzles come apart from the rest of the site."""
        if self._context.host.has(PRACTICE):
            action()
        else:
            self._context.jobs.start(PRACTICE, (None for _ in ()), lambda _: action(), PRACTICE)

    def at_level(self, kind: str, passed: str = "") -> None:
        progress, level = self._profile.progress, self._profile.progress.level(kind)
        kept_back = {passed, *puzzles.in_lessons(kind)}
        others = [entry for entry in puzzles.shelf(kind) if entry.id not in kept_back]
        fresh = [entry for entry in others if entry.id not in progress.first] or others
        nearest = min(abs(entry.level - level) for entry in fresh)
        chosen = random.choice([entry for entry in fresh if abs(entry.level - level) == nearest])

        def ended() -> str:
            now = self._profile.progress.level(kind)
            return tr("Your level is now {number}.", number=now) if now != level else ""

        self._set_shipped(chosen.id, RATED, "", self._next(partial(self.at_level, kind, chosen.id)), ended)

    def daily(self, place: int) -> None:
        today = self._context.host.today()
        ids = puzzles.of_the_day(today)
        title = tr("Today's puzzle {number} of {most}", number=place + 1, most=len(ids))
        self._set_shipped(ids[place], DAILY, title, self._next(partial(self.daily, place + 1), place + 1 == len(ids)))

    def linked(self, identity: str) -> None:
        try:
            puzzle = puzzles.find(identity)
        except InputError as error:
            self._detours.refuse_link(error)
            return
        if puzzle.id in (ids := puzzles.of_the_day(self._context.host.today())):
            self.daily(ids.index(puzzle.id))
        else:
            self._set_shipped(puzzle.id, OTHER, "", self._next(partial(self.at_level, puzzle.kind, puzzle.id)))

    def due(self, waiting: Sequence[str]) -> None:
        """One that this release cannot set, such as a later release's, is passed over."""
        for place, identity in enumerate(waiting):
            rest = waiting[place + 1 :]
            onward = self._next(partial(self.due, rest), not rest)
            try:
                if not identity.startswith(OWN):
                    return self._set_shipped(identity, OTHER, tr("Once more"), onward)
                if slip := self._profile.mistakes.by_id.get(identity):
                    return self._set_own(own_exercise(slip), onward)
            except InputError:
                continue
        return self._detours.back() if self._has_begun else None

    def own(self, deal: Deal, slip: Slip) -> None:
        self._profile.mistakes.add(deal, [slip])
        self._set_own(own_exercise(mistake_of(deal, slip)), self._next(self._detours.back, is_last=True))

    def lesson(self, idea: str, place: int = 0, leads_on: bool = False) -> None:
        """A worked example, then its puzzles. One that `leads_on` ends at the next lesson."""
        game = next(game for game in GAMES if idea in course(game))
        tutor, later = practice_of(game), course(game)[course(game).index(idea) + 1 :]
        ids = () if idea.startswith(PRIMER) else puzzles.of_lesson(idea)
        is_last = place + 1 >= len(ids)
        onward = self._next(partial(self.lesson, idea, place + 1, leads_on), is_last)
        if is_last and leads_on and later:
            onward = Button("", tr("Next lesson"), partial(self.lesson, later[0], 0, True), "forward")

        def ended() -> str:
            return self._learned(idea) if is_last else ""

        if not ids:
            title, primer = tr("{game}: the rules", game=words_of(game).title), tutor.primer()
            self._set(Task(primer.exercise, "", title, onward, primer=primer, ended=ended))
            return
        words, exercise = tutor.lessons()[idea], exercise_of(puzzles.find(ids[place]))
        part = tr("Puzzle {number} of {most}", number=place, most=len(ids) - 1) if place else tr("Example")
        intro = phrases.sentences(words.gist, words.more)
        self._set(Task(exercise, LESSON * bool(place), phrases.listed(words.title, part), onward, intro, ended=ended))

    def share_day(self) -> None:
        """It tells how each went, and nothing of any answer."""
        host = self._context.host
        ids = puzzles.of_the_day(today := host.today())
        solved = [self._profile.progress.outcome_on(identity, today) for identity in ids]
        lines = [
            f"♠♥ {phrases.listed(tr('Puzzles of the day'), day_and_month(today))} ♦♣",
            f"{' '.join('✓' if one else '✗' for one in solved)} "
            + tr("{count} of {most} at the first try", count=solved.count(True), most=len(ids)),
            f"{host.address}?puzzle={ids[0]}",
        ]
        host.share("\n".join(lines))

    def _learned(self, idea: str) -> str:
        if not self._profile.progress.has_learned(idea):
            attempts = self._profile.attempts
            attempts.solve(attempts.begin(LESSON_MARK + idea, LESSON, self._profile.today()))
        return tr("That completes the lesson.")

    def _next(self, action: Action, is_last: bool = False) -> Button:
        return (
            Button("", tr("Done"), self._detours.back, "check")
            if is_last
            else Button("", tr("Next"), action, "forward")
        )

    def _set_own(self, exercise: Exercise, onward: Button) -> None:
        title = phrases.listed(tr("From your own game"), words_of(exercise.deal.game).title, exercise.deal.name)
        self._set(Task(exercise, OTHER, title, onward))

    def _set_shipped(
        self, identity: str, purpose: str, title: str, onward: Button, ended: Callable[[], str] = str
    ) -> None:
        puzzle = puzzles.find(identity)
        title = phrases.listed(title, kind_name(puzzle.kind), tr("Level {number}", number=puzzle.level))
        self._set(Task(exercise_of(puzzle), purpose, title, onward, ended=ended, link=puzzle.link))

    def _set(self, task: Task) -> None:
        tutor = practice_of(task.exercise.deal.game)
        show = self._detours.go_on_to if self._has_begun else self._detours.step_aside
        self._has_begun = True
        show(partial(PuzzleScene, self._context, task, tutor))
