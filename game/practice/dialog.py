"""Practice: what is due, the day's puzzles, puzzles at the player's level, and the course."""

from collections.abc import Callable
from functools import partial

from game import puzzles
from game.games import GAMES
from game.host.base import PRACTICE
from game.language import tr, tr_count
from game.player.practice.mistakes import MOST_MISTAKES
from game.practice.rounds import PRIMER, Rounds, course, kind_name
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


class PracticeDialog(Dialog):
    fills_height = True

    def __init__(self, context: Context, rounds: Callable[[], Rounds]) -> None:
        super().__init__()
        self._context, self._profile, self._rounds = context, context.profile, rounds
        self._is_fetched = False
        self._fetch()
        context.reviewer.catch_up()

    @property
    def title(self) -> str:
        return tr("Practice")

    def fill(self, form: Form) -> None:
        if PRACTICE in self._context.jobs.missing:
            form.paragraph(tr("The puzzles could not be fetched."))
            form.buttons(Button("practice-retry", tr("Try again"), self._fetch, "replay", True))
        elif not self._is_fetched and not self._context.host.has(PRACTICE):
            form.paragraph(tr("Fetching the puzzles…"))
        else:
            self._fill_day(form)
            self._fill_levels(form)
            self._fill_due(form)
            for game in GAMES:
                self._fill_course(form, game)

    def _fetch(self) -> None:
        self._rounds().when_fetched(partial(setattr, self, "_is_fetched", True))

    def _starting(self, start: Callable[[Rounds], object]) -> Callable[[], object]:
        return lambda: start(self._rounds())

    def _fill_day(self, form: Form) -> None:
        form.heading(tr("Puzzles of the day"))
        today = self._context.host.today()
        ids, grades = puzzles.of_the_day(today), (tr("Easy"), tr("Medium"), tr("Hard"))
        outcomes = [self._profile.progress.outcome_on(identity, today) for identity in ids]
        for place, box in enumerate(form.cells(len(ids), 76, 60)):
            state = {True: tr("Solved"), False: tr("Missed"), None: kind_name(ids[place][:2])}[outcomes[place]]
            start = self._starting(partial(Rounds.daily, place=place))
            _tile(
                form, box, Button(f"puzzle-day-{place + 1}", grades[place], start, primary=bool(outcomes[place])), state
            )
        if None not in outcomes:
            form.buttons(
                Button("puzzle-day-share", tr("Share result"), self._starting(Rounds.share_day), "share", repeats=False)
            )

    def _fill_levels(self, form: Form) -> None:
        form.heading(tr("At your level"))
        for kind, box in zip(puzzles.KINDS, form.cells(len(puzzles.KINDS), 76, 60), strict=True):
            level = tr("Level {number} of {most}", number=self._profile.progress.level(kind), most=puzzles.LEVELS[-1])
            _tile(
                form,
                box,
                Button(f"puzzles-{kind}", kind_name(kind), self._starting(partial(Rounds.at_level, kind=kind))),
                level,
            )
        form.y -= 4
        form.note(tr("Your level moves so that you solve about three in four. The levels are model-graded."))

    def _fill_due(self, form: Form) -> None:
        form.heading(tr("Your own mistakes"))
        if due := self._profile.due():
            label = tr_count("Practise {count} that is due", "Practise {count} that are due", len(due))
            form.buttons(Button("puzzles-due", label, self._starting(partial(Rounds.due, waiting=due)), "replay", True))
            form.y -= 4
        state = tr("Looking through your games…") if self._context.reviewer.is_busy else tr("Nothing is due.")
        about = tr(
            "The last {most} mistakes from your games wait here. A missed puzzle comes back after 1, 3, 7 and 21 days.",
            most=MOST_MISTAKES,
        )
        form.note(phrases.sentences("" if due else state, about))

    def _fill_course(self, form: Form, game: str) -> None:
        if not (ideas := course(game)):
            return
        game_words, theme = words_of(game), form.theme
        form.heading(tr("Learn {game}", game=game_words.title))
        lessons = game_words.lessons()
        for number, idea in enumerate(ideas, 1):
            title = tr("The rules") if idea.startswith(PRIMER) else lessons[idea].title
            is_done, row = self._profile.progress.has_learned(idea), form.row(46, 4)
            form.rounded_rect(row, 12, theme.raised)
            ring = Box(row.x + 10, row.cy - 13, 26, 26)
            form.rounded_rect(ring, 13, GOOD if is_done else None, None if is_done else theme.muted, 1.5)
            if is_done:
                form.icon("check", ring.cx, ring.cy, 16, theme.panel)
            else:
                form.text(str(number), ring, 13, face=Face.BOLD, align=CENTRE)
            form.text(title, Box(ring.right + 12, row.y + 2, row.w - 76, row.h - 4), 15)
            form.icon("forward", row.right - 16, row.cy, 14, theme.muted)
            spoken = phrases.listed(named(game_words.title, title), tr("Done") * is_done)
            start = self._starting(partial(Rounds.lesson, idea=idea, leads_on=True))
            form.control(Button(f"lesson-{idea}", spoken, start), row)
        form.y += 4


def _tile(form: Form, box: Box, button: Button, detail: str) -> None:
    theme = form.theme
    form.rounded_rect(box, 12, theme.accent if button.primary else theme.raised, theme.line)
    ink, quiet = (theme.on_accent, theme.on_accent) if button.primary else (theme.text, theme.muted)
    form.text(button.label, Box(box.x + 5, box.cy - 19, box.w - 10, 20), 15, ink, Face.BOLD, CENTRE)
    form.text(detail, Box(box.x + 5, box.cy + 2, box.w - 10, 16), 12, quiet, align=CENTRE)
    form.control(button._replace(spoken=named(button.label, detail)), box)
