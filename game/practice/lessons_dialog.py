"""Every game's course, lesson by lesson."""

from collections.abc import Callable
from functools import partial

from game.language import tr
from game.player.practice.progress import COURSE
from game.practice.course import CourseLesson, course, practised_games
from game.practice.resets import reset_button
from game.practice.rounds import Rounds
from game.table import phrases
from game.table.context import Context
from game.table.games import words_of
from game.ui.dialog import Dialog
from game.ui.fonts import Face
from game.ui.form import Form, named
from game.ui.geometry import Box
from game.ui.paint import CENTRE
from game.ui.sheet import Button
from game.ui.themes import GOOD


class LessonsDialog(Dialog):
    width = 460
    fills_height = True

    def __init__(self, context: Context, rounds: Callable[[], Rounds]) -> None:
        super().__init__()
        self._context, self._rounds = context, rounds

    @property
    def title(self) -> str:
        return tr("All lessons")

    def fill(self, form: Form) -> None:
        progress = self._context.profile.progress
        for game in practised_games():
            form.heading(words_of(game).title)
            done = {lesson: progress.has_learned(game, lesson.name) for lesson in course(game)}
            for lesson, is_done in done.items():
                self._fill_lesson(form, lesson, is_done)
            form.y += 4
            if any(done.values()):
                form.buttons(reset_button(self._context, COURSE, game))

    def _fill_lesson(self, form: Form, lesson: CourseLesson, is_done: bool) -> None:
        theme, row = form.theme, form.row(46, 4)
        form.rounded_rect(row, 12, theme.raised)
        ring = Box(row.x + 10, row.cy - 13, 26, 26)
        if is_done:
            form.rounded_rect(ring, 13, GOOD)
            form.icon("check", ring.cx, ring.cy, 16, theme.panel)
        else:
            form.rounded_rect(ring, 13, None, theme.muted, 1.5)
            form.text(str(lesson.number), ring, 13, face=Face.BOLD, align=CENTRE)
        form.text(lesson.title, Box(ring.right + 12, row.y + 2, row.w - 76, row.h - 4), 15)
        form.icon("forward", row.right - 16, row.cy, 14, theme.muted)
        spoken = phrases.listed(named(words_of(lesson.game).title, lesson.title), tr("Done") if is_done else "")
        form.control(Button(f"lesson-{lesson.name}", spoken, partial(self._open, lesson)), row)

    def _open(self, lesson: CourseLesson) -> None:
        self._rounds().lesson(lesson.name, leads_on=True)
