"""Turns pointer events into taps and drags. Each finger is followed by itself, so a resting thumb disturbs nothing."""

from typing import NamedTuple

from game.ui.cards.drag import SLIP
from game.ui.events import Pointer
from game.ui.geometry import Box, Viewport, clamp
from game.ui.input.controls import Hit, Screen
from game.ui.paint import Painter
from game.ui.presses import DOUBLE_CLICK_SECONDS, GESTURE_SECONDS, SPOT_PIXELS, Press, TapResult
from game.ui.renderer import Sprite
from game.ui.scene import CARD_LAYER
from game.ui.sheet import Layer

DRAG_START = 5
STEADY = 12
"""A press that moves no further than this stays with its control, even if the control moves away."""
LONGEST_TAP_BESIDE_ANOTHER = 0.5
"""In seconds. A finger that stays down for longer, while another one plays, is only resting."""
RING_SECONDS = 0.3
RING_RADIUS = 30
"""Wide enough to show round a fingertip."""


class Snapshot(NamedTuple):
    """What could be pressed at some moment."""

    layers: list[Layer]
    controls: dict[str, Hit]
    scene: object
    dialog: object
    viewport: Viewport

    def covering(self, event: Pointer) -> Layer | None:
        """The panel that lies under the pointer, if any."""
        layers = self.layers[-1:] if self.dialog else reversed(self.layers)
        return next((layer for layer in layers if layer.cover and layer.cover.contains(event.x, event.y)), None)

    def hit(self, event: Pointer) -> Hit | None:
        covering = self.covering(event)
        for hit in reversed(self.controls.values()):
            is_under = hit.target.box.contains(event.x, event.y) and (covering is None or hit.layer is covering)
            if is_under and (hit.window is None or hit.window.contains(event.x, event.y)):
                return hit
        return None

    def thing_at(self, event: Pointer) -> object:
        """Equal in two snapshots if the same control lies there. All cards count as one: the table judges them."""
        hit = self.hit(event)
        return self.scene, self.dialog, self.viewport, hit and (CARD_LAYER if hit.is_card_table else hit.target.id)


class Gesture(NamedTuple):
    """Quick taps on one spot. Most gestures are a single tap."""

    before: Snapshot
    """The screen when it began."""
    last_press: Pointer
    """In CSS pixels, which stay the same when a press changes the size of the text."""
    was_ignored: bool = False
    """Whether its last press was."""
    has_moved: bool = False
    used_control: str = ""
    """The id of a control that it has pressed, and that a double click must not press twice."""


class Touch:
    """A finger, or the mouse, that is down."""

    def __init__(self, down: Pointer, hit: Hit | None, press: Press, gesture: Gesture, is_echo: bool) -> None:
        self.down, self.hit, self.press, self.gesture = down, hit, press, gesture
        self.is_echo = is_echo
        """It is the rest of a double click that was meant for something else. It may drag, but not tap."""
        self.is_dragging = False
        self.furthest = 0.0
        """How far it has been from where it landed."""
        self.had_company = False
        """Another finger has been down at the same time."""
        self.was_passed_over = False
        """Another finger has tapped or dragged meanwhile."""

    def is_resting(self, now: float) -> bool:
        return self.was_passed_over and now - self.down.time > LONGEST_TAP_BESIDE_ANOTHER


