"""Notices: panels that leave the table in play."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.language import tr
from game.ui.fonts import Face
from game.ui.form import GAP, Form
from game.ui.geometry import Box
from game.ui.paint import CENTRE, LEFT, Painter
from game.ui.scroll import Scroller
from game.ui.sheet import HEADING, TOUCH_SIZE, Action, Button, Layer, Sheet

WIDEST = 420
PADDING, TIGHT_PADDING = 14, 8
MOST_CENTRED_LINES = 3
LEAST_WINDOW = 44
"""Buttons stay below the words only if that leaves two lines of them in view."""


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


class TightNotice:
    """A notice that is short of room. Its words scroll, above as many of its buttons as one row holds."""

    def __init__(self, painter: Painter, name: str, notice: Notice, button_height: float) -> None:
        self._painter, self._name, self._notice, self._row = painter, name, notice, button_height
        self.widest, self.has_title = natural_width(painter, notice), bool(notice.title)

    def height(self, width: float) -> float:
        """That shows all of it."""
        pinned = self._pinned(width)
        return self._form(width, pinned).y + self._footer(pinned) + 4

    def is_pinched(self, box: Box) -> bool:
        """Whether its buttons must scroll with the words there."""
        return box.h < min(self.height(box.w), self._footer(self._pinned(box.w)) + LEAST_WINDOW) - 1

    def layer(self, box: Box, scroller: Scroller) -> Layer:
        pinned = () if self.is_pinched(box) else self._pinned(box.w)
        layer = _panel(self._painter, self._name, self._notice, box)._replace(cover=box)
        row = Box(box.x + 6, box.bottom - self._row - 5, box.w - 12, self._row)
        cross = Box(box.right - self._row - 2, row.y if pinned else box.y + 2, self._row, self._row)
        if pinned:
            if self._notice.put_away:
                row = row._replace(w=row.w - (self._row - 2))
            for button, place in zip(pinned, row.grown(2, 0).shares(self._needs(pinned)), strict=True):
                layer.sheet.button(button, place.grown(-2, 0))
        if self._notice.put_away:
            layer.sheet.icon_button(_cross(self._name, self._notice.put_away), cross, 16)
        window = Box(box.x, box.y + 2, box.w - self._corner(pinned), box.h - self._footer(pinned) - 4)
        return self._form(box.w, pinned).shown_in(layer, window, scroller)

    def _needs(self, buttons: Sequence[Button]) -> list[float]:
        return [self._painter.width(button.label, 13, Face.BOLD) + 20 for button in buttons]

    def _pinned(self, width: float) -> Sequence[Button]:
        buttons = self._notice.buttons
        cross_width = self._row if self._notice.put_away else 0
        if sum(self._needs(buttons)) <= width - 12 - cross_width:
            return buttons
        return [button for button in buttons if button.primary][:1] or buttons[-1:]

    def _footer(self, pinned: Sequence[Button]) -> float:
        return self._row + 7 if pinned else 0

    def _corner(self, pinned: Sequence[Button]) -> float:
        return self._row if self._notice.put_away and not pinned else 0

    def _form(self, width: float, pinned: Sequence[Button]) -> Form:
        notice = self._notice
        form = Form(self._painter, self._name, TIGHT_PADDING, 4, width - 2 * TIGHT_PADDING - self._corner(pinned))
        if notice.title:
            _fill_title(form, notice.title, form.row(24, 2), 20)
        if notice.rows:
            notice.rows(form)
        if notice.text:
            form.paragraph(notice.text, 14, align=CENTRE if notice.title else LEFT, spoken=notice.spoken)
        form.y -= GAP - 4
        for button in notice.buttons:
            if button not in pinned:
                form.button(button, form.row(self._row, 4))
        return form


def whole_layer(painter: Painter, name: str, notice: Notice, form: Form | None, box: Box) -> Layer:
    if form is None:
        sheet = Sheet(painter)
        sheet.sprites.append(painter.shadow(box, 12, 14, 4))
        sheet.button(notice.buttons[0], box)
        return Layer(name, tr("Notice"), sheet, box)
    layer = _panel(painter, name, notice, box)
    layer.sheet.include(form, box.x, box.y)
    return layer


def _panel(painter: Painter, name: str, notice: Notice, box: Box) -> Layer:
    sheet, theme = Sheet(painter), painter.theme
    sheet.sprites.append(painter.shadow(box, 16, 14, 4))
    sheet.rounded_rect(box, 16, theme.panel, theme.accent if notice.title else theme.line)
    return Layer(name, notice.title or tr("Notice"), sheet, box if notice.buttons else None)


def _cross(name: str, put_away: Action) -> Button:
    return Button(f"{name}-close", tr("Put this notice away"), put_away, "close")


def _fill_title(form: Form, title: str, box: Box, size: float) -> None:
    # One smaller line reads better than the two tiny ones that would fit the box.
    size = max(14, form.painter.fitted(title, size, box.w, Face.TITLE))
    form.text(title, box, size, form.theme.accent, Face.TITLE, CENTRE)
    form.describe(title, box, HEADING)


def natural_width(painter: Painter, notice: Notice) -> float:
    if notice.title:
        return WIDEST
    if not notice.text:
        return painter.width(notice.buttons[0].label, 15, Face.BOLD) + 68
    return min(
        WIDEST + 80, max(140 * len(notice.buttons), painter.width(notice.text, 14) + 64 + 110 * len(notice.buttons))
    )


def whole_form(painter: Painter, name: str, notice: Notice, width: float) -> Form | None:
    """None for a notice that is its one button alone."""
    if not (notice.text or notice.title):
        return None
    form = Form(painter, name, PADDING, 12, width - 2 * PADDING)
    corner = 26 if notice.put_away else 0
    if notice.title:
        _fill_title(form, notice.title, form.row(28, 4).grown(-corner, 0), 25)
        corner = 0
    if notice.rows:
        notice.rows(form)
    beside = _width_beside(painter, notice, form.width - corner)
    if notice.text:
        top, form.width = form.y, form.width - corner - beside
        if beside:
            form.y += max(0, TOUCH_SIZE - form.height_of(notice.text, form.width, 14)) / 2
        is_prose = beside or len(painter.wrap(notice.text, 14, form.width)) > MOST_CENTRED_LINES
        form.paragraph(notice.text, 14, align=LEFT if is_prose else CENTRE, spoken=notice.spoken)
        if beside:
            form.y = max(form.y, top + TOUCH_SIZE + GAP)
            middle = (top + form.y - GAP) / 2
            form.button(
                notice.buttons[0], Box(form.x + form.width + 8, middle - TOUCH_SIZE / 2, beside - 14, TOUCH_SIZE)
            )
        form.width += corner + beside
    if notice.buttons and not beside:
        first, *others = notice.buttons
        if first.primary and len(others) > 1:
            form.buttons(first)
            form.buttons(*others)
        else:
            form.buttons(*notice.buttons)
    if notice.put_away:
        cross_width = TOUCH_SIZE - 10 if beside else TOUCH_SIZE
        form.icon_button(_cross(name, notice.put_away), Box(width - cross_width, 0, cross_width, TOUCH_SIZE), 16)
    form.y += 2
    return form


def _width_beside(painter: Painter, notice: Notice, room: float) -> float:
    """What a lone button takes beside the text, which hides less of the table; or 0 if it must go beneath."""
    if notice.title or len(notice.buttons) != 1:
        return 0
    width = painter.width(notice.buttons[0].label, 15, Face.BOLD) + 38
    return width if room - width >= 160 else 0
