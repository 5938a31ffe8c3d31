"""Sends pointer and key events to the targets they mean, and keeps the focus."""

import math
from typing import TYPE_CHECKING, NamedTuple

from game.ui.events import Key, Pointer
from game.ui.focus import ARROWS, nearest
from game.ui.sheet import BUTTON, Layer, Target
from game.ui.stage import Sprite
from game.ui.themes import FOCUS

if TYPE_CHECKING:
    from game.app import App

DRAG_START = 5
SCROLL_STEP = 90
PAGE_STEPS = {"PageUp": -300, "PageDown": 300, "Home": -100_000, "End": 100_000}


class Hit(NamedTuple):
    layer: Layer
    target: Target

    @property
    def is_card_table(self) -> bool:
        return self.layer.name == "table"


class Input:
    def __init__(self, app: "App") -> None:
        self._app = app
        self.focus: str | None = None
        self._focus_shown = False
        self._focus_moved = False
        self._focus_fallback = ""
        self._hover: str | None = None
        self._press: Pointer | None = None
        self._pressed: Hit | None = None
        self._last_release: Pointer | None = None
        self._dragging = False
        self._cursor = "default"
        self._controls: tuple[object, dict[str, Hit]] = (None, {})

    def controls(self) -> dict[str, Hit]:
        """What can be used now, bottom layer first."""
        layers = self._app.layers()
        if self._controls[0] is not layers:
            active = [layer for layer in layers if layer.modal] or layers
            hits = [Hit(layer, target) for layer in active for target in layer.targets() if target.is_control]
            self._controls = layers, {hit.target.id: hit for hit in hits}
        return self._controls[1]

    def pointer(self, event: Pointer) -> None:
        if event.phase == "down":
            self._down(event)
        elif self._press is None:
            if event.phase == "move":
                self._hover_over(self._hit(event))
        elif event.id == self._press.id:
            if event.phase == "move":
                self._move(self._press, event)
            elif event.phase == "up" and self._app.viewport.box.contains(event.x, event.y):
                self._up(self._press, event)
            else:
                self.cancel()

    def cancel(self) -> None:
        """Forget the press, and send home whatever it holds."""
        if self._dragging:
            self._app.scene.drop(None)
        self._press, self._pressed, self._dragging = None, None, False

    def activate(self, identity: str) -> None:
        self.cancel()
        if hit := self.controls().get(identity):
            self.focus, self._focus_shown = identity, True
            if hit.is_card_table:
                self._app.scene.activate(hit.target)
            else:
                self._run(hit)

    def key(self, key: Key) -> bool:
        """Whether it was one of the keys that move and use the focus."""
        controls, dialog = self.controls(), self._app.dialog
        if key.name == "Tab" and controls:
            order = list(controls)[:: -1 if key.shift else 1]
            self.move_focus(order[(order.index(self.focus) + 1) % len(order) if self.focus in order else 0], True)
        elif key.name in ("Enter", " ") and self.focus in controls:
            self.activate(self.focus)
        elif key.name in ARROWS:
            self._arrow(*ARROWS[key.name])
        elif key.name in PAGE_STEPS and dialog:
            dialog.jump(PAGE_STEPS[key.name])
        else:
            return False
        return True

    def focused_by_host(self, identity: str, visible: bool) -> None:
        self._focus_shown = visible or (self._focus_shown and identity == self.focus)
        self.focus = identity

    def move_focus(self, identity: str | None, show: bool = False) -> None:
        self.focus, self._focus_moved = identity, True
        self._focus_shown |= show
        hit = self.controls().get(identity or "")
        if show and hit and self._app.dialog and hit.layer.window_of(hit.target):
            self._app.dialog.reveal(hit.target.box)
            self._app.touch()

    def take_focus_move(self) -> str | None:
        """Keep the focus on something that exists; where the host must now put it, if anywhere."""
        controls = self.controls()
        if self.focus not in controls and (self.focus or self._app.dialog):
            self.move_focus(self._fallback(controls))
        if self.focus in controls:
            self._focus_fallback = dict(controls[self.focus].target.data).get("in", "")
        moved, self._focus_moved = self._focus_moved, False
        return self.focus if moved else None

    def feedback(self, layers: list[Layer]) -> list[Sprite]:
        """The wash under the pointer and the focus ring, where they belong to these layers."""
        painter, controls = self._app.display.painter, self.controls()
        sprites: list[Sprite] = []

        def outline(hit: Hit, grow: float, fill: str | None, line: str | None, width: float = 1) -> None:
            if not any(hit.layer is layer for layer in layers):
                return
            window = hit.layer.window_of(hit.target)
            sprite = painter.plate(hit.target.box.grown(grow), hit.target.radius + grow, fill, line, width)
            sprites.append(sprite._replace(clip=painter.pixels(window) if window else None))

        under = controls.get(self._pressed.target.id if self._pressed else self._hover or "")
        if under and under.target.enabled and not under.is_card_table:
            outline(under, 0, "#ffffff30" if self._pressed else "#ffffff14", None)
        if self._focus_shown and self.focus in controls:
            grow = 4 if controls[self.focus].is_card_table else 1
            outline(controls[self.focus], grow + 1, None, "#000000", 5)
            outline(controls[self.focus], grow, None, FOCUS, 3)
        return sprites

    def _covering(self, event: Pointer) -> Layer | None:
        layers = self._app.layers()[-1:] if self._app.dialog else reversed(self._app.layers())
        return next((layer for layer in layers if layer.cover and layer.cover.contains(event.x, event.y)), None)

    def _hit(self, event: Pointer) -> Hit | None:
        covering = self._covering(event)
        for hit in reversed(self.controls().values()):
            if hit.target.box.contains(event.x, event.y) and (covering is None or hit.layer is covering):
                window = hit.layer.window_of(hit.target)
                if window is None or window.contains(event.x, event.y):
                    return hit
        return None

    def _down(self, event: Pointer) -> None:
        second_finger = self._press is not None and self._press.id != event.id
        self.cancel()
        if not second_finger:
            self._press, self._pressed = event, self._hit(event)
            self._focus_shown, self._hover = False, None

    def _move(self, press: Pointer, event: Pointer) -> None:
        pressed, scene = self._pressed, self._app.scene
        far = math.hypot(event.x - press.x, event.y - press.y) > DRAG_START
        if not self._dragging and far and pressed and pressed.is_card_table:
            self._dragging = scene.pick_up(pressed.target, press)
        if self._dragging:
            scene.drag(event)
            self._set_cursor("grabbing")

    def _up(self, press: Pointer, event: Pointer) -> None:
        self._move(press, event)
        app, pressed, dragging = self._app, self._pressed, self._dragging
        self._press, self._pressed, self._dragging = None, None, False
        hit = self._hit(event)
        if dragging:
            app.scene.drop(event)
            self._set_cursor("default")
        elif pressed and pressed.is_card_table and math.hypot(event.x - press.x, event.y - press.y) <= DRAG_START:
            app.scene.tap(pressed.target, event)
        elif hit and pressed and hit.target.id == pressed.target.id:
            if hit.is_card_table:
                app.scene.tap(hit.target, event)
            elif not (hit.layer.name == "banner" and self._last_release and event.doubles(self._last_release)):
                # The second half of a double tap must not press what the first half brought up.
                self._run(hit)
        elif app.dialog and not any(self._covering(pointer) for pointer in (press, event)):
            app.close_dialog()
        self._last_release = event

    def _run(self, hit: Hit) -> None:
        action = hit.layer.action(hit.target.id)
        if action and hit.target.enabled:
            action()

    def _hover_over(self, hit: Hit | None) -> None:
        self._hover = hit.target.id if hit else None
        self._set_cursor("pointer" if hit and hit.target.enabled and not hit.target.covered else "default")

    def _set_cursor(self, name: str) -> None:
        if name != self._cursor:
            self._cursor = name
            self._app.host.set_cursor(name)

    def _arrow(self, dx: int, dy: int) -> None:
        controls, dialog = self.controls(), self._app.dialog
        if self.focus not in controls:
            self.move_focus(self._fallback(controls), True)
            return
        origin = controls[self.focus]
        found = nearest(origin.target, (hit.target for hit in controls.values()), dx, dy)
        scroll = origin.layer.scroll
        if dialog and dy and scroll:
            # Text between two controls is scrolled through, not leapt over.
            rows = [hit.target for hit in controls.values() if hit.layer.window_of(hit.target)]
            found = nearest(origin.target, rows, dx, dy) or (found if scroll.offset == 0 else None)
            if found is None or not scroll.window.grown(SCROLL_STEP).contains(found.box.cx, found.box.cy):
                dialog.jump(dy * SCROLL_STEP)
                return
        preferred = None if dialog else self._app.scene.neighbour(origin.target, dx, dy)
        self.move_focus(preferred or (found.id if found else self.focus), True)

    def _fallback(self, controls: dict[str, Hit]) -> str | None:
        if self._app.dialog:
            for identity, (layer, target) in controls.items():
                window = layer.window_of(target)
                unchosen = target.role == BUTTON and target.pressed is False
                if window and target.enabled and not unchosen and window.contains(target.box.cx, target.box.cy):
                    return identity
        choices = (self._focus_fallback, self._app.scene.first_focus, *controls)
        return next((identity for identity in choices if identity in controls), None)
