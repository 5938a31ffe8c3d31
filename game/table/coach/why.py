"""The dialog behind a hint's "Why?": the whole plan, any warning, and the lesson."""

from collections.abc import Sequence

from game.language import tr
from game.table.context import Context
from game.table.games import words_of
from game.table.hints import Advice
from game.table.lesson import lesson_button
from game.table.phrases import Line
from game.ui.dialog import Dialog
from game.ui.fonts import Face
from game.ui.form import Form
from game.ui.geometry import Box
from game.ui.sheet import Button

NUMBER_WIDTH = 26


class WhyDialog(Dialog):
    width = 440

    def __init__(self, context: Context, game: str, advice: Advice, buttons: Sequence[Button] = ()) -> None:
        super().__init__()
        self._context, self._advice, self._buttons = context, advice, buttons
        self._lesson = words_of(game).lessons().get(advice.idea or "")
        self._notes = list(advice.notes)

    @property
    def title(self) -> str:
        return tr("Why this move?") if self._advice.plan else tr("Why?")

    def add_warning(self, warning: Line | None) -> None:
        if warning and warning not in self._notes and self._context.window.dialog is self:
            self._notes.append(warning)
            self._context.window.say(warning.spoken)

    def fill(self, form: Form) -> None:
        advice = self._advice
        if advice.aim.shown:
            form.paragraph(advice.aim.shown, 16, spoken=advice.aim.spoken)
        _fill_steps(form, advice)
        for note in self._notes:
            form.paragraph(note.shown, 15, spoken=note.spoken)
        if self._buttons:
            form.buttons(*self._buttons)
        if self._lesson and advice.idea:
            form.heading(self._lesson.title)
            form.paragraph(self._lesson.gist, 14)
            form.buttons(lesson_button(self._context, advice.idea, tr("Take that lesson")))


def _fill_steps(form: Form, advice: Advice) -> None:
    is_numbered = advice.steps_done + len(advice.steps) > 1
    indent = NUMBER_WIDTH if is_numbered else 0
    for number, step in enumerate(advice.steps, advice.steps_done + 1):
        if is_numbered:
            form.text(f"{number}.", Box(form.x, form.y, indent, 21), 15, form.theme.accent, Face.BOLD)
        words = form.lines(step.shown, Box(form.x + indent, form.y, form.width - indent, 0), 15)
        form.describe(f"{number}. {step.spoken}" if is_numbered else step.spoken, form.row(words.h, 4))
    form.y += 6 if advice.steps else 0
