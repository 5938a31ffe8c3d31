"""The coach's strip: two short lines in one fixed place, with a button or two beside them."""

from typing import NamedTuple

from game.language import tr
from game.table.phrases import Line, sentences
from game.ui.fonts import Face
from game.ui.geometry import Box
from game.ui.paint import CENTRE
from game.ui.sheet import TEXT, TOUCH_SIZE, Button, Layer, Sheet, Target
from game.ui.window import Window

NAME = "coach"
WIDEST = 620
NARROW = 250
"""In a narrower strip, as under large text, a button shows its icon in place of its label."""
ROOM_FOR_TWO_BUTTONS = 420
LEADING = 1.22
SIZES = ((18, 15), (16, 13), (15, 12), (14, 12), (13, 11), (12, 11), (11, 10), (10, 9), (9, 9), (8, 8), (7, 7))
"""Of the first line and the second. The largest pair that fits is used; the smallest serve large text, which
draws everything bigger."""


class Strip(NamedTuple):
    what: Line
    why: Line
    buttons: tuple[Button, ...] = ()
    """A narrow strip shows only the last."""

    @property
    def spoken(self) -> str:
        return sentences(self.what.spoken, self.why.spoken)


def strip_layer(window: Window, box: Box, strip: Strip) -> Layer:
    sheet, safe = Sheet(window.painter), window.viewport.safe
    is_floating = box.w == WIDEST < safe.w - 100
    if is_floating:
        box = box.grown(0, -3)
        sheet.rounded_rect(box, 14, sheet.theme.panel, sheet.theme.line)
    else:
        # It runs on under any notch.
        sheet.rounded_rect(Box(box.x, 0, box.w, box.bottom), 0, sheet.theme.panel)
    paint_strip(sheet, box if box.h < TOUCH_SIZE else box.grown(min(0, WIDEST - box.w) / 2, 0), strip)
    return Layer(NAME, tr("Coach"), sheet, box)


def paint_strip(sheet: Sheet, box: Box, strip: Strip) -> None:
    margin = 4 if box.w < NARROW else 12
    buttons = strip.buttons if box.w >= ROOM_FOR_TWO_BUTTONS else strip.buttons[-1:]
    widths = [_button_width(sheet, button, box) for button in buttons]
    left = box.right - margin / 2 - sum(widths)
    words = Box(box.x + margin, box.y + 1, left - box.x - margin - 2, box.h - 2)
    _paint_words(sheet, words, strip)
    sheet.add(Target(NAME, words, strip.spoken, TEXT))
    for button, width in zip(buttons, widths, strict=True):
        _paint_button(sheet, button, Box(left, box.y, width, box.h), has_label=box.w >= NARROW)
        left += width


def _button_width(sheet: Sheet, button: Button, strip: Box) -> float:
    if strip.w < NARROW:
        return 26
    return max(TOUCH_SIZE, sheet.painter.width(button.label, 14, Face.BOLD) + 26)


def _paint_button(sheet: Sheet, button: Button, box: Box, has_label: bool) -> None:
    face = box.grown(-2, -max(2, (box.h - 38) / 2))
    sheet.rounded_rect(face, 10, sheet.theme.raised, sheet.theme.line)
    if has_label:
        sheet.text(button.label, face.grown(-3, 0), 14, face=Face.BOLD, align=CENTRE)
    else:
        sheet.icon(button.icon, face.cx, face.cy, 16)
    # In a slim strip the button reaches a little below its picture, so that a finger can hit it.
    sheet.control(button, box._replace(h=max(box.h, min(box.w, TOUCH_SIZE))))


def _paint_words(sheet: Sheet, box: Box, strip: Strip) -> None:
    painter, what, why = sheet.painter, strip.what.shown, strip.why.shown
    if box.h < 36 and painter.width(what, 14, Face.BOLD) + painter.width(why, 13) + 10 <= box.w:
        sheet.text(what, box, 14, face=Face.BOLD)
        indent = painter.width(what, 14, Face.BOLD) + 10
        sheet.text(why, Box(box.x + indent, box.y, box.w - indent, box.h), 13, sheet.theme.muted)
        return

    def rows_in(sizes: tuple[int, int]) -> list[tuple[str, int, Face]]:
        parts = (what, sizes[0], Face.BOLD), (why, sizes[1], Face.TEXT)
        return [
            (row, size, face) for text, size, face in parts if text for row in painter.wrap(text, size, box.w, face)
        ]

    def height_of(rows: list[tuple[str, int, Face]]) -> float:
        return sum(size * LEADING for _, size, _ in rows)

    sizes = SIZES if box.w > 400 else SIZES[1:]
    rows = next((rows for rows in map(rows_in, sizes) if height_of(rows) <= box.h - 2), rows_in(SIZES[-1]))
    top = box.cy - height_of(rows) / 2
    for text, size, face in rows:
        colour = sheet.theme.text if face is Face.BOLD else sheet.theme.muted
        sheet.sprites.append(painter.text(text, box.x, top + size * LEADING / 2, size, colour, face))
        top += size * LEADING
