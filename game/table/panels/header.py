"""The layers round a table's cards: its controls and its figures."""

from collections.abc import Sequence

from game.language import tr
from game.table.keys import screen_reader_note
from game.table.panels.areas import Areas, Figure, draw_figures, draw_title
from game.table.panels.toolbar import draw_toolbar
from game.ui.geometry import Box
from game.ui.paint import Painter
from game.ui.sheet import TEXT, Button, Layer, Sheet, Target
from game.ui.window import Window


def controls(window: Window, areas: Areas, tools: Sequence[Button], title: str, subtitle: str) -> Layer:
    sheet = Sheet(window.painter)
    draw_toolbar(window, sheet, areas, tools)
    if areas.title:
        draw_title(sheet, areas.title, title, subtitle)
    sheet.add(Target("deal", areas.title or areas.bar, f"{title}. {subtitle}", TEXT))
    sheet.add(Target("keys-note", areas.bar, screen_reader_note(), TEXT))
    return Layer("controls", tr("Controls"), sheet, areas.bar)


def paint_caption(sheet: Sheet, areas: Areas, subtitle: str) -> None:
    """On a short screen the deal's name lies on the felt, in the corner away from the controls."""
    if areas.figures is None:
        corner = Box(areas.table.x + 12, areas.table.bottom - 18 - 4 * (not areas.plain), areas.table.w - 24, 18)
        if sheet.painter.width(subtitle, 12) < corner.w * 0.4:
            sheet.text(subtitle, corner, 12, sheet.theme.muted, align=areas.bar.x < areas.table.x)


def figures(painter: Painter, areas: Areas, box: Box, figures: Sequence[Figure]) -> Layer:
    sheet = Sheet(painter)
    draw_figures(sheet, box, figures, 1 if areas.title and areas.title.right <= box.x else 0.5)
    return Layer("figures", tr("Figures"), sheet)
