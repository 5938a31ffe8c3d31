"""Notices: panels that leave the table in play."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import NamedTuple

from game.language import tr
from game.ui.fonts import Face
from game.ui.form import GAP, Form
from game.ui.geometry import Box
from game.ui.paint import CENTRE, LEFT, Painter
from game.ui.scroll import Scroller
from game.ui.sheet import HEADING, TOUCH, Action, Button, Layer, Sheet

WIDEST = 420
SLIM, NARROWEST = 380, 240
SIDESTEPS = (0, -0.33, 0.33, -0.67, 0.67, -1, 1)
CLIMB = 40
PADDING = 14


class Notice(NamedTuple):
    text: str
    """Without any, or a title, the notice is its one button alone."""
    buttons: tuple[Button, ...] = ()
    title: str = ""
    rows: Callable[[Form], None] | None = None
    """What stands between the title and the text."""
    put_away: Action | None = None
    spoken: str = ""
    holds_still: bool = False
    """It keeps its first place while the cards move under it, since a finger is on its way there."""


class NoticeArea(NamedTuple):
    """Where a scene has room for notices, and what they should not hide there, the most important first."""

    box: Box
    align: float
    """0 stacks them down from its top, 1 up from its bottom, 0.5 from its middle."""
    named: tuple[Box, ...] = ()
    """What a notice speaks of."""
    vital: tuple[Box, ...] = ()
    """The figures, and whatever else tells how the game stands."""
    spare: tuple[Box, ...] = ()
    avoid: tuple[Box, ...] = ()
    """A notice steps aside for these, but does not climb."""


@lru_cache(maxsize=8)
def _clearest(area: NoticeArea, screen: Box, top: int, width: float, height: float, taken: tuple[Box, ...]) -> Box:
    """In the middle, unless it would hide less to one side or, where it must, higher up."""
    slack = max(0, area.box.w - width) / 2
    middle = min(max(area.box.cx - width / 2, screen.x), screen.right - width)
    lefts = dict.fromkeys(round(middle + slack * step) for step in SIDESTEPS)
    choices = [Box(left, top, width, height) for left in lefts]
    if all(_area_hidden(box, taken + area.named + area.vital + area.spare) for box in choices):
        tops = [top, *range(top - CLIMB, round(min(top, area.box.y)), -CLIMB), screen.y]
        tops += [round(screen.bottom - height)] * bool(area.named or taken)
        choices = [box._replace(y=y) for y in tops for box in choices]
    for boxes in (taken, area.named, area.vital, area.spare, area.avoid):
        hidden = [_area_hidden(box, boxes) for box in choices]
        least = min(hidden)
        choices = [box for box, part in zip(choices, hidden, strict=True) if part <= least + 1]
    return choices[0]


def _area_hidden(cover: Box, boxes: tuple[Box, ...]) -> float:
    return sum(map(cover.overlap, boxes))


class NoticeStack:
    """Finds the notices their places."""

    def __init__(self) -> None:
        self._scrollers: dict[str, Scroller] = defaultdict(Scroller)
        self._held: dict[tuple[str, Box], NoticeArea] = {}
        """The area as it was when a notice that holds still first showed on this screen."""

    def layers(self, painter: Painter, area: NoticeArea, screen: Box, notices: Mapping[str, Notice]) -> list[Layer]:
        """`screen` is all that they may cover: the viewport, less the controls."""
        still = [(name, screen) for name, notice in notices.items() if notice.holds_still]
        self._held = {key: self._held.get(key, area) for key in still}
        area = next(iter(self._held.values()), area)
        layers: list[Layer] = []
        taken: tuple[Box, ...] = ()
        edge, align = area.box.y + area.box.h * area.align, area.align
        for name, notice in notices.items():
            natural = min(max(area.box.w, NARROWEST), screen.w, _natural_width(painter, notice))
            # A narrower one may find room beside a long pile, where a wide one would have to climb over the cards.
            for width in (natural, SLIM, natural) if natural > SLIM and not notice.title else (natural,):
                form = _form(painter, name, notice, width) if notice.text or notice.title else None
                height = min(form.y, screen.h) if form else TOUCH + 4
                top = round(max(screen.y, min(edge - height * align, screen.bottom - height)))
                # One that is too tall for its place hides a header wholly, rather than half.
                top = round(screen.y) if align == 1 and top < area.box.y - 8 else top
                box = _clearest(area, screen, top, width, height, taken)
                if box.y == top:
                    break
            taken += (box,)
            if box.y == top:
                edge, align = (box.y - 8, 1) if area.align == 1 and box.y > 60 else (box.bottom + 8, 0)
            layers.append(_layer(painter, name, notice, form, box, self._scrollers[name]))
        return layers


def _layer(painter: Painter, name: str, notice: Notice, form: Form | None, box: Box, scroller: Scroller) -> Layer:
    sheet, theme = Sheet(painter), painter.theme
    sheet.sprites.append(painter.shadow(box, 16 if form else 12, 14, 4))
    layer = Layer(name, notice.title or tr("Notice"), sheet, box if notice.buttons else None)
    if form is None:
        sheet.button(notice.buttons[0], box)
        return layer
    sheet.plate(box, 16, theme.panel, theme.accent if notice.title else theme.line)
    if form.y > box.h:
        return form.shown_in(layer._replace(cover=box), box.grown(0, -4), scroller)
    sheet.absorb(form, box.x, box.y)
    return layer


def _natural_width(painter: Painter, notice: Notice) -> float:
    if notice.title:
        return WIDEST
    if not notice.text:
        return painter.width(notice.buttons[0].label, 15, Face.BOLD) + 68
    return min(
        WIDEST + 80, max(140 * len(notice.buttons), painter.width(notice.text, 14) + 64 + 110 * len(notice.buttons))
    )


def _form(painter: Painter, name: str, notice: Notice, width: float) -> Form:
    form = Form(painter, name, PADDING, 12, width - 2 * PADDING)
    corner = 26 if notice.put_away else 0
    if notice.title:
        title = form.row(28, 4).grown(-corner, 0)
        form.text(notice.title, title, 25, painter.theme.accent, Face.TITLE, CENTRE)
        form.speak(notice.title, title, HEADING)
        corner = 0
    if notice.rows:
        notice.rows(form)
    beside = _width_beside(painter, notice, form.width - corner)
    if notice.text:
        top, form.width = form.y, form.width - corner - beside
        if beside:
            form.y += max(0, TOUCH - form.height_of(notice.text, form.width, 14)) / 2
        form.paragraph(notice.text, 14, align=LEFT if beside else CENTRE, spoken=notice.spoken)
        if beside:
            form.y = max(form.y, top + TOUCH + GAP)
            middle = (top + form.y - GAP) / 2
            form.button(notice.buttons[0], Box(form.x + form.width + 8, middle - TOUCH / 2, beside - 14, TOUCH))
        form.width += corner + beside
    if notice.buttons and not beside:
        form.buttons(*notice.buttons)
    if notice.put_away:
        cross = Button(f"{name}-close", tr("Put this notice away"), notice.put_away, "close")
        form.icon_button(cross, Box(width - TOUCH + 10 * bool(beside), 0, TOUCH - 10 * bool(beside), TOUCH), 16)
    form.y += 2
    return form


def _width_beside(painter: Painter, notice: Notice, room: float) -> float:
    """What a lone button takes beside the text, which hides less of the table; or 0 if it must go beneath."""
    if notice.title or len(notice.buttons) != 1:
        return 0
    width = painter.width(notice.buttons[0].label, 15, Face.BOLD) + 38
    return width if room - width >= 160 else 0
