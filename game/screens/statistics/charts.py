"""A bar chart with labelled axes."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.language import tr
from game.ui.form import Form
from game.ui.geometry import Box
from game.ui.paint import CENTRE, LEFT, RIGHT

MOST_BARS = 20


class Bar(NamedTuple):
    value: int
    is_solid: bool
    spoken: str


def bar_chart(form: Form, title: str, bars: Sequence[Bar], written: Callable[[int], str]) -> None:
    """A bar for each game, oldest first."""
    theme = form.theme
    form.label(title)
    box = form.row(118)
    form.rounded_rect(box, 12, theme.raised)
    top = max(2, *(bar.value for bar in bars))
    top += top % 2
    axis = form.painter.width(written(top), 10) + 12
    plot = Box(box.x + axis + 4, box.y + 14, box.w - axis - 14, box.h - 38)
    for value in (0, top // 2, top):
        y = plot.bottom - plot.h * value / top
        form.rounded_rect(Box(plot.x, y, plot.w, 1), 0, theme.line)
        form.text(written(value), Box(box.x + 4, y - 6, axis - 4, 12), 10, theme.muted, align=RIGHT)
    columns = plot.columns(max(len(bars), MOST_BARS // 2), 3)
    for bar, column in zip(bars, columns[len(columns) - len(bars) :], strict=True):
        height = max(3, round(plot.h * bar.value / top))
        fill, line = (theme.accent, None) if bar.is_solid else (None, theme.muted)
        form.rounded_rect(Box(column.x, plot.bottom - height + 1, column.w, height), 2, fill, line, 1.5)
    labels = Box(plot.x, plot.bottom + 5, plot.w, 14).columns(3)
    for words, align, place in zip(
        (tr("Older"), tr("Games"), tr("Latest")), (LEFT, CENTRE, RIGHT), labels, strict=True
    ):
        form.text(words, place, 10, theme.muted, align=align)
    games = ", ".join(bar.spoken for bar in bars)
    form.describe(f"{title.removesuffix('.')}. {tr('Oldest first: {games}', games=games)}", box)
