"""The frame round a table: where its controls and figures go, and how they look."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.ui.fonts import Face
from game.ui.form import named
from game.ui.geometry import Box, Viewport
from game.ui.paint import CENTRE
from game.ui.sheet import TEXT, TOUCH, Button, Sheet, Target

TOOLS = 7
SELDOM_USED = 4
"""So many of the tools stand apart from those of every turn, where there is room."""
BAR = 60
HEADER = 48
SHORT_SCREEN = 520
WIDE_SCREEN = 1100
TOOL_WIDTH = 74
FACT_WIDTH = 42
MOST_FACTS = 4


class Chrome(NamedTuple):
    table: Box
    screen: Box
    """The table with its header."""
    bar: Box
    """The controls' backdrop, which runs on under any notch."""
    tools: tuple[Box, ...] = ()
    title: Box | None = None
    facts: Box | None = None
    """On a short screen there is no room for these two here, and the table's layout finds some."""
    is_upright: bool = False
    is_compact: bool = False
    """The table shares the screen with a panel, and shows only its cards."""


class Fact(NamedTuple):
    id: str
    label: str
    value: str
    colour: str = ""


@lru_cache(maxsize=4)
def chrome_for(viewport: Viewport, left_handed: bool) -> Chrome:
    safe, screen = viewport.safe, viewport.box
    if safe.w > safe.h and safe.h < SHORT_SCREEN:
        return _with_side_bar(viewport, left_handed)
    rows = 1 if safe.w >= TOOLS * TOUCH else 2
    height = BAR if rows == 1 else 2 * TOUCH + 4
    top = safe.bottom - height
    width = min(safe.w - 4, (TOOLS + 0.5) * TOOL_WIDTH)
    area = Box(safe.cx - width / 2, top + 2, width, height - 4)
    tools = _in_a_row(area) if rows == 1 else area.grid(TOOLS, SELDOM_USED)
    tools = [box._replace(x=2 * area.cx - box.right) for box in tools] if left_handed else tools
    above = Box(safe.x, safe.y, safe.w, top - safe.y)
    bar = Box(0, top, screen.w, max(height, screen.h - top))
    chrome = Chrome(above, above, bar, tuple(tools), is_upright=viewport.width < viewport.height)
    if safe.w >= WIDE_SCREEN:
        title, facts = Box(safe.x + 24, top + 8, area.x - safe.x - 32, 44), Box(safe.right - 272, top + 8, 256, 44)
        return chrome._replace(title=title, facts=facts)
    share = min(272, safe.w * 0.5) if rows == 1 else safe.w - 8
    return chrome._replace(
        table=Box(safe.x, safe.y + HEADER, safe.w, above.h - HEADER),
        title=Box(safe.x + 12, safe.y + 4, safe.w - share - 18, 44) if rows == 1 else None,
        facts=Box(safe.right - share - 4, safe.y + 4, share, 44),
    )


def _in_a_row(area: Box) -> list[Box]:
    gap = min(TOOL_WIDTH / 2, max(0, area.w - TOOLS * 56))
    boxes = area._replace(w=area.w - gap).columns(TOOLS)
    return [box.moved(gap * (index >= SELDOM_USED), 0) for index, box in enumerate(boxes)]


def _with_side_bar(viewport: Viewport, left_handed: bool) -> Chrome:
    safe, screen = viewport.safe, viewport.box
    columns = 1 if safe.h >= TOOLS * 40 else 2
    width = BAR if columns == 1 else 2 * TOUCH
    area = Box(safe.x if left_handed else safe.right - width, safe.y + 2, width, safe.h - 4)
    bar = Box(0, 0, area.right, screen.h) if left_handed else Box(area.x, 0, max(1, screen.w - area.x), screen.h)
    table = Box(safe.x + width * left_handed, safe.y, safe.w - width, safe.h)
    return Chrome(table, table, bar, tuple(area.grid(TOOLS, columns)))


def draw_bar(sheet: Sheet, bar: Box) -> None:
    sheet.plate(bar, 0, sheet.theme.panel)
    if sheet.theme.high_contrast:
        sheet.plate(bar, 0, None, sheet.theme.line)


def draw_toolbar(sheet: Sheet, chrome: Chrome, buttons: Sequence[Button]) -> None:
    draw_bar(sheet, chrome.bar)
    sheet.tools(buttons, chrome.tools)


def draw_title(sheet: Sheet, box: Box, title: str, detail: str) -> None:
    if sheet.painter.width(detail, 10) <= box.w:
        sheet.text(title, Box(box.x, box.y + 3, box.w, 20), 18, face=Face.TITLE)
        sheet.text(detail, Box(box.x, box.y + 25, box.w, 14), 12, sheet.theme.muted)
    else:
        sheet.text(title, Box(box.x, box.y, box.w, 18), 16, face=Face.TITLE)
        sheet.text(detail, Box(box.x, box.y + 18, box.w, 26), 13, sheet.theme.muted)


def draw_facts(sheet: Sheet, box: Box, facts: Sequence[Fact], align: float) -> None:
    """As many as fit, most important first. The mirror has them all, and so has More."""
    shown = max(1, min(len(facts), MOST_FACTS, math.floor(box.w / FACT_WIDTH)))
    width = min(box.w, 68 * shown)
    cells = Box(box.x + (box.w - width) * align, box.y, width, box.h).columns(shown)
    for index, fact in enumerate(facts):
        cell = cells[min(index, shown - 1)]
        if index < shown:
            sheet.text(fact.value, Box(cell.x + 2, cell.cy - 19, cell.w - 4, 20), 17, fact.colour, Face.BOLD, CENTRE)
            sheet.text(fact.label, Box(cell.x + 1, cell.cy + 3, cell.w - 2, 14), 11, sheet.theme.muted, align=CENTRE)
        sheet.add(Target(fact.id, cell, named(fact.label, fact.value), TEXT))
