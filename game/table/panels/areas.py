"""The frame round a table: where its controls and figures go, and how they look."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.ui.fonts import Face
from game.ui.form import named
from game.ui.geometry import Box, Viewport, clamp
from game.ui.lettering import DOT
from game.ui.paint import CENTRE
from game.ui.sheet import TEXT, Sheet, Target

BAR, SLIMMEST_BAR = 60, 36
HEADER = 48
SHORT_SCREEN = 520
WIDE_SCREEN = 1100
NARROW_SCREEN = 308
"""Below this width the header has no room for the title beside the figures."""
TOOLS_WIDTH = 555
FIGURE_HEIGHT = 36
FIGURE_WIDTH = 42
MOST_FIGURES = 4


class Areas(NamedTuple):
    table: Box
    screen: Box
    """The table with its header."""
    bar: Box
    """The controls' backdrop, which runs on under any notch."""
    tools: Box = Box(0, 0, 0, 0)
    title: Box | None = None
    figures: Box | None = None
    """On a short screen there is no room for these two here, and the table's layout finds some."""
    is_upright: bool = False
    is_compact: bool = False
    """The table shares the screen with a panel, and shows only its cards."""
    is_mirrored: bool = False
    plain: "Areas | None" = None
    """Under large text: the frame that the same screen has without it. The cards keep the size that they have there."""
    text_scale: float = 1

    def changed(self, **fields: bool) -> "Areas":
        """With its plain twin changed alike."""
        return self._replace(plain=self.plain and self.plain.changed(**fields), **fields)  # type: ignore[arg-type]


class Figure(NamedTuple):
    id: str
    label: str
    value: str
    colour: str = ""


@lru_cache(maxsize=4)
def areas_for(viewport: Viewport, left_handed: bool) -> Areas:
    """Large text keeps the arrangement of the plain screen, in slimmer bars."""
    plain = viewport.plain
    scale, shape = viewport.zoom / plain.zoom, plain.safe
    if shape.w > shape.h and shape.h < SHORT_SCREEN:
        areas = _with_side_bar(viewport, left_handed, scale)
    else:
        areas = _with_bottom_bar(viewport, shape.w >= WIDE_SCREEN, scale)._replace(is_mirrored=left_handed)
    return areas if plain is viewport else areas._replace(plain=areas_for(plain, left_handed), text_scale=scale)


def _with_bottom_bar(viewport: Viewport, is_wide: bool, scale: float) -> Areas:
    safe, screen = viewport.safe, viewport.box
    is_narrow = safe.w < NARROW_SCREEN or (scale > 1 and safe.w < 380)
    height = clamp((BAR + 4) / scale, 44 if is_wide else SLIMMEST_BAR, 44 if is_narrow else BAR)
    top = safe.bottom - height
    width = min(safe.w - 4, TOOLS_WIDTH, safe.w * 0.5 if is_wide and scale > 1 else safe.w)
    area = Box(safe.cx - width / 2, top, width, height).grown(0, -2 if height > 48 else 0)
    above = Box(safe.x, safe.y, safe.w, top - safe.y)
    bar = Box(0, top, screen.w, max(height, screen.h - top))
    areas = Areas(above, above, bar, area, is_upright=viewport.width < viewport.height)
    if is_wide:
        side = Box(safe.x + 24 / scale, area.cy - 22, area.x - safe.x - 32 / scale, 44)
        figures = min(256, side.w + 8 / scale)
        return areas._replace(title=side, figures=side._replace(x=safe.right - 16 / scale - figures, w=figures))
    areas = areas._replace(table=Box(safe.x, safe.y + HEADER, safe.w, above.h - HEADER))
    if is_narrow:
        title = Box(safe.x + 4, safe.y + 1, safe.w - 8, HEADER - FIGURE_HEIGHT + 1)
        return areas._replace(title=title, figures=title._replace(y=title.bottom, h=FIGURE_HEIGHT - 2))
    share = min(272, safe.w * 0.5)
    return areas._replace(
        title=Box(safe.x + 12, safe.y + 4, safe.w - share - 18, 44),
        figures=Box(safe.right - share - 4, safe.y + 4, share, 44),
    )


def _with_side_bar(viewport: Viewport, left_handed: bool, scale: float) -> Areas:
    safe, screen = viewport.safe, viewport.box
    width = SLIMMEST_BAR if safe.w < 360 else max(48, BAR / scale)
    area = Box(safe.x if left_handed else safe.right - width, safe.y + 2, width, safe.h - 4)
    bar = Box(0, 0, area.right, screen.h) if left_handed else Box(area.x, 0, max(1, screen.w - area.x), screen.h)
    table = Box(safe.x + width * left_handed, safe.y, safe.w - width, safe.h)
    return Areas(table, table, bar, area)


def draw_bar(sheet: Sheet, bar: Box) -> None:
    sheet.rounded_rect(bar, 0, sheet.theme.panel)
    if sheet.theme.high_contrast:
        sheet.rounded_rect(bar, 0, None, sheet.theme.line)


def draw_title(sheet: Sheet, box: Box, title: str, detail: str) -> None:
    if box.h < 20:
        whole = f"{title}{DOT}{detail}"
        line = whole if sheet.painter.width(whole, 11) <= box.w else detail
        sheet.text(line, box, 11, sheet.theme.muted, align=CENTRE)
    elif sheet.painter.width(detail, 10) <= box.w:
        sheet.text(title, Box(box.x, box.y + 3, box.w, 20), 18, face=Face.TITLE)
        sheet.text(detail, Box(box.x, box.y + 25, box.w, 14), 12, sheet.theme.muted)
    else:
        sheet.text(title, Box(box.x, box.y, box.w, 18), 16, face=Face.TITLE)
        sheet.text(detail, Box(box.x, box.y + 18, box.w, 26), 13, sheet.theme.muted)


def draw_figures(sheet: Sheet, box: Box, figures: Sequence[Figure], align: float) -> None:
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
