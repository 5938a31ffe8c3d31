"""Turns pointer events into taps and drags on the targets that they mean."""

from typing import NamedTuple

from game.ui.dialog import Dialog
from game.ui.events import Pointer
from game.ui.geometry import Viewport, clamp
from game.ui.input.controls import Hit, Screen
from game.ui.input.presses import REACTION, continues
from game.ui.paint import Painter
from game.ui.renderer import Sprite
from game.ui.scene import CARD_LAYER, Aim, Scene
from game.ui.sheet import Layer

DRAG_START = 5
STEADY = 12
"""A press that moves no further than this stays with its control, even if the control moves away."""


class Picture(NamedTuple):
    """What could be pressed at some moment."""

    layers: list[Layer]
    controls: dict[str, Hit]
    owners: tuple[Scene, Dialog | None, Viewport]

    def covering(self, event: Pointer) -> Layer | None:
        layers = self.layers[-1:] if self.owners[1] else reversed(self.layers)
        return next((layer for layer in layers if layer.cover and layer.cover.contains(event.x, event.y)), None)

    def hit(self, event: Pointer) -> Hit | None:
        covering = self.covering(event)
        for hit in reversed(self.controls.values()):
            is_under = hit.target.box.contains(event.x, event.y) and (covering is None or hit.layer is covering)
            if is_under and (hit.window is None or hit.window.contains(event.x, event.y)):
                return hit
        return None

    def spot(self, event: Pointer) -> object:
        """What lies there. The cards are all one, since their scene knows best which of them it showed."""
        hit = self.hit(event)
        return self.owners, hit and (CARD_LAYER if hit.is_card_table else hit.target.id)


class Burst(NamedTuple):
    """Quick presses on one spot. Most have only the one."""

    began: float
    noticed: float
    """The same moment by the window's clock. A busy device may be late with the first press, or with the last."""
    picture: Picture
    release: Pointer | None = None
    spent: str = ""
    """A control that it has pressed, and that does not repeat."""


class Press(NamedTuple):
    pointer: Pointer
    hit: Hit | None
    burst: Burst
    is_echo: bool
    """Its burst began before this could be pressed, or has already pressed it. So it may drag, but not tap."""
    is_dragging: bool = False


class PointerInput:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self.cursor = "default"
        self.last_pressed = ""
        self._hover: str | None = None
        self._press: Press | None = None
        self._burst: Burst | None = None

    @property
    def is_pressed(self) -> bool:
        return self._press is not None

    def pointer(self, event: Pointer) -> None:
        press = self._press
        if event.phase == "down":
            self._down(event)
        elif press is None:
            if event.phase == "move":
                self._hover_over(self._picture().hit(event))
        elif event.id == press.pointer.id:
            if event.phase == "move":
                self._move(press, event)
            elif event.phase == "up" and self._screen.viewport.box.contains(event.x, event.y):
                self._up(self._move(press, event), event)
            else:
                self.cancel()

    def cancel(self) -> None:
        """Forget the press, and send home whatever it holds."""
        if self._press and self._press.is_dragging:
            self._screen.scene.drop(None)
        self._press = None

    def cards_moved(self) -> None:
        """A press on the cards no longer means what it did. One on a control still does."""
        if self._press and self._press.hit and self._press.hit.is_card_table:
            self.cancel()

    def wash(self, painter: Painter, layers: list[Layer]) -> list[Sprite]:
        """What lights the control under the pointer, if it belongs to these layers."""
        pressed = self._press.hit if self._press and not self._press.is_echo else None
        hit = self._screen.controls().get(pressed.target.id if pressed else self._hover or "")
        if not hit or hit.is_card_table or not hit.target.enabled or not any(hit.layer is one for one in layers):
            return []
        return (
            []
            if hit.layer.slider(hit.target.id)
            else [hit.outline(painter, 0, f"#ffffff{30 if pressed else 14}", None)]
        )

    def _down(self, event: Pointer) -> None:
        second_finger = self._press is not None and self._press.pointer.id != event.id
        self.cancel()
        if second_finger:
            return
        picture, burst = self._picture(), self._burst
        if not (burst and burst.release and continues(self._on_glass(event), burst.release)):
            burst = Burst(event.time, self._screen.now, picture)
        hit = picture.hit(event)
        is_echo = burst.picture.spot(event) != picture.spot(event) or (hit is not None and hit.target.id == burst.spent)
        self._press, self._hover = Press(event, hit, burst, is_echo), None
        self._move(self._press, event)

    def _move(self, press: Press, event: Pointer) -> Press:
        hit, scene = press.hit, self._screen.scene
        has_moved = event.distance(press.pointer) > DRAG_START
        if hit and (slide := hit.layer.slider(hit.target.id)) and (has_moved or not press.is_echo):
            slide(clamp((event.x - hit.target.box.x) / hit.target.box.w, 0, 1))
        elif hit and hit.is_card_table and has_moved and not press.is_dragging:
            is_held = scene.pick_up(hit.target, press.pointer, event.time - press.pointer.time)
            self._press = press = press._replace(is_dragging=is_held)
        if press.is_dragging:
            scene.drag(event)
            self.cursor = "grabbing"
        return press

    def _up(self, press: Press, event: Pointer) -> None:
        self._press, self.cursor = None, "default" if press.is_dragging else self.cursor
        self._burst = None
        if press.is_dragging and not self._screen.scene.drop(event):
            return
        down, self._burst = press.pointer, press.burst._replace(release=self._on_glass(event))
        if press.is_echo:
            return
        if press.hit is None:
            self._tap_nothing(down, event)
        elif (hit := self._released_on(press, press.hit, event)) and hit.is_card_table:
            age = max(event.time - press.burst.began, self._screen.now - press.burst.noticed) + REACTION
            self._screen.scene.tap(hit.target, Aim(down.x, down.y, age, press.burst.release is not None))
        elif hit:
            self._burst = self._burst._replace(spent="" if hit.target.repeats else hit.target.id)
            self.last_pressed = hit.target.id
            hit.run()

    def _released_on(self, press: Press, pressed: Hit, event: Pointer) -> Hit | None:
        """The pressed target as it is now, unless the pointer has left it."""
        under = self._picture().hit(event)
        has_stayed = press.is_dragging or event.distance(press.pointer) <= STEADY
        is_still_on = has_stayed or (under is not None and under.target.id == pressed.target.id)
        return self._screen.controls().get(pressed.target.id) if is_still_on else None

    def _tap_nothing(self, down: Pointer, up: Pointer) -> None:
        if any(map(self._picture().covering, (down, up))):
            return
        if self._screen.dialog:
            self._screen.close_dialog()
        else:
            self._screen.scene.tap_felt(down)

    def _on_glass(self, event: Pointer) -> Pointer:
        """In CSS pixels, which a press that changes the text's size leaves as they were."""
        zoom = self._screen.viewport.zoom
        return event._replace(x=event.x * zoom, y=event.y * zoom)

    def _picture(self) -> Picture:
        screen = self._screen
        return Picture(screen.layers(), screen.controls(), (screen.scene, screen.dialog, screen.viewport))

    def _hover_over(self, hit: Hit | None) -> None:
        self._hover = hit.target.id if hit else None
        self.cursor = "pointer" if hit and hit.target.enabled and not hit.target.covered else "default"
