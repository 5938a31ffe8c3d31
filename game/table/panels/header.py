"""The layers round a table's cards: its controls, its title and its figures."""

import math
from collections.abc import Sequence

from game.language import tr
from game.table.areas import FIGURE_HEIGHT, Areas, Figure
from game.table.keys import screen_reader_note
from game.table.panels.toolbar import draw_toolbar
from game.ui.fonts import Face
from game.ui.form import named
from game.ui.geometry import Box
from game.ui.lettering import DOT
from game.ui.paint import CENTRE, Painter
from game.ui.sheet import TEXT, Button, Layer, Sheet, Target
from game.ui.window import Window

FIGURE_WIDTH = 42
MOST_FIGURES = 4


def controls(window: Window, areas: Areas, tools: Sequence[Button], title: str, subtitle: str) -> Layer:
    sheet = Sheet(window.painter)
    draw_toolbar(window, sheet, areas, tools)
    _draw_title(sheet, areas.title, title, subtitle)
    sheet.add(Target("deal", areas.title, f"{title}. {subtitle}", TEXT))
    sheet.add(Target("keys-note", areas.bar, screen_reader_note(), TEXT))
    return Layer("controls", tr("Controls"), sheet, areas.bar)


def figures(painter: Painter, areas: Areas, box: Box, figures: Sequence[Figure]) -> Layer:
    sheet = Sheet(painter)
    _draw_figures(sheet, box, figures, 1 if areas.figures and areas.title.right <= box.x else 0.5)
    return Layer("figures", tr("Figures"), sheet)


def _draw_title(sheet: Sheet, box: Box, title: str, detail: str) -> None:
    if box.h < 20:
        whole = f"{title}{DOT}{detail}"
        line = whole if sheet.painter.width(whole, 11) <= box.w else detail
        sheet.text(line, box, 13 if box.h > 16 else 11, sheet.theme.muted, align=CENTRE)
    elif sheet.painter.width(detail, 10) <= box.w:
        sheet.text(title, Box(box.x, box.y + 3, box.w, 20), 18, face=Face.TITLE)
        sheet.text(detail, Box(box.x, box.y + 25, box.w, 14), 12, sheet.theme.muted)
    else:
        sheet.text(title, Box(box.x, box.y, box.w, 18), 16, face=Face.TITLE)
        sheet.text(detail, Box(box.x, box.y + 18, box.w, 26), 13, sheet.theme.muted)


def _draw_figures(sheet: Sheet, box: Box, figures: Sequence[Figure], align: float) -> None:
    """As many as fit, most important first. The mirror has them all, and so has More."""
    is_column = box.h > 2 * FIGURE_HEIGHT
    shown = max(
        1, min(len(figures), MOST_FIGURES, math.floor(box.h / FIGURE_HEIGHT if is_column else box.w / FIGURE_WIDTH))
    )
    if is_column:
        cells = box._replace(h=min(box.h, 44 * shown)).rows(shown)
    else:
        width = min(box.w, 68 * shown)
        cells = Box(box.x + (box.w - width) * align, box.y, width, box.h).columns(shown)
    # In a low box the value and its name close up.
    apart = 2 if box.h >= 40 else -1
    for index, figure in enumerate(figures):
        cell = cells[min(index, shown - 1)]
        if index < shown:
            value = Box(cell.x + 2, cell.cy - 17 - apart, cell.w - 4, 20)
            sheet.text(figure.value, value, 17, figure.colour, Face.BOLD, CENTRE)
            name = Box(cell.x + 1, value.bottom + apart, cell.w - 2, 14)
            sheet.text(figure.label, name, 11, sheet.theme.muted, align=CENTRE)
        sheet.add(Target(figure.id, cell, named(figure.label, figure.value), TEXT))