class PointerInput:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self.cursor = "default"
        self.last_pressed = ""
        """The id of the last control that was tapped."""
        self._hover: str | None = None
        self._touches: dict[int, Touch] = {}
        self._gesture: Gesture | None = None
        self._ring: Box | None = None
        """It marks a press that was ignored, so that the screen does not seem dead."""
        self._ring_ends = 0.0

    @property
    def is_pressed(self) -> bool:
        """Whether a button is being held down."""
        return self._held_button() is not None

    def pointer(self, event: Pointer) -> None:
        touch = self._touches.get(event.id)
        if event.phase == "down":
            self._down(event)
        elif touch is None:
            if event.phase == "move" and not self._touches:
                self._hover_over(self._snapshot().hit(event))
        elif event.phase == "move":
            self._move(touch, event)
        elif event.phase == "up" and self._screen.viewport.box.contains(event.x, event.y):
            self._move(touch, event)
            self._up(touch, event)
        else:
            self._forget(touch)

    def cancel(self) -> None:
        """Forgets every press, and puts back any cards that are being dragged."""
        for touch in list(self._touches.values()):
            self._forget(touch)

    def cards_moved(self) -> None:
        """A drag cannot go on once the position has changed."""
        if dragger := self._dragger():
            self._forget(dragger)

    def highlight(self, painter: Painter, layers: list[Layer]) -> list[Sprite]:
        """What lights up the button under the pointer, if that is in one of these layers."""
        held = self._held_button()
        hit = self._screen.controls().get(held or self._hover or "")
        if not hit or hit.is_card_table or not hit.target.enabled or hit.layer.slider(hit.target.id):
            return []
        if not any(hit.layer is layer for layer in layers):
            return []
        return [hit.outline(painter, grow=0, fill="#ffffff30" if held else "#ffffff14")]

    def ring(self, painter: Painter) -> list[Sprite]:
        """A light line on a dark one, so that it shows on a card and on the felt."""
        if self._ring is None:
            return []
        return [
            painter.rounded_rect(self._ring, self._ring.w, None, "#00000070", 5),
            painter.rounded_rect(self._ring.grown(-1), self._ring.w, None, "#ffffffe0", 3),
        ]

    def expire_ring(self) -> float | None:
        """Removes the ring if its time is up. Returns the seconds that it has left."""
        if self._screen.now >= self._ring_ends:
            self._ring = None
        return self._ring_ends - self._screen.now if self._ring else None

    def _down(self, event: Pointer) -> None:
        if stale := self._touches.get(event.id):
            self._forget(stale)
        zoom, now_shown = self._screen.viewport.zoom, self._snapshot()
        in_css_pixels = event._replace(x=event.x * zoom, y=event.y * zoom)
        hit, is_echo = now_shown.hit(event), False
        press, gesture = Press(event.x, event.y, event.time), Gesture(now_shown, in_css_pixels)

        last = self._gesture
        if last and in_css_pixels.distance(last.last_press) < SPOT_PIXELS:
            gap = event.time - last.last_press.time
            # Only one press is ever put down to a slow double click, so steady tapping always gets through.
            is_second_click = gap < DOUBLE_CLICK_SECONDS and not last.was_ignored
            if is_second_click:
                press = press._replace(first_click=last.last_press.time)
            if gap < GESTURE_SECONDS:
                press = press._replace(gesture_has_moved=last.has_moved)
                gesture = last._replace(last_press=in_css_pixels)
            if is_second_click or gap < GESTURE_SECONDS:
                is_used = hit is not None and hit.target.id == last.used_control
                is_echo = is_used or last.before.thing_at(event) != now_shown.thing_at(event)

        self._touches[event.id] = touch = Touch(event, hit, press, gesture, is_echo)
        if len(self._touches) > 1:
            for each in self._touches.values():
                each.had_company = True
        self._hover = None
        self._move(touch, event)

    def _move(self, touch: Touch, event: Pointer) -> None:
        touch.furthest = max(touch.furthest, event.distance(touch.down))
        hit, has_moved = touch.hit, touch.furthest > DRAG_START
        if hit and not touch.is_dragging and not touch.is_resting(event.time):
            if (slide := hit.layer.slider(hit.target.id)) and (has_moved or not touch.is_echo):
                slide(clamp((event.x - hit.target.box.x) / hit.target.box.w, 0, 1))
            elif hit.is_card_table and has_moved:
                self._pick_up(touch, hit)
        if touch.is_dragging:
            self._screen.scene.drag(event)
            self.cursor = "grabbing"

    def _pick_up(self, touch: Touch, hit: Hit) -> None:
        if self._dragger() and (touch.furthest <= SLIP or not self._stop_idle_drag()):
            return
        touch.is_dragging = self._screen.scene.pick_up(hit.target, touch.down)

    def _up(self, touch: Touch, event: Pointer) -> None:
        del self._touches[event.id]
        if touch.is_dragging:
            self.cursor = "default"
            was_only_a_tap = self._screen.scene.drop(event)
            if not was_only_a_tap:
                self._gesture = None
                self._pass_over_the_others()
                return
        if touch.is_resting(event.time) or (touch.hit is None and touch.had_company):
            return
        self._gesture = touch.gesture
        result = TapResult.IGNORED if touch.is_echo or not self._stop_idle_drag() else self._tap(touch, event)
        has_moved = touch.gesture.has_moved or result is TapResult.MOVED
        self._gesture = self._gesture._replace(has_moved=has_moved, was_ignored=result is TapResult.IGNORED)
        if result is TapResult.IGNORED:
            self._ring = Box(touch.down.x, touch.down.y, 0, 0).grown(RING_RADIUS / self._screen.viewport.zoom)
            self._ring_ends = self._screen.now + RING_SECONDS
        else:
            self._pass_over_the_others()

    def _tap(self, touch: Touch, up: Pointer) -> TapResult:
        if touch.hit is None:
            self._tap_background(touch.down, up)
        elif hit := self._released_on(touch, touch.hit, up):
            if hit.is_card_table:
                return self._screen.scene.tap(hit.target, touch.press)
            self._gesture = touch.gesture._replace(used_control="" if hit.target.repeats else hit.target.id)
            self.last_pressed = hit.target.id
            hit.run()
        return TapResult.ANSWERED

    def _released_on(self, touch: Touch, pressed: Hit, up: Pointer) -> Hit | None:
        """The pressed target as it is now, unless the pointer has left it."""
        under = self._snapshot().hit(up)
        has_stayed = touch.is_dragging or up.distance(touch.down) <= STEADY
        is_still_on = has_stayed or (under is not None and under.target.id == pressed.target.id)
        return self._screen.controls().get(pressed.target.id) if is_still_on else None

    def _tap_background(self, down: Pointer, up: Pointer) -> None:
        if any(map(self._snapshot().covering, (down, up))):
            return
        if self._screen.dialog:
            self._screen.close_dialog()
        else:
            self._screen.scene.tap_felt(down)

    def _dragger(self) -> Touch | None:
        return next((touch for touch in self._touches.values() if touch.is_dragging), None)

    def _stop_idle_drag(self) -> bool:
        """A thumb that wobbles on a card starts a drag that goes nowhere. Returns whether the cards are now free."""
        if (dragger := self._dragger()) and dragger.furthest <= SLIP:
            self._forget(dragger)
        return self._dragger() is None

    def _pass_over_the_others(self) -> None:
        for touch in self._touches.values():
            touch.was_passed_over = True

    def _forget(self, touch: Touch) -> None:
        del self._touches[touch.down.id]
        if touch.is_dragging:
            self._screen.scene.drop(None)

    def _held_button(self) -> str | None:
        for touch in reversed(self._touches.values()):
            if touch.hit and not (touch.hit.is_card_table or touch.is_echo or touch.was_passed_over):
                return touch.hit.target.id
        return None

    def _snapshot(self) -> Snapshot:
        screen = self._screen
        return Snapshot(screen.layers(), screen.controls(), screen.scene, screen.dialog, screen.viewport)

    def _hover_over(self, hit: Hit | None) -> None:
        self._hover = hit.target.id if hit else None
        self.cursor = "pointer" if hit and hit.target.enabled and not hit.target.covered else "default"
