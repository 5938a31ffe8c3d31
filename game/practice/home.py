"""Practice's first screen: the next lesson, the day's puzzles, the ratings, what is due, and all the lessons."""

from collections import Counter
from collections.abc import Callable, Sequence
from datetime import date, timedelta
from functools import partial

from game import puzzles
from game.cards import Card
from game.games import GAMES
from game.language import day_and_month, tr, tr_as, tr_count
from game.practice.course import (
    CourseLesson,
    course,
    due_mistakes,
    games_to_save,
    lesson_named,
    next_lesson,
    practised_games,
)
from game.practice.lessons_dialog import LessonsDialog
from game.practice.rating_dialog import RatingDialog, weekly_change
from game.practice.rounds import DAILY_ROUND, RATED_ROUND, Rounds
from game.table import phrases
from game.table.context import Context
from game.table.games import words_of
from game.ui.dialog import Dialog
from game.ui.fonts import Face
from game.ui.form import Form, named
from game.ui.geometry import Box
from game.ui.paint import CENTRE
from game.ui.renderer import Sprite
from game.ui.sheet import HEADING, TOUCH_SIZE, Button
from game.ui.themes import BAD, GOOD

GAP = 8
BUTTON_WIDTH = 88
SHOWN_CARD = 40
NARROW = 230
"""Below this width, as under large text, the margins and the pictures give way."""


