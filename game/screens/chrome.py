"""The frame round a table: where its controls and figures go, and how they look."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ui.fonts import Face
from game.ui.geometry import Box, Viewport
from game.ui.paint import CENTRE
from game.ui.sheet import TEXT, Button, Sheet, Target

BAR = 60
HEADER = 48
SHORT_SCREEN = 520
WIDE_SCREEN = 1100
TOOL_WIDTH = 74
FACT_WIDTH = 42
MOST_FACTS = 4


class Chrome(NamedTuple):
    table: Box
    bar: Box
    """The controls' backdrop, which runs on under any notch."""
    tools: Box
    title: Box | None = None
    facts: Box | None = None
    """On a short screen there is no room for these two here, and the table's layout finds some."""


class Fact(NamedTuple):
    id: str
    label: str
    value: str
    colour: str = ""


def chrome_for(viewport: Viewport, left_handed: bool) -> Chrome:
    safe, screen = viewport.safe, viewport.box
    if safe.w > safe.h and safe.h < SHORT_SCREEN:
        tools = Box(safe.x if left_handed else safe.right - BAR, safe.y + 2, BAR, safe.h - 4)
        bar = Box(0, 0, tools.right, screen.h) if left_handed else Box(tools.x, 0, max(1, screen.w - tools.x), screen.h)
        return Chrome(Box(safe.x + BAR * left_handed, safe.y, safe.w - BAR, safe.h), bar, tools)
    top = safe.bottom - BAR
    bar = Box(0, top, screen.w, max(BAR, screen.h - top))
    width = min(safe.w - 4, 7 * TOOL_WIDTH)
    tools = Box(safe.cx - width / 2, top + 2, width, BAR - 4)
    if safe.w >= WIDE_SCREEN:
        title = Box(safe.x + 24, top + 8, tools.x - safe.x - 40, 44)
        return Chrome(
            Box(safe.x, safe.y, safe.w, top - safe.y),
            bar,
            tools,
            title,
            Box(safe.right - 288, top + 8, 272, 44),
        )
    share = min(272, safe.w * 0.54)
    title, facts = (
        Box(safe.x + 12, safe.y + 4, safe.w - share - 20, 44),
        Box(safe.right - share - 4, safe.y + 4, share, 44),
    )
    return Chrome(Box(safe.x, safe.y + HEADER, safe.w, top - safe.y - HEADER), bar, tools, title, facts)


def draw_toolbar(sheet: Sheet, chrome: Chrome, buttons: Sequence[Button], left_handed: bool) -> None:
    upright = chrome.tools.h > chrome.tools.w
    sheet.plate(chrome.bar, 0, sheet.theme.panel)
    if sheet.theme.high_contrast:
        sheet.plate(chrome.bar, 0, None, sheet.theme.line)
    boxes = chrome.tools.rows(len(buttons)) if upright else chrome.tools.columns(len(buttons))
    for button, box in zip(buttons, boxes[::-1] if left_handed and not upright else boxes, strict=True):
        sheet.tool(button, box)


def draw_title(sheet: Sheet, box: Box, title: str, detail: str) -> None:
    sheet.text(title, Box(box.x, box.y + 3, box.w, 20), 18, face=Face.TITLE)
    sheet.text(detail, Box(box.x, box.y + 25, box.w, 14), 12, sheet.theme.muted)
    sheet.add(Target("deal", box, f"{title}. {detail}", TEXT))


def draw_facts(sheet: Sheet, box: Box, facts: Sequence[Fact], align: float) -> None:
    """As many as fit, most important first."""
    facts = facts[: min(MOST_FACTS, int(box.w // FACT_WIDTH))]
    width = min(box.w, 68 * len(facts))
    row = Box(box.x + (box.w - width) * align, box.y, width, box.h)
    for fact, cell in zip(facts, row.columns(len(facts)) if facts else (), strict=True):
        sheet.text(fact.value, Box(cell.x + 2, cell.cy - 19, cell.w - 4, 20), 17, fact.colour, Face.BOLD, CENTRE)
        sheet.text(fact.label, Box(cell.x, cell.cy + 3, cell.w, 14), 11, sheet.theme.muted, align=CENTRE)
        sheet.add(Target(fact.id, cell, f"{fact.label}: {fact.value}", TEXT))
