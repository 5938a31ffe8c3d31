"""Dialogs: panels that take over the screen."""

from collections.abc import Callable

from game.ui.fonts import Face
from game.ui.form import GAP, Form
from game.ui.geometry import Box, Viewport, clamp
from game.ui.paint import Painter
from game.ui.sheet import HEADING, TOUCH, Action, Button, Layer, Scroll, Sheet, Target
from game.ui.stage import shifted

PADDING = 20
HEADER = 60
RADIUS = 20


class Dialog:
    title = ""
    width = 520.0

    def __init__(self) -> None:
        self.offset = 0.0
        self._jumps = 0
        self._tallest = 0.0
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
        # It never shrinks, or its tabs would move from under the finger that changes them.
        self._tallest = max(self._tallest if width == self._scroll.window.w else 0, HEADER + form.y + 8)
        height = min(self._tallest, safe.h, 800)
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
