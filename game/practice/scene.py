"""A puzzle, a worked example or a lesson on the rules: the table, with a panel that sets the task."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from game.cards import Card, IllegalMove
from game.language import tr, tr_count
from game.player.practice.attempt import JOB, Attempt, Exercise, Stage
from game.practice.game_practice import Cue, GamePractice, Primer
from game.practice.keys import PUZZLE_KEYS
from game.table import phrases
from game.table.animation import QUICK_PACE
from game.table.areas import Areas, Figure
from game.table.card_table import CardTable
from game.table.context import Context
from game.table.hints import Advice
from game.table.panels.side_panel import SidePanel, split_screen
from game.ui.fonts import Face
from game.ui.form import Form, named
from game.ui.geometry import Box
from game.ui.sheet import HEADING, TEXT, TOUCH_SIZE, Action, Button, Layer, Sheet, Target
from game.ui.themes import BAD, GOOD

P = TypeVar("P")
PANEL_HEIGHT, LESSON_PANEL_HEIGHT = 224, 248


class Task(NamedTuple):
    """An exercise as it is set, with its place in a round of them."""

    exercise: Exercise
    purpose: str
    """For the log of attempts. A worked example has none."""
    title: str
    onward: Button
    intro: str = ""
    primer: Primer | None = None
    ended: Callable[[], str] = str
    """Is called when it is first solved, failed or watched, and gives any news of the round."""
    link: str = ""


class PuzzleScene(CardTable[P]):
    commands_by_key = PUZZLE_KEYS
    playing: Attempt[P]
    task: Task

    def __init__(self, context: Context, task: Task, tutor: GamePractice[P], close: Action) -> None:
        self.task, self._tutor, self._close = task, tutor, close
        self._hints = tutor.hints(context, task.exercise.deal)
        attempt: Attempt[P] = Attempt(context.profile, context.jobs, task.exercise, task.purpose, self._tell_outcome)
        self._window, self._panel = context.window, SidePanel("puzzle")
        super().__init__(context, attempt, tutor.view(context, self._areas, attempt.start, task.primer is not None))
        self.link = task.link
        self._cues: Sequence[Cue] = ()
        self._advice: Advice | None = None
        self._news: str | None = None
        """None until it has first ended."""

    def begin(self) -> None:
        if not self.task.purpose:
            self._watch()
        self.window.speech[:] = [f"{self.title.replace(phrases.DOT, ', ')}.", f"{self.subtitle}", self._words()[1]]
        if self.window.focus.id:
            self.window.focus.move(self.first_focus)

    # Moves.

    @property
    def _cue(self) -> Cue | None:
        """The step that is being shown."""
        history = self.playing.history
        done = sum(not step.automatic for step in history.steps[: history.cursor])
        return next(iter(self._cues[done:]), None) if self.playing.stage is Stage.WATCHING else None

    def play(self, *moves: str, about: Sequence[Card] = (), pace: float = QUICK_PACE) -> bool:
        cue = self._cue
        try:
            if cue and not self._tutor.means(moves[-1], cue.moves[-1]):
                raise IllegalMove(tr("For now, make the move that is marked."))
            moves = cue.moves if cue else tuple(self._tutor.with_free_moves(self.position, moves))
        except IllegalMove as refusal:
            self.refuse(str(refusal), about, shown=True)
            return False
        return super().play(*moves, about=about, pace=pace)

    def announce(self, moves: Sequence[str]) -> list[P]:
        """With the stock laid open, the draws on the way to a card are neither seen nor heard."""
        *_, before, after = self.playing.positions_along(moves)
        self.window.say(self.words.report(before, moves[-1], after))
        self.window.sound = "place"
        return [after]

    def show(self, *positions: P, pace: float = QUICK_PACE) -> None:
        super().show(*positions, pace=pace)
        self._panel.scroller.jump(-self._panel.scroller.offset)
        if cue := self._cue:
            self.point_at(cue.moves)
            self.window.say(cue.spoken or cue.text)
        elif self.playing.stage is not Stage.TRYING:
            self._tell_outcome()

    def step_in(self) -> bool:
        return super().step_in() and (self.playing.stage is Stage.TRYING or self._cue is not None)

    def undo(self) -> None:
        counted = self.playing.counts
        super().undo()
        self._note_end_of_try(counted)

    def retry(self) -> None:
        counted = self.playing.counts
        self.playing.restart()
        self._watch() if not self.task.purpose else self.went_back()
        self.window.say(tr("Back at the start."))
        self._note_end_of_try(counted)

    def hint(self) -> None:
        if not self.task.purpose:
            return
        counted = self.playing.counts
        self.playing.give_up()
        self.playing.restart()
        self.show(self.position)
        self._advice = self._hints.advice_for(self.playing.start, tuple(self.task.exercise.solution))
        self.point_at(self._advice.step, marked=self._advice.goal)
        self.window.say(self._words()[1])
        self._note_end_of_try(counted)

    def answer(self) -> None:
        if cue := self._cue:
            self.play(*cue.moves)
        else:
            self._watch()

    def leave(self) -> None:
        self._close()

    def _watch(self) -> None:
        primer, exercise = self.task.primer, self.task.exercise
        self._cues = primer.cues if primer else self._cues_of(exercise.solution)
        self.playing.watch()
        self.show(self.position)

    def _cues_of(self, line: Sequence[str]) -> list[Cue]:
        steps = self._hints.walk_through(self.playing.start, tuple(line))
        return [
            Cue(
                advice.step,
                phrases.sentences(advice.what.shown, advice.why.shown),
                phrases.sentences(advice.what.spoken, advice.why.spoken),
            )
            for _, advice in steps
        ]

    def _note_end_of_try(self, counted: bool) -> None:
        if counted and not self.playing.counts:
            self._news = self.task.ended()
            self.window.say(tr("Your first try has ended, but you can go on."))

    def _tell_outcome(self) -> None:
        window, stage = self.window, self.playing.stage
        if stage is not Stage.JUDGING:
            self._news = self.task.ended() if self._news is None else self._news
            window.sound = {Stage.SOLVED: "home", Stage.FAILED: "refuse"}.get(stage, window.sound)
            if window.focus.id:
                window.invalidate()
                window.focus.move("puzzle-retry" if stage is Stage.FAILED else "puzzle-next")
        window.speech += [self.subtitle, self._words()[1]]

    # Words and controls.

    @property
    def phase(self) -> str:
        return {Stage.SOLVED: "won", Stage.FAILED: "lost"}.get(self.playing.stage, "playing")

    @property
    def title(self) -> str:
        return self.task.title

    @property
    def subtitle(self) -> str:
        if self.task.primer:
            return tr("Learn by playing.")
        headings = {Stage.SOLVED: tr("Solved!"), Stage.FAILED: tr("Not this time.")}
        return headings.get(self.playing.stage, self._tutor.goal(self.task.exercise))

    def facts(self) -> list[Figure]:
        most = self.task.exercise.most
        return [Figure("moves", tr("Moves"), tr("{count} of {most}", count=self.playing.used, most=most))] * bool(most)

    def tools(self) -> list[Button]:
        is_set, is_cued = bool(self.task.purpose), self._cue is not None
        answer = tr("Next step") if is_cued else tr("Answer") if is_set else tr("Again")
        is_done = self.playing.stage is Stage.SOLVED or (self.playing.stage is Stage.WATCHING and not is_cued)
        return [
            Button("puzzle-close", tr("Back"), self._close, "back", repeats=False),
            Button("undo", tr("Undo"), self.undo, "undo", enabled=self.playing.history.can_undo),
            Button("hint", tr("Hint"), self.hint, "hint", enabled=is_set, repeats=False),
            Button("puzzle-answer", answer, self.answer, "play" if is_cued else "eye", is_cued, repeats=False),
            self.task.onward._replace(id="puzzle-next", primary=is_done, repeats=False),
        ]

    def frame_layers(self) -> list[Layer]:
        window, bar = self.window, self._areas().bar
        return [self._panel.layer(window.painter, window.viewport, bar, tr("Practice"), self._fill, self._fill_footer)]

    def _words(self) -> tuple[str, str]:
        """To be seen, and to be heard."""
        attempt, task, tutor = self.playing, self.task, self._tutor
        if cue := self._cue:
            intro = task.intro * (not attempt.history.can_undo)
            return phrases.lines(intro, cue.text), phrases.sentences(intro, cue.spoken or cue.text)
        if attempt.stage is Stage.TRYING and self._advice:
            shown, spoken = map(phrases.sentences, self._advice.what, self._advice.why)
            return shown, spoken
        if attempt.stage is Stage.TRYING:
            rule = tr("Only your first try counts: an undo or a hint ends it.")
            words = phrases.sentences(
                tutor.how(task.exercise), rule if attempt.counts else tr("This try does not count.")
            )
        elif attempt.stage is Stage.JUDGING:
            is_coming = JOB in self.context.jobs
            words = tr("The coach is weighing your plan…") if is_coming else tr("The coach could not be fetched.")
        elif attempt.stage is Stage.FAILED:
            words = phrases.sentences(tutor.miss(task.exercise), self._return(), self._news or "")
        else:
            words = phrases.sentences(
                task.primer.ending if task.primer else self._idea(), self._return(), self._news or ""
            )
        return words, words

    def _idea(self) -> str:
        """Of the line that was played, which need not be the one that the puzzle came with."""
        attempt, exercise = self.playing, self.task.exercise
        idea = exercise.idea if attempt.is_as_set else self._tutor.idea_of(attempt.start, attempt.history.moves)
        lesson = self._tutor.lessons().get(idea or "")
        return named(lesson.title, lesson.gist) if lesson else ""

    def _return(self) -> str:
        days = self.context.profile.progress.comes_back_in(self.task.exercise.id)
        if self.playing.outcome is not False or days is None:
            return ""
        return tr_count("It will come back in {count} day.", "It will come back in {count} days.", days)

    def _areas(self) -> Areas:
        areas = split_screen(self._window.viewport, PANEL_HEIGHT if self.task.purpose else LESSON_PANEL_HEIGHT)
        return areas.changed(is_upright=areas.table.h > areas.table.w)

    def _fill(self, form: Form, height: float) -> None:
        parts = [self._fill_title, self._fill_goal, self._fill_words]
        if self._panel.is_slim:
            # Little shows without scrolling, so what is news comes first.
            is_told = self._cue or (self._advice and self.playing.stage is Stage.TRYING)
            parts = parts[::-1] if is_told else [*parts[1:], parts[0]]
        for fill in parts:
            fill(form)

    def _fill_title(self, form: Form) -> None:
        room, is_slim = Box(form.x, form.y, form.width - 34 * bool(self.link), 0), self._panel.is_slim
        words = form.lines(self.title, room, 14 if self._panel.is_roomy else 12, form.theme.muted)
        form.describe(self.title, form.row(max(words.h, TOUCH_SIZE * is_slim), 1))
        if self.link:
            share = partial(self.context.host.share, self.context.host.address + self.link)
            corner = Box(2 * form.x + form.width - TOUCH_SIZE - 2, room.y if is_slim else 2, TOUCH_SIZE, TOUCH_SIZE)
            form.icon_button(Button("share", tr("Share this puzzle"), share, "share", repeats=False), corner, 20)

    def _fill_goal(self, form: Form) -> None:
        panel, ink = self._panel, {Stage.SOLVED: GOOD, Stage.FAILED: BAD}.get(self.playing.stage, form.theme.text)
        room = Box(form.x, form.y, form.width - 34 * (bool(self.link) and not panel.is_slim), 0)
        size = 26 if panel.is_roomy else 14 if panel.is_slim else 19
        heading = form.lines(self.subtitle, room, size, ink, face=Face.TITLE)
        form.describe(self.subtitle, form.row(heading.h, 1 if panel.is_slim else 4), HEADING)
        self._fill_count(form, heading, size)

    def _fill_words(self, form: Form) -> None:
        (shown, spoken), is_roomy, stage = self._words(), self._panel.is_roomy, self.playing.stage
        form.paragraph(shown, 16 if is_roomy else 13, spoken=spoken)
        if stage is Stage.FAILED:
            form.buttons(Button("puzzle-retry", tr("Try again"), self.retry, "replay", True))
        elif stage is Stage.SOLVED and is_roomy:
            form.buttons(self.task.onward._replace(id="puzzle-onward", primary=True, repeats=False))

    def _fill_count(self, form: Form, heading: Box, size: int) -> None:
        """A dot for each move allowed: beside the heading if there is room, or else beneath it."""
        for fact in self.facts():
            most, words = self.task.exercise.most, form.painter.width(self.subtitle, size, Face.TITLE) + 12
            is_beside = not self._panel.is_roomy and words + 15 * most < heading.w
            row = Box(heading.x + words, heading.y, 15 * most, heading.h) if is_beside else form.row(14, size // 3)
            for count in range(most):
                dot, is_used = Box(row.x + 15 * count, row.cy - 5, 10, 10), count < self.playing.used
                form.rounded_rect(
                    dot, 5, form.theme.accent if is_used else None, None if is_used else form.theme.muted, 1.5
                )
            form.add(Target(fact.id, row, named(fact.label, fact.value), TEXT))

    def _fill_footer(self, sheet: Sheet, row: Box) -> None:
        *tools, onward = self.tools()
        if row.w < 7 * TOUCH_SIZE:
            sheet.tools([*tools, onward], row.grown(4, 0).columns(len(tools) + 1))
            return
        *boxes, last = row.grown(4, 0).moved(-4, 0).shares([1] * len(tools) + [1.9])
        sheet.tools(tools, boxes)
        sheet.button(onward, last.grown(-2, 0).moved(2, 0))
