"""The figures behind "Am I getting better?": what mistakes cost the player, the coach and a casual player."""

from collections.abc import Sequence
from functools import partial

from game.art.svg import fill, line, polyline
from game.games import game_of_mode
from game.language import tr, tr_count
from game.player import skill
from game.player.skill import Estimate
from game.table import phrases
from game.table.context import Context
from game.ui.dialog import Dialog, Message
from game.ui.form import NO_VALUE, Form
from game.ui.geometry import Box, clamp
from game.ui.paint import RIGHT
from game.ui.themes import BAD, GOOD

MOST_GAMES = 100


def comparison_dialog(context: Context, mode: str) -> Dialog:
    return Message(tr("You and the coach"), partial(_fill, context, mode))


def _fill(context: Context, mode: str, form: Form) -> None:
    games = skill.samples(context.profile.results, mode, MOST_GAMES)
    latest, trend = games[-skill.WINDOW :], skill.trend(games)
    # Easy deals leave less to lose, so the others are measured on deals of the player's grades.
    grades = [game.grade for game in latest] or [""]
    others = [game_of_mode(mode).analysis.given_away(mode, grade) for grade in grades]
    coach, casual = (sum(column) / len(others) for column in zip(*others, strict=True))
    form.paragraph(tr("Out of 100 games, about how many do mistakes lose? Luck is left out, and fewer is better."))
    yours = f"{_points(trend[-1].mean)} ± {_points(trend[-1].margin)}" if trend else NO_VALUE
    form.figures([(tr("You"), yours), (tr("The coach"), _points(coach)), (tr("A casual player"), _points(casual))])
    if len(trend) > 1:
        _fill_chart(form, trend, coach, casual)
    basis = tr_count("Yours is from your last {count} game.", "Yours is from your last {count} games.", len(latest))
    form.note(
        phrases.sentences(
            basis if trend else tr("Yours shows after {number} games.", number=skill.LEAST_GAMES),
            tr("The number after ± is its margin of error.") if trend else "",
            tr("Only games without help count. The casual player is simulated."),
        )
    )


def _points(chance: float) -> str:
    return str(round(100 * chance)).replace("-", "−")


def _fill_chart(form: Form, trend: Sequence[Estimate], coach: float, casual: float) -> None:
    """The figure after each game, in the band of its uncertainty."""
    theme, box = form.theme, form.row(132)
    plot = Box(box.x + 34, box.y + 12, box.w - 46, box.h - 36)
    low = min(0, coach, *(one.mean for one in trend)) - 0.05
    high = max(casual, *(one.mean for one in trend)) + 0.12

    def y_of(chance: float) -> float:
        return plot.h * clamp((high - chance) / (high - low), 0, 1)

    def curve(side: int) -> list[tuple[float, float]]:
        return [(plot.w * at / (len(trend) - 1), y_of(one.mean + side * one.margin)) for at, one in enumerate(trend)]

    form.rounded_rect(box, 12, theme.raised)
    band = fill(polyline([*curve(1), *reversed(curve(-1))]) + "z", theme.accent, 0.2)
    form.sprites.append(form.painter.drawing(plot, band + line(polyline(curve(0)), theme.accent, 2)))
    for name, chance, colour in ((tr("The coach"), coach, GOOD), (tr("A casual player"), casual, BAD)):
        y = plot.y + y_of(chance)
        form.rounded_rect(Box(plot.x, y, plot.w, 1), 0, colour)
        form.text(_points(chance), Box(box.x + 4, y - 6, 26, 12), 10, colour, align=RIGHT)
        form.text(name, Box(plot.x + 4, y - 14, plot.w - 8, 12), 10, colour, align=RIGHT)
    for words, align in ((tr("Older"), 0), (tr("Latest"), RIGHT)):
        form.text(words, Box(plot.x, plot.bottom + 5, plot.w, 14), 10, theme.muted, align=align)
    form.describe(
        tr("Your figure has gone from {first} to {last}.", first=_points(trend[0].mean), last=_points(trend[-1].mean)),
        box,
    )
