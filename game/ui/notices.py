"""Notices: panels that leave the table in play."""

from functools import lru_cache
from typing import NamedTuple

from game.ui.fonts import Face
from game.ui.form import Form
from game.ui.geometry import Box
from game.ui.paint import CENTRE, Painter
from game.ui.sheet import HEADING, TOUCH, Button, Layer, Sheet

WIDEST = 420
SIDESTEPS = (0, -0.33, 0.33, -0.67, 0.67, -1, 1)
CLIMB = 40


class Notice(NamedTuple):
    text: str
    """Without any, the notice is its one button alone."""
    buttons: tuple[Button, ...] = ()
    title: str = ""


class Perch(NamedTuple):
    """Where a scene has room for notices."""

    box: Box
    align: float
    """0 stacks them down from its top, 1 up from its bottom, 0.5 from its middle."""
    avoid: tuple[Box, ...] = ()
    spare: tuple[Box, ...] = ()
    """A notice would rather climb than hide these."""
    named: tuple[Box, ...] = ()
    """What a notice speaks of, which it spares above all."""
    ceiling: float = 4
    """Where a notice that is too tall for the box begins, so that it hides a header wholly or not at all."""


@lru_cache(maxsize=8)
def _clearest(perch: Perch, top: int, width: float, height: float, taken: tuple[Box, ...]) -> Box:
    """In the middle, unless it would hide less to one side or, where it must, higher up."""
    slack = (perch.box.w - width) / 2
    lefts = dict.fromkeys(round(perch.box.x + slack * (1 + step)) for step in SIDESTEPS)
    choices = [Box(left, top, width, height) for left in lefts]
    if all(_area_hidden(box, taken + perch.named + perch.spare) for box in choices):
        tops = [top, *range(top - CLIMB, round(perch.box.y), -CLIMB), perch.ceiling]
        choices = [box._replace(y=y) for y in tops for box in choices]
    for boxes in (taken, perch.named, perch.spare, perch.avoid):
        hidden = [_area_hidden(box, boxes) for box in choices]
        least = min(hidden)
        choices = [box for box, area in zip(choices, hidden, strict=True) if area <= least + 1]
    return choices[0]


def _area_hidden(cover: Box, boxes: tuple[Box, ...]) -> float:
    return sum(part.w * part.h for part in map(cover.clipped, boxes))


def notice_layers(painter: Painter, perch: Perch, notices: dict[str, Notice]) -> list[Layer]:
    layers: list[Layer] = []
    taken: tuple[Box, ...] = ()
    edge, align = perch.box.y + perch.box.h * perch.align, perch.align
    for name, notice in notices.items():
        width = min(perch.box.w, _natural_width(painter, notice))
        height = _form(painter, name, notice, Box(0, 0, width, 0)).y + 4 if notice.text else TOUCH + 4
        top = edge - height * align
        top = round(top if top > max(perch.box.y - 12, perch.ceiling) else perch.ceiling)
        box = _clearest(perch, top, width, height, taken)
        taken += (box,)
        if box.y == top:
            edge, align = (box.y - 8, 1) if perch.align == 1 and box.y > 60 else (box.bottom + 8, 0)
        if notice.text:
            sheet: Sheet = _form(painter, name, notice, box)
            line = painter.theme.accent if notice.title else painter.theme.line
            sheet.sprites.insert(0, painter.plate(box, 16, painter.theme.panel, line))
        else:
            sheet = Sheet(painter)
            sheet.button(notice.buttons[0], box)
        sheet.sprites.insert(0, painter.shadow(box, 16 if notice.text else 12, 14, 4))
        layers.append(Layer(name, notice.title or "Notice", sheet, box if notice.buttons else None))
    return layers


def _natural_width(painter: Painter, notice: Notice) -> float:
    if not notice.text:
        return painter.width(notice.buttons[0].label, 15, Face.BOLD) + 68
    least = WIDEST if notice.title else 140 * len(notice.buttons)
    return min(WIDEST, max(least, painter.width(notice.text, 14) + 36))


def _form(painter: Painter, name: str, notice: Notice, box: Box) -> Form:
    form = Form(painter, name, box.x + 14, box.y + 13, box.w - 28)
    if notice.title:
        title = form.row(28, 2)
        form.text(notice.title, title, 25, painter.theme.accent, Face.TITLE, CENTRE)
        form.speak(notice.title, title, HEADING)
    form.paragraph(notice.text, 14, align=CENTRE)
    if notice.buttons:
        form.buttons(*notice.buttons)
    return form
