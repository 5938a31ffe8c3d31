"""The part of Statistics that shows how much a player gives away."""

from collections.abc import Sequence

from game.art.svg import fill, line, polyline
from game.language import tr, tr_count
from game.player import skill
from game.player.skill import Estimate
from game.table import phrases
from game.table.context import Context
from game.table.games import words_of_mode
from game.table.lesson import lesson_button
from game.ui.form import NO_VALUE, Form
from game.ui.geometry import Box, clamp
from game.ui.paint import RIGHT
from game.ui.themes import BAD, GOOD

MOST_GAMES = 100


def fill_skill(context: Context, form: Form, mode: str) -> None:
    game_words, games = words_of_mode(mode), skill.samples(context.profile.results, mode, MOST_GAMES)
    form.heading(tr("Chance given away"))
    if not game_words.game.analysis.given_away(mode, ""):
        form.note(tr("Under a limit on passes there is no coach, so luck cannot be told from skill."))
        return
    latest, trend = games[-skill.WINDOW :], skill.trend(games)
    # Easy deals leave less to give away, so the others are measured on deals of the player's grades.
    others = [game_words.game.analysis.given_away(mode, grade) for grade in [game.grade for game in latest] or [""]]
    coach, casual = (sum(column) / len(others) for column in zip(*others, strict=True))
    yours = f"{_points(trend[-1].mean)} ± {_points(trend[-1].margin)}" if trend else NO_VALUE
    form.figures([(tr("You"), yours), (tr("The coach"), _points(coach)), (tr("A casual player"), _points(casual))])
    if len(trend) > 1:
        _fill_chart(form, trend, coach, casual)
    basis = tr_count("Yours is from your last {count} game.", "Yours is from your last {count} games.", len(latest))
    form.note(
        phrases.sentences(
            tr("Points of winning chance lost in a game, once luck is taken out. Fewer is better."),
            basis if trend else tr("Yours shows after {number} games.", number=skill.LEAST_GAMES),
            tr(
                "Only first tries count, with no help and no undo past a revealed card. The casual player is simulated."
            ),
            tr("Looking through your games…") * context.reviewer.is_busy,
        )
    )
    lessons = game_words.lessons()
    for idea in [idea for idea in skill.costliest(latest) if idea in lessons][:1]:
        form.paragraph(tr("The idea that costs you most is “{idea}”.", idea=lessons[idea].title), 14)
        form.buttons(lesson_button(context, idea, tr("Take that lesson")))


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
