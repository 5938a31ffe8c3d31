"""The chart of a game: its chance of being won, move by move."""

from collections.abc import Sequence

from game.art.svg import line, polyline
from game.klondike.review import Review
from game.language import tr
from game.review.game_review import Stop
from game.table import phrases
from game.ui.geometry import Box
from game.ui.paint import RIGHT
from game.ui.sheet import Sheet
from game.ui.themes import BAD

AXIS = 34


def paint_chart(sheet: Sheet, box: Box, review: Review, index: int, stops: Sequence[Stop]) -> Box:
    """Returns the area between the axes. The line bridges any chances that are not known yet."""
    theme, last, lost_at = sheet.theme, max(1, len(review.moves)), review.lost_at
    chances = review.chances()
    plot = Box(box.x + AXIS, box.y + 6, box.w - AXIS - 8, box.h - 12)

    def x_of(move: float) -> float:
        return plot.x + plot.w * move / last

    def y_of(chance: float | None) -> float:
        return plot.bottom - plot.h * (0.5 if chance is None else chance)

    sheet.rounded_rect(plot, 3, theme.raised)
    known = [(x_of(move) - plot.x, y_of(chance) - plot.y) for move, chance in enumerate(chances) if chance is not None]
    if review.is_coached:
        sheet.rounded_rect(Box(plot.x, plot.cy, plot.w, 1), 0, theme.line)
        for share in (0, 0.5, 1):
            sheet.text(phrases.percent(share), Box(box.x, y_of(share) - 6, AXIS - 4, 12), 10, theme.muted, align=RIGHT)
    if lost_at is not None:
        lost = Box(x_of(lost_at), plot.y, plot.right - x_of(lost_at), plot.h)
        sheet.rounded_rect(lost, 0, "#ff5a4d30")
        sheet.rounded_rect(lost._replace(w=1.5), 0, BAD)
        if sheet.painter.width(tr("No win left"), 10) < lost.w - 10:
            sheet.text(tr("No win left"), Box(lost.x, plot.y + 3, lost.w - 5, 12), 10, BAD, align=RIGHT)
    if review.is_coached and len(known) > 1:
        area = polyline([(known[0][0], plot.h), *known, (known[-1][0], plot.h)])
        svg = f'<path d="{area}" fill="{theme.accent}" fill-opacity="0.28"/>{line(polyline(known), theme.accent, 2)}'
        sheet.sprites.append(sheet.painter.drawing(plot, svg))
    sheet.rounded_rect(Box(x_of(index) - 1, plot.y - 4, 2, plot.h + 8), 1, theme.text)
    for move, colour, radius in (*((stop.index, stop.colour, 5) for stop in stops), (index, None, 8)):
        dot = Box(x_of(move), y_of(chances[move]), 0, 0).grown(radius)
        sheet.rounded_rect(dot, radius, colour, theme.panel if colour else theme.text, 2)
    return plot