class PracticeDialog(Dialog):
    width = 460
    fills_height = True

    def __init__(self, context: Context, rounds: Callable[[], Rounds]) -> None:
        super().__init__()
        self._context, self._profile, self._rounds = context, context.profile, rounds
        context.reviewer.catch_up()

    @property
    def title(self) -> str:
        return tr("Practice")

    def fill(self, form: Form) -> None:
        for fill in (self._fill_course, self._fill_day, self._fill_ratings, self._fill_due):
            _boxed(form, fill)
        self._fill_all_lessons(form)

    def _fill_course(self, form: Form) -> None:
        lesson = next_lesson(self._profile)
        if lesson is None:
            _heading(form, tr("You have done every lesson"), 18)
            solve = partial(self._solve, practised_games()[0])
            form.buttons(Button("practice-continue", tr("Solve puzzles"), solve, primary=True))
            return
        lessons, words, top = course(lesson.game), words_of(lesson.game), form.y
        has_picture = form.width >= NARROW
        width = form.width - (1.6 * SHOWN_CARD if has_picture else 0)
        place = phrases.listed(words.title, tr("lesson {number} of {most}", number=lesson.number, most=len(lessons)))
        _line(form, place, 13, form.theme.muted, width=width)
        _heading(form, lesson.title, 20, width=width)
        self._fill_path(form, lessons, lesson, width)
        if has_picture:
            self._paint_cards(form, [card for card in words.showcase if card][-2:], form.x + width + 6, top)
        is_new = lesson.number == 1 and not self._profile.progress.first
        label, start = tr("Start") if is_new else tr_as("with a course", "Continue"), partial(self._learn, lesson.name)
        form.buttons(Button("practice-continue", label, start, primary=True, spoken=named(label, lesson.title)))

    def _paint_cards(self, form: Form, cards: Sequence[Card], x: float, y: float) -> None:
        images, painter = self._context.cards(SHOWN_CARD, True), form.painter
        for index, card in enumerate(cards):
            key = ("upright", card, SHOWN_CARD, images.style)
            image = self._context.window.display.card_picture(key, partial(images.tilted, card, 0))
            if image is not None:
                form.sprites.append(Sprite(image, painter.px(x + 18 * index), painter.px(y + 6 * index)))

    def _fill_path(self, form: Form, lessons: list[CourseLesson], present: CourseLesson, width: float) -> None:
        """A dot for each lesson, filled once it is done."""
        theme, row = form.theme, form.row(16, 8)
        done = [self._profile.progress.has_learned(lesson.game, lesson.name) for lesson in lessons]
        step = min(19, width / len(lessons))
        for index, (lesson, is_done) in enumerate(zip(lessons, done, strict=True)):
            dot = Box(row.x + step * index, row.cy - 5, 11, 11)
            line = theme.accent if is_done or lesson == present else theme.muted
            form.rounded_rect(dot, 5.5, theme.accent if is_done else None, line, 2 if lesson == present else 1)
        form.describe(named(tr("Lessons done"), tr("{count} of {most}", count=sum(done), most=len(done))), row)

    def _fill_day(self, form: Form) -> None:
        today, progress = self._context.host.today(), self._profile.progress
        streak = progress.streak(today)
        running = tr_count("{count} day running", "{count} days running", streak) if streak else ""
        _heading(form, phrases.listed(tr("Today's puzzles"), running), 15)
        form.y += 4
        ids, outcomes = puzzles.of_the_day(today), progress.outcomes_on(today)
        grades = (tr("Easy"), tr("Medium"), tr("Hard"))
        for place, box in enumerate(form.cells(len(ids), TOUCH_SIZE, TOUCH_SIZE, 6)):
            outcome, game = outcomes.get(ids[place]), words_of(puzzles.sets()[puzzles.set_of(ids[place])].game).title
            form.rounded_rect(box, 10, form.theme.panel, form.theme.line)
            if outcome is None:
                form.text(grades[place], Box(box.x + 3, box.cy - 18, box.w - 6, 20), 14, face=Face.BOLD, align=CENTRE)
                form.text(game, Box(box.x + 3, box.cy + 2, box.w - 6, 14), 11, form.theme.muted, align=CENTRE)
            else:
                form.icon("check" if outcome else "close", box.cx, box.cy, 22, GOOD if outcome else BAD)
            state = {True: tr("Solved"), False: tr("Missed"), None: game}[outcome]
            form.control(
                Button(f"puzzle-day-{place + 1}", named(grades[place], state), partial(self._daily, today, place)), box
            )
        if progress.is_day_done(today):
            form.buttons(
                Button("puzzle-day-share", tr("Share result"), partial(self._share, today), "share", repeats=False)
            )
        self._fill_yesterday(form, today - timedelta(1))

    def _fill_yesterday(self, form: Form, day: date) -> None:
        """Puzzles that were begun on their day can be finished on the next."""
        progress, left = self._profile.progress, self._profile.bookmarks.rounds.get(f"{DAILY_ROUND}{day}")
        if (left or progress.outcomes_on(day)) and not progress.is_day_done(day):
            ids = puzzles.of_the_day(day)
            untried = [identity for identity in ids if identity not in progress.outcomes_on(day)]
            finish = partial(self._daily, day, ids.index(left if left in untried else untried[0]))
            form.buttons(Button("puzzle-day-late", tr("Finish yesterday's puzzles"), finish))

    def _fill_ratings(self, form: Form) -> None:
        _heading(form, tr("Puzzle rating"), 15)
        for game in practised_games():
            history, title = self._profile.progress.rating(game), words_of(game).title
            words, button = _words_and_button(form)
            value, change = str(history.values[-1]), weekly_change(self._context, history)
            indent = form.painter.width(value, 22, Face.BOLD) + 10
            form.text(value, words, 22, face=Face.BOLD)
            name = Box(words.x + indent, words.cy - (17 if change else 9), words.w - indent - 20, 18)
            form.text(title, name, 14)
            if change:
                form.text(change, name.moved(0, 17), 12, form.theme.muted)
            form.icon("chart", words.right - 10, words.cy, 16, form.theme.muted)
            details = partial(self._open, partial(RatingDialog, self._context, self._rounds, game))
            form.control(Button(f"rating-{game}", phrases.listed(named(title, value), change), details), words)
            solve = Button(
                f"puzzles-{self._set_for(game)}",
                tr("Solve"),
                partial(self._solve, game),
                spoken=named(tr("Solve"), title),
            )
            _side_button(form, solve, button)
        form.y += 6

    def _fill_due(self, form: Form) -> None:
        missed = len(self._profile.progress.due_puzzles(self._context.host))
        again = tr_count("{count} missed puzzle to try again", "{count} missed puzzles to try again", missed)
        games = games_to_save(self._context)
        if not (games or missed):
            is_busy = self._context.reviewer.is_busy
            _heading(form, tr("Looking through your games…") if is_busy else tr("No games to save"), 15)
            form.note(tr("Mistakes from your own games wait here, and so do the puzzles that you miss."))
            return
        top, width, is_stacked = form.y, min(BUTTON_WIDTH, form.width * 0.36), form.width < NARROW
        words_width = form.width if is_stacked else form.width - width - 6
        _heading(form, games or again, 15, width=words_width)
        for detail in filter(None, (self._weak_spot(), again if games and missed else "")):
            _line(form, detail, 13, form.theme.muted, width=words_width)
        if is_stacked:
            box = form.row(TOUCH_SIZE, 0)
        else:
            form.y = max(form.y, top + TOUCH_SIZE)
            box = Box(form.x + form.width - width, (top + form.y - TOUCH_SIZE) / 2, width, TOUCH_SIZE)
        _side_button(form, Button("puzzles-due", tr("Try"), self._due, spoken=named(tr("Try"), games or again)), box)
        form.y += 10

    def _weak_spot(self) -> str:
        """The idea that the mistakes which are due overlook most often."""
        mistakes = self._profile.mistakes.by_id
        ideas = Counter(mistakes[identity].slip.idea for identity in due_mistakes(self._context))
        lessons = filter(None, (lesson_named(idea) for idea, _ in ideas.most_common()))
        return next((tr("Your weak spot: {idea}", idea=lesson.title) for lesson in lessons), "")

    def _fill_all_lessons(self, form: Form) -> None:
        row = form.row(TOUCH_SIZE + 2, 0)
        form.rounded_rect(row, 14, form.theme.raised)
        form.text(tr("All lessons"), Box(row.x + 12, row.y, row.w - 44, row.h), 15, face=Face.BOLD)
        form.icon("forward", row.right - 20, row.cy, 16, form.theme.muted)
        open_them = partial(self._open, partial(LessonsDialog, self._context, self._rounds))
        form.control(Button("lessons", tr("All lessons"), open_them), row, radius=14)

    # What the controls do.

    def _open(self, dialog: Callable[[], Dialog]) -> None:
        self._context.window.open_dialog(dialog())

    def _learn(self, lesson: str) -> None:
        self._rounds().lesson(lesson, leads_on=True)

    def _daily(self, day: date, place: int) -> None:
        self._rounds().daily(day, place)

    def _due(self) -> None:
        self._rounds().due()

    def _solve(self, game: str) -> None:
        self._rounds().rated(self._set_for(game))

    def _set_for(self, game: str) -> str:
        """The set that the player last solved from; or else the one for the way that they play the game."""
        rules, settings = GAMES[game], self._context.settings
        rounds = [name.removeprefix(RATED_ROUND) for name in reversed(self._profile.bookmarks.rounds)]
        options = rules.options_for(settings)
        mode = rules.plain_mode(rules.mode(options, rules.scoring_for(settings, options)))
        suited = [name for name, its_mode in rules.puzzle_sets.items() if its_mode == mode]
        return next(name for name in (*rounds, *suited, *rules.puzzle_sets) if name in rules.puzzle_sets)

    def _share(self, day: date) -> None:
        """It tells how each went, and nothing of any answer."""
        host, ids = self._context.host, puzzles.of_the_day(day)
        solved = [self._profile.progress.outcomes_on(day).get(identity, False) for identity in ids]
        marks = " ".join("✓" if is_solved else "✗" for is_solved in solved)
        lines = [
            f"♠♥ {phrases.listed(tr('Puzzles of the day'), day_and_month(day))} ♦♣",
            phrases.sentences(marks, tr("{count} of {most} at the first try", count=sum(solved), most=len(ids))),
            f"{host.address}?puzzle={ids[0]}",
        ]
        host.share("\n".join(lines))


