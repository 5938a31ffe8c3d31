"""Dialogs, which take over the screen, and notices, which leave the table in play."""

from collections.abc import Callable
from typing import NamedTuple

from game.ui.fonts import Face
from game.ui.form import GAP, Form
from game.ui.geometry import Box, Viewport, clamp
from game.ui.paint import CENTRE, Painter
from game.ui.sheet import HEADING, TOUCH, Action, Button, Layer, Scroll, Sheet, Target
from game.ui.stage import Pixels, Sprite

PADDING = 20
HEADER = 60
RADIUS = 20


def shifted(sprites: list[Sprite], dx: int, dy: int, clip: Pixels | None = None) -> list[Sprite]:
    def moved(area: Pixels | None) -> Pixels | None:
        return area and (area[0] + dx, area[1] + dy, area[2], area[3])

    # A clipped sprite no longer covers what it did.
    return [
        Sprite(image, x + dx, y + dy, clip or moved(own_clip), None if clip else moved(solid))
        for image, x, y, own_clip, solid in sprites
    ]


class Dialog:
    title = ""
    width = 520.0

    def __init__(self) -> None:
        self.offset = 0.0
        self._jumps = 0
        self._scroll = Scroll(Box(0, 0, 0, 0), 0, 0, 0)

    def fill(self, form: Form) -> None:
        raise NotImplementedError

    def key(self, name: str) -> bool:
        """Whether the dialog has its own use for a key."""
        return False

    def jump(self, distance: float) -> None:
        self.offset += distance
        self._jumps += 1

    def reveal(self, box: Box) -> None:
        window = self._scroll.window
        if box.y < window.y:
            self.jump(box.y - window.y - GAP * 3)
        elif box.bottom > window.bottom:
            self.jump(box.bottom - window.bottom + GAP * 3)

    def layer(self, painter: Painter, viewport: Viewport, close: Action) -> Layer:
        theme, safe = painter.theme, viewport.safe.grown(-8)
        width = min(self.width, safe.w)
        form = Form(painter, "dialog", PADDING, 4, width - 2 * PADDING)
        self.fill(form)
        height = min(HEADER + form.y + 8, safe.h, 780)
        # On a phone it rises from the bottom, into reach of the thumb.
        top = safe.bottom - height if safe.w < 500 else safe.cy - height / 2
        box = Box(round(safe.cx - width / 2), round(top), width, height)
        window = Box(box.x, box.y + HEADER, width, height - HEADER - 8)
        self.offset = clamp(self.offset, 0, max(0, form.y - window.h))
        self._scroll = Scroll(window, form.y, self.offset, self._jumps)

        sheet = Sheet(painter)
        sheet.sprites.append(painter.shadow(box, RADIUS, 24, 6))
        sheet.plate(box, RADIUS, theme.panel, theme.line)
        title = Box(box.x + PADDING, box.y + 10, width - PADDING - 64, TOUCH)
        sheet.text(self.title, title, 24, face=Face.TITLE)
        sheet.add(Target("dialog-title", title, self.title, HEADING))
        cross = Box(box.right - TOUCH - 10, box.y + 10, TOUCH, TOUCH)
        sheet.icon("close", cross.cx, cross.cy, 22, theme.muted)
        sheet.control(Button("close", "Close", close), cross)
        dy = painter.px(window.y - self.offset)
        sheet.sprites += shifted(form.sprites, painter.px(window.x), dy, painter.pixels(window))
        if form.y > window.h + 1:
            share = (window.h - 12) / form.y
            sheet.plate(Box(box.right - 9, window.y + self.offset * share, 4, window.h * share), 2, theme.muted + "90")
        return Layer("dialog", self.title, sheet, box, True, form, self._scroll)


class Message(Dialog):
    """A dialog whose rows a function supplies."""

    def __init__(self, title: str, rows: Callable[[Form], None], width: float = 440) -> None:
        super().__init__()
        self.title, self.width, self._rows = title, width, rows

    @classmethod
    def saying(cls, title: str, text: str, *buttons: Button) -> "Message":
        def rows(form: Form) -> None:
            form.paragraph(text)
            form.y += 4
            form.buttons(*buttons)

        return cls(title, rows)

    def fill(self, form: Form) -> None:
        self._rows(form)


class Notice(NamedTuple):
    text: str
    buttons: tuple[Button, ...] = ()
    title: str = ""


class Perch(NamedTuple):
    """Where a scene has room for notices."""

    box: Box
    align: float
    """0 stacks them down from its top, 1 up from its bottom, 0.5 from its middle."""


def notice_layers(painter: Painter, perch: Perch, notices: dict[str, Notice]) -> list[Layer]:
    layers = []
    edge = perch.box.y + perch.box.h * perch.align
    for index, (name, notice) in enumerate(notices.items()):
        width = min(perch.box.w, 420)
        if not (notice.buttons or notice.title):
            width = min(width, painter.width(notice.text, 14) + 36)
        x = round(perch.box.cx - width / 2)
        height = _notice_form(painter, name, notice, x, 0, width).y + 4
        align = perch.align if index == 0 else float(perch.align == 1)
        box = Box(x, round(max(4, edge - height * align)), width, height)
        edge = box.y - 8 if perch.align == 1 else box.bottom + 8
        form = _notice_form(painter, name, notice, x, box.y, width)
        line = painter.theme.accent if notice.title else painter.theme.line
        form.sprites[:0] = [painter.shadow(box, 16, 14, 4), painter.plate(box, 16, painter.theme.panel, line)]
        layers.append(Layer(name, notice.title or "Notice", form, box if notice.buttons else None))
    return layers


def _notice_form(painter: Painter, name: str, notice: Notice, x: float, y: float, width: float) -> Form:
    form = Form(painter, name, x + 14, y + 13, width - 28)
    if notice.title:
        box = form.row(28, 2)
        form.text(notice.title, box, 25, painter.theme.accent, Face.TITLE, CENTRE)
        form.speak(notice.title, box, HEADING)
    if notice.text:
        form.paragraph(notice.text, 14, align=CENTRE)
    if notice.buttons:
        form.buttons(*notice.buttons)
    return form
