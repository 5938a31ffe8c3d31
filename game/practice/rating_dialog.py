"""One game's puzzle rating: its course over time, each set of puzzles, and the way to reset it."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from game.art.svg import line, polyline
from game.games import GAMES
from game.language import day_and_month, tr, tr_count
from game.player.practice.progress import RATING
from game.player.practice.rating import RatingHistory
from game.practice.resets import reset_button
from game.practice.rounds import Rounds, set_title
from game.table import phrases
from game.table.context import Context
from game.table.games import words_of
from game.ui.dialog import Dialog
from game.ui.fonts import Face
from game.ui.form import Form, named
from game.ui.geometry import Box
from game.ui.paint import RIGHT
from game.ui.sheet import Button

WEEK = 7
MOST_POINTS = 120
GRID_STEP = 100


def weekly_change(context: Context, history: RatingHistory) -> str:
    """Nothing, if the last seven days have not moved it."""
    today = context.host.today().toordinal()
    change = history.change_between(today - WEEK + 1, today)
    return tr("{change} this week", change=phrases.signed(change)) if change else ""


class RatingDialog(Dialog):
    width = 460

    def __init__(self, context: Context, rounds: Callable[[], Rounds], game: str) -> None:
        super().__init__()
        self._context, self._rounds, self._game = context, rounds, game

    @property
    def title(self) -> str:
        return tr("Puzzle rating")

    def fill(self, form: Form) -> None:
        history = self._context.profile.progress.rating(self._game)
        value = named(words_of(self._game).title, str(history.values[-1]))
        row = form.row(30, 0)
        form.text(value, row, 22, face=Face.BOLD)
        form.describe(value, row)
        tries = tr_count("{count} puzzle tried", "{count} puzzles tried", len(history.days))
        form.note(phrases.listed(tries, weekly_change(self._context, history)))
        if history.days:
            _fill_chart(form, history)
        form.note(
            tr("Your first try at each puzzle moves the rating. The harder the puzzle, the more a success gains.")
        )
        sets = GAMES[self._game].puzzle_sets
        labels = {name: named(tr("Solve"), set_title(name)) if len(sets) > 1 else tr("Solve") for name in sets}
        form.buttons(*(Button(f"puzzles-{name}", label, partial(self._solve, name)) for name, label in labels.items()))
        if history.days:
            form.buttons(reset_button(self._context, RATING, self._game))

    def _solve(self, name: str) -> None:
        self._rounds().rated(name)


def _fill_chart(form: Form, history: RatingHistory) -> None:
    """The rating after each try, from the first to the latest."""
    theme, box, values = form.theme, form.row(150), _thinned(history.values)
    low, high = min(values) // GRID_STEP * GRID_STEP, (max(values) // GRID_STEP + 1) * GRID_STEP
    form.rounded_rect(box, 12, theme.raised)
    plot = Box(box.x + 40, box.y + 14, box.w - 54, box.h - 40)

    def y_of(value: float) -> float:
        return plot.bottom - plot.h * (value - low) / (high - low)

    for value in (low, (low + high) // 2, high):
        form.rounded_rect(Box(plot.x, y_of(value), plot.w, 1), 0, theme.line)
        form.text(str(value), Box(box.x + 2, y_of(value) - 6, 32, 12), 10, theme.muted, align=RIGHT)
    step = plot.w / (len(values) - 1)
    points = [(plot.x - box.x + step * index, y_of(value) - box.y) for index, value in enumerate(values)]
    form.sprites.append(form.painter.drawing(box, line(polyline(points), theme.accent, 2.5)))
    first, last = (day_and_month(date.fromordinal(day)) for day in (history.days[0], history.days[-1]))
    left, right = Box(plot.x, plot.bottom + 6, plot.w, 14).columns(2)
    if first == last:
        form.text(last, left.union(right), 10, theme.muted, align=RIGHT)
    else:
        form.text(first, left.grown(-2, 0), 10, theme.muted)
        form.text(last, right.grown(-2, 0), 10, theme.muted, align=RIGHT)
    spoken = tr(
        "From {first} to {last}, your rating went from {start} to {now}. Its highest was {best}.",
        first=first,
        last=last,
        start=history.values[0],
        now=history.values[-1],
        best=max(history.values),
    )
    form.describe(spoken, box)


def _thinned(values: Sequence[int]) -> Sequence[int]:
    """Evenly spaced values, the first and the last among them."""
    if len(values) <= MOST_POINTS:
        return values
    return [values[round(index * (len(values) - 1) / (MOST_POINTS - 1))] for index in range(MOST_POINTS)]