def _boxed(form: Form, fill: Callable[[Form], None]) -> None:
    """Fills some rows, and then slides a rounded box beneath them."""
    padding = 12 if form.width >= NARROW else 6
    top, first_sprite, outer = form.y, len(form.sprites), (form.x, form.width)
    form.x, form.y, form.width = form.x + padding, form.y + 10, form.width - 2 * padding
    fill(form)
    form.x, form.width = outer
    box = Box(form.x, top, form.width, form.y - top)
    form.sprites.insert(first_sprite, form.painter.rounded_rect(box, 14, form.theme.raised, None, 1))
    form.y += GAP


def _words_and_button(form: Form) -> tuple[Box, Box]:
    """Side by side, unless the form is too narrow for that."""
    row = form.row(TOUCH_SIZE, 4)
    if row.w < NARROW:
        return row, form.row(TOUCH_SIZE, 8)
    width = min(BUTTON_WIDTH, row.w * 0.36)
    return row._replace(w=row.w - width - 6), row._replace(x=row.right - width, w=width)


def _heading(form: Form, text: str, size: float, width: float | None = None) -> None:
    words = form.lines(text, Box(form.x, form.y, width or form.width, 0), size, face=Face.BOLD)
    form.describe(text, form.row(words.h, 2), HEADING)


def _line(form: Form, text: str, size: float, colour: str, width: float) -> None:
    words = form.lines(text, Box(form.x, form.y, width, 0), size, colour)
    form.describe(text, form.row(words.h, 0))


def _side_button(form: Form, button: Button, box: Box) -> None:
    """An ordinary button would have the colour of the box that it stands in."""
    form.rounded_rect(box.grown(0, -2), 10, form.theme.panel, form.theme.line)
    form.text(button.label, box.grown(-5, 0), 15, face=Face.BOLD, align=CENTRE)
    form.control(button, box)
