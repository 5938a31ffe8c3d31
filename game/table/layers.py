"""The layers round a table's cards: its controls and its figures."""

from collections.abc import Sequence

from game.language import tr
from game.table.chrome import Chrome, Fact, draw_facts, draw_title
from game.table.keys import screen_reader_note
from game.table.toolbar import draw_toolbar
from game.ui.geometry import Box
from game.ui.paint import Painter
from game.ui.sheet import TEXT, Button, Layer, Sheet, Target
from game.ui.window import Window


def controls(window: Window, chrome: Chrome, tools: Sequence[Button], title: str, subtitle: str) -> Layer:
    sheet = Sheet(window.painter)
    draw_toolbar(window, sheet, chrome, tools)
    if chrome.title:
        draw_title(sheet, chrome.title, title, subtitle)
    sheet.add(Target("deal", chrome.title or chrome.bar, f"{title}. {subtitle}", TEXT))
    sheet.add(Target("keys-note", chrome.bar, screen_reader_note(), TEXT))
    return Layer("controls", tr("Controls"), sheet, chrome.bar)


def paint_caption(sheet: Sheet, chrome: Chrome, subtitle: str) -> None:
    """On a short screen the deal's name lies on the felt, in the corner away from the controls."""
    if chrome.facts is None:
        corner = Box(chrome.table.x + 12, chrome.table.bottom - 18 - 4 * (not chrome.plain), chrome.table.w - 24, 18)
        if sheet.painter.width(subtitle, 12) < corner.w * 0.4:
            sheet.text(subtitle, corner, 12, sheet.theme.muted, align=chrome.bar.x < chrome.table.x)


def figures(painter: Painter, chrome: Chrome, box: Box, facts: Sequence[Fact]) -> Layer:
    sheet = Sheet(painter)
    draw_facts(sheet, box, facts, 1 if chrome.title and chrome.title.right <= box.x else 0.5)
    return Layer("figures", tr("Figures"), sheet)
