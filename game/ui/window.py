"""What is on the screen (a scene, its notices and any dialogs), and what is waiting to be said and heard."""

import gc
from collections.abc import Callable

from game.language import tr
from game.ui.cards.motion import ease_out
from game.ui.dialog import Dialog, Message
from game.ui.display import Display
from game.ui.events import Pointer, Scrolled, Wheel
from game.ui.geometry import Viewport, clamp
from game.ui.input.controls import Hit, controls_of
from game.ui.input.focus import KeyboardFocus
from game.ui.input.pointer import PointerInput
from game.ui.notices.board import Noticeboard
from game.ui.notices.stack import NoticeStack
from game.ui.paint import Painter
from game.ui.renderer import Sprite, shifted
from game.ui.scene import NEXT_FRAME, BlankScene, Scene
from game.ui.sheet import Button, Layer

RISE_SECONDS = 0.16
RISE_PIXELS = 18


class Window:
    def __init__(self, now: float) -> None:
        self.now = now
        self.scene: Scene = BlankScene()
        self.viewport = Viewport(1, 1)
        self.theme_name = ""
        self.reduced_motion = False
        self.has_keyboard = self.visible = True
        self.is_quiet = False
        """Whether this step has no event to answer."""
        self.input, self.focus, self.notices = PointerInput(self), KeyboardFocus(self), Noticeboard(self)
        self.speech: list[str] = []
        self.sound = ""
        self._display: Display | None = None
        self._dialogs: list[tuple[Dialog, str | None]] = []
        """Each with the focus to give back when it closes."""
        self._dialog_opened = 0.0
        self._layers: list[Layer] | None = None
        self._scene_layers: list[Layer] = []
        self._controls: tuple[object, dict[str, Hit]] = (None, {})
        self._notice_stack = NoticeStack()

    @property
    def display(self) -> Display:
        if not self._display or (self._display.viewport, self._display.theme_name) != (self.viewport, self.theme_name):
            if self._display:
                # The old frames go before the new are made, or the heap would grow to hold both.
                self._display = None
                gc.collect()
            self._display = Display(self.viewport, self.theme_name)
        return self._display

    @property
    def painter(self) -> Painter:
        return self.display.painter

    @property
    def dialog(self) -> Dialog | None:
        return self._dialogs[-1][0] if self._dialogs else None

    @property
    def depth(self) -> int:
        """How many dialogs are open."""
        return len(self._dialogs)

    def say(self, text: str) -> None:
        self.speech.append(text)

    def invalidate(self) -> None:
        """Something that the layers show has changed."""
        self._layers = None

    def replace_layer(self, layer: Layer) -> None:
        """Only the layer of this name has changed."""
        if self._layers:
            self._layers = [layer if old.name == layer.name else old for old in self._layers]
            self._scene_layers = self._layers[: len(self._scene_layers)]

    def layers(self) -> list[Layer]:
        if self._layers is None:
            painter, scene, banner = self.painter, self.scene, self.scene.banner()
            self._scene_layers = scene.layers()
            shown = ({"banner": banner} if banner else {}) | self.notices.shown()
            area, screen = scene.notice_area(), scene.open_area()
            notices = self._notice_stack.layers(painter, self.viewport.zoom, area, screen, shown)
            dialog = [self.dialog.layer(painter, self.viewport, self.close_dialog)] if self.dialog else []
            self._layers = self._scene_layers + notices + dialog
        return self._layers

    def controls(self) -> dict[str, Hit]:
        if self._controls[0] is not self.layers():
            self._controls = self.layers(), controls_of(self.layers())
        return self._controls[1]

    def sprites(self) -> list[Sprite]:
        layers, painter = self.layers(), self.painter
        sprites = self.scene.sprites(self._scene_layers) + self._feedback(self._scene_layers)
        rise = painter.px(self._dialog_rise())
        for layer in layers[len(self._scene_layers) :]:
            if layer.modal:
                sprites += painter.overlay(self.viewport.box, "#00000080")
            sprites += shifted(layer.sheet.sprites, 0, rise) if layer.modal and rise else layer.sheet.sprites
            if not rise:
                sprites += self._feedback([layer])
        return sprites + self.input.ring(painter)

    def begin_frame(self, now: float) -> None:
        self.now = now
        if self.display.budget.renew():
            self.invalidate()
        self.scene.begin_frame()

    def end_frame(self) -> list[float | None]:
        """Returns how long until each part of the screen needs another frame."""
        # A toast stays while a button is held, since that may be its own.
        toast = None if self.input.is_pressed else self.notices.expire()
        return [toast, self.input.expire_ring(), self.scene.end_frame(), NEXT_FRAME if self._dialog_rise() else None]

    def pointer(self, event: Pointer) -> None:
        if event.phase == "down":
            self.focus.is_shown = False
        self.input.pointer(event)

    def activate(self, identity: str) -> None:
        self.input.cancel()
        self.focus.activate(identity)

    def scroll(self, event: Wheel | Scrolled) -> None:
        """Moves what is already laid out and painted, since scrolling changes nothing else."""
        layers = [layer for layer in self.layers() if isinstance(event, Wheel) or layer.name == event.layer]
        layer = next((layer for layer in reversed(layers) if layer.scroller), None)
        if not (layer and layer.scroller and layer.scroll):
            return
        if isinstance(event, Wheel):
            layer.scroller.jump(event.distance)
        else:
            layer.scroller.offset = event.offset / self.viewport.zoom
        self.replace_layer(layer.after_scrolling())
        painter, window = self.painter, layer.scroll.window
        dy = painter.px(window.y - layer.scroller.offset) - painter.px(window.y - layer.scroll.offset)
        self.display.renderer.scroll(painter.pixels(window), dy)

    def show(self, scene: Scene, keep_dialogs: bool = False) -> None:
        self.interrupt()
        self.scene.pause()
        self.notices.clear_toast()
        if not keep_dialogs:
            self.close_dialogs()
        self.scene = scene
        self.invalidate()

    def resize(self, viewport: Viewport) -> None:
        """If the text changes size under an open dialog, the control that was last used stays where it is."""
        before, used = self.viewport, self.focus.id if self.focus.is_shown else self.input.last_pressed
        anchor = self.controls().get(used or "") if self.dialog and viewport.zoom != before.zoom else None
        self.interrupt()
        self.viewport = viewport
        self.invalidate()
        if anchor and self.dialog and (moved := self.controls().get(anchor.target.id)) and moved.window:
            box, window = moved.target.box, moved.window
            wanted = anchor.target.box.cy * before.zoom / viewport.zoom
            self.dialog.scroller.jump(box.cy - clamp(wanted, window.y + box.h / 2, window.bottom - box.h / 2))
            self.invalidate()

    def interrupt(self) -> None:
        """End any press, drag or animation."""
        self.input.cancel()
        self.scene.settle()

    def open_dialog(self, dialog: Dialog) -> None:
        self.interrupt()
        self._dialogs.append((dialog, self.focus.id))
        self._dialog_opened, self.focus.id = self.now, None
        self.invalidate()

    def close_dialog(self) -> None:
        _, focus = self._dialogs.pop()
        self.invalidate()
        if self.dialog:
            self.dialog.scroller.jump(0)
        self.focus.move(focus)

    def close_dialogs(self) -> None:
        self.invalidate()
        if self._dialogs:
            del self._dialogs[1:]
            self.close_dialog()

    def bookmark(self) -> Callable[[], None]:
        """Returns a function that opens the present dialogs again, each as it was left."""
        dialogs, focus = self._dialogs[:], self.focus.id

        def reopen() -> None:
            if dialogs:
                self._dialogs = dialogs[:]
                self.invalidate()
                dialogs[-1][0].scroller.jump(0)
                self.focus.move(focus)

        return reopen

    def ask(self, title: str, text: str, *buttons: Button) -> None:
        self.open_dialog(Message.saying(title, text, *buttons))
        self.say(text)

    def tell(self, title: str, text: str) -> None:
        """Shows a toast. If an open dialog would hide that, it shows a dialog of its own."""
        if self.dialog:
            self.ask(title, text, Button("ok", tr("OK"), self.close_dialog, primary=True))
        else:
            self.notices.toast(text)

    def _feedback(self, layers: list[Layer]) -> list[Sprite]:
        return self.input.highlight(self.painter, layers) + self.focus.ring(self.painter, layers)

    def _dialog_rise(self) -> float:
        progress = (self.now - self._dialog_opened) / RISE_SECONDS
        is_rising = self.dialog and progress < 1 and not self.reduced_motion
        return RISE_PIXELS * (1 - ease_out(progress)) if is_rising else 0
