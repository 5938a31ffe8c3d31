"""Dialogs: panels that take over the screen."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from game.language import tr
from game.ui.fonts import Face
from game.ui.form import Form
from game.ui.geometry import Box, Viewport
from game.ui.paint import Painter
from game.ui.scroll import Scroller
from game.ui.sheet import HEADING, TOUCH_SIZE, Action, Button, Layer, Sheet, Target

RADIUS = 20
CRAMPED = 300
"""On a narrower or lower screen, margins give way."""


class Dialog(ABC):
    width = 520.0
    fills_height = False
    """For one whose controls must stay put while its length changes."""

    def __init__(self) -> None:
        self.scroller = Scroller()
        self._tallest = 0.0

    @property
    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def fill(self, form: Form) -> None: ...

    def key(self, name: str) -> bool:
        """Whether the dialog has its own use for a key."""
        return False

    def paste(self, text: str) -> bool:
        return False

    def layer(self, painter: Painter, viewport: Viewport, close: Action) -> Layer:
        is_cramped = min(viewport.safe.w, viewport.safe.h) < CRAMPED
        margin, padding, header = (2, 10, 48) if is_cramped else (8, 20, 60)
        theme, safe = painter.theme, viewport.safe.grown(-margin)
        width = min(self.width, safe.w)
        form = Form(painter, "dialog", padding, 4, width - 2 * padding)
        self.fill(form)
        # It never shrinks, or its tabs would move from under the finger that changes them.
        self._tallest = max(self._tallest if width == self.scroller.window.w else 0, header + form.y + 8)
        height = min(safe.h if self.fills_height else self._tallest, safe.h, 800)
        # On a phone it rises from the bottom, into reach of the thumb.
        top = safe.bottom - height if safe.w < 500 else safe.cy - height / 2
        box = Box(round(safe.cx - width / 2), round(top), width, height)

        sheet = Sheet(painter)
        sheet.sprites.append(painter.shadow(box, RADIUS, 24, 6))
        sheet.rounded_rect(box, RADIUS, theme.panel, theme.line)
        cross = Box(box.right - TOUCH_SIZE - padding / 2, box.y + (header - TOUCH_SIZE) / 2 + 2, TOUCH_SIZE, TOUCH_SIZE)
        title = Box(box.x + padding, cross.y, cross.x - box.x - padding, TOUCH_SIZE)
        sheet.text(self.title, title, 24, face=Face.TITLE)
        sheet.add(Target("dialog-title", title, self.title, HEADING))
        sheet.icon_button(Button("close", tr("Close"), close, "close"), cross)
        window = Box(box.x, box.y + header, width, height - header - 8)
        return form.shown_in(Layer("dialog", self.title, sheet, box, True), window, self.scroller)


class Message(Dialog):
    """A dialog whose rows a function supplies."""

    def __init__(self, title: str, rows: Callable[[Form], None], width: float = 440) -> None:
        super().__init__()
        self._title, self.width, self._rows = title, width, rows

    @classmethod
    def saying(cls, title: str, text: str, *buttons: Button) -> "Message":
        def rows(form: Form) -> None:
            form.paragraph(text)
            form.y += 4
            form.buttons(*buttons)

        return cls(title, rows)

    @property
    def title(self) -> str:
        return self._title

    def fill(self, form: Form) -> None:
        self._rows(form)
