"""The keyboard's focus, and the keys that move and use it."""

from collections.abc import Iterable

from game.ui.events import Key
from game.ui.input.controls import Hit, Screen
from game.ui.paint import Painter
from game.ui.renderer import Sprite
from game.ui.scroll import Scroller
from game.ui.sheet import BUTTON, Layer, Target
from game.ui.themes import FOCUS

ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}
SCROLL_STEP = 90
PAGE_STEPS = {"PageUp": -300, "PageDown": 300, "Home": -100_000, "End": 100_000}


def nearest(origin: Target, targets: Iterable[Target], dx: int, dy: int) -> Target | None:
    """The target that an arrow key leads to: the closest in that direction, preferring those that are in line."""
    here = origin.box

    def cost(target: Target) -> float | None:
        there = target.box
        gap_x = max(0, there.x - here.right + 1, here.x - there.right + 1)
        gap_y = max(0, there.y - here.bottom + 1, here.y - there.bottom + 1)
        along = (there.cx - here.cx) * dx + (there.y - here.y) * dy
        if along < 2 or (dx and gap_y > along) or (dx and gap_y and not gap_x):
            return None
        return along + (4 * gap_y if dx else 3 * gap_x + abs(there.cx - here.cx) * 0.1)

    costs = [(cost(target), index, target) for index, target in enumerate(targets) if not target.covered]
    reachable = [entry for entry in costs if entry[0] is not None]
    return min(reachable)[2] if reachable else None


class KeyboardFocus:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self.id: str | None = None
        self.is_shown = False
        self._has_moved = False
        self._fallback_place = ""
        """The place of the focused card, which takes the focus if the card goes out of sight."""

    def activate(self, identity: str) -> None:
        if hit := self._screen.controls().get(identity):
            self.id, self.is_shown = identity, True
            if hit.is_card_table:
                self._screen.scene.activate(hit.target)
            else:
                hit.run()

    def key(self, key: Key) -> bool:
        """Acts on a key that moves or uses the focus. Returns False for any other."""
        controls = self._screen.controls()
        if key.name == "Tab" and controls:
            order = list(reversed(controls) if key.shift else controls)
            self.move(order[(order.index(self.id) + 1) % len(order) if self.id in order else 0], True)
        elif key.name in ("Enter", " ") and self.id in controls:
            self.activate(self.id)
        elif key.name in ARROWS:
            self._arrow(*ARROWS[key.name])
        elif key.name in PAGE_STEPS and (scroller := self.top_scroller()):
            scroller.jump(PAGE_STEPS[key.name])
        else:
            return False
        return True

    def top_scroller(self) -> Scroller | None:
        return next((layer.scroller for layer in reversed(self._screen.layers()) if layer.scroller), None)

    def moved_by_host(self, identity: str, visible: bool) -> None:
        self.is_shown = visible or (self.is_shown and identity == self.id)
        self.id = identity

    def move(self, identity: str | None, show: bool = False) -> None:
        self.id, self._has_moved = identity, True
        self.is_shown |= show
        hit = self._screen.controls().get(identity or "") if show else None
        if hit and hit.layer.scroller and hit.window:
            hit.layer.scroller.reveal(hit.target.box)
            self._screen.invalidate()

    def take_move(self) -> str | None:
        """Keeps the focus on something that exists. Returns its id if the page must now move its own focus there."""
        controls = self._screen.controls()
        if self.id not in controls and (self.id or self._screen.dialog):
            self.move(self._fallback(controls))
        if self.id in controls:
            self._fallback_place = dict(controls[self.id].target.data).get("in", "")
        has_moved, self._has_moved = self._has_moved, False
        return self.id if has_moved else None

    def ring(self, painter: Painter, layers: list[Layer]) -> list[Sprite]:
        """The ring round the focused target, if that is in one of these layers."""
        hit = self._screen.controls().get(self.id or "") if self.is_shown else None
        if hit is None or not any(hit.layer is layer for layer in layers):
            return []
        grow = 4 if hit.is_card_table else 1
        return [
            hit.outline(painter, grow + 1, line="#000000", width=5),
            hit.outline(painter, grow, line=FOCUS, width=3),
        ]

    def _arrow(self, dx: int, dy: int) -> None:
        screen, controls = self._screen, self._screen.controls()
        if self.id not in controls:
            self.move(self._fallback(controls), True)
            return
        origin = controls[self.id]
        found = nearest(origin.target, (hit.target for hit in controls.values()), dx, dy)
        scroll, scroller = origin.layer.scroll, origin.layer.scroller
        if screen.dialog and dy and scroll and scroller:
            # Text between two controls is scrolled through, not leapt over.
            rows = [hit.target for hit in controls.values() if hit.window]
            found = nearest(origin.target, rows, dx, dy) or (found if scroll.offset == 0 else None)
            if found is None or not scroll.window.grown(SCROLL_STEP).contains(found.box.cx, found.box.cy):
                scroller.jump(dy * SCROLL_STEP)
                return
        preferred = None if screen.dialog else screen.scene.neighbour(origin.target, dx, dy)
        self.move(preferred or (found.id if found else self.id), True)

    def _fallback(self, controls: dict[str, Hit]) -> str | None:
        if self._screen.dialog:
            for identity, hit in controls.items():
                target, window = hit.target, hit.window
                unchosen = target.role == BUTTON and target.pressed is False
                if window and target.enabled and not unchosen and window.contains(target.box.cx, target.box.cy):
                    return identity
        choices = (self._fallback_place, self._screen.scene.first_focus, *controls)
        return next((identity for identity in choices if identity in controls), None)
