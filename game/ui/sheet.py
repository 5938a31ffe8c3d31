"""Sprites together with the targets over them. Targets serve hit-testing, focus and the page's mirror alike."""

from collections.abc import Callable
from typing import NamedTuple

from game.ui.fonts import Face
from game.ui.geometry import Box
from game.ui.paint import CENTRE, LEFT, Painter
from game.ui.stage import Sprite

Action = Callable[[], object]
BUTTON, SWITCH, SLIDER, HEADING, TEXT = "button", "switch", "slider", "heading", "text"
TOUCH = 44
"""The least size of anything that a finger must hit."""


class Target(NamedTuple):
    id: str
    box: Box
    label: str
    role: str = BUTTON
    enabled: bool = True
    pressed: bool | None = None
    data: tuple[tuple[str, str], ...] = ()
    radius: float = 12
    covered: bool = False
    """Something lies on it, so the arrow keys pass it by."""

    @property
    def is_control(self) -> bool:
        return self.role in (BUTTON, SWITCH)


class Button(NamedTuple):
    id: str
    label: str
    action: Action
    icon: str = ""
    primary: bool = False
    enabled: bool = True
    spoken: str = ""
    """Its name, where the label alone would not tell it from others."""


class Sheet:
    def __init__(self, painter: Painter) -> None:
        self.painter = painter
        self.theme = painter.theme
        self.sprites: list[Sprite] = []
        self.targets: list[Target] = []
        self.actions: dict[str, Action] = {}

    def add(self, target: Target, action: Action | None = None) -> None:
        self.targets.append(target)
        if action:
            self.actions[target.id] = action

    def control(self, button: Button, box: Box, pressed: bool | None = None, radius: float = 12) -> None:
        """The target of a button that the caller paints."""
        name = button.spoken or button.label
        self.add(Target(button.id, box, name, BUTTON, button.enabled, pressed, radius=radius), button.action)

    def plate(self, box: Box, radius: float, fill: str | None, line: str | None = None, width: float = 1) -> None:
        self.sprites.append(self.painter.plate(box, radius, fill, line, width))

    def icon(self, name: str, cx: float, cy: float, size: float, colour: str = "") -> None:
        self.sprites.append(self.painter.icon(name, cx, cy, size, colour or self.theme.text))

    def text(
        self, text: str, box: Box, size: float, colour: str = "", face: Face = Face.TEXT, align: float = LEFT
    ) -> None:
        """One line in a box, made smaller if it would not fit."""
        size = self.painter.fitted(text, size, box.w, face)
        self.sprites.append(
            self.painter.text(text, box.x + box.w * align, box.cy, size, colour or self.theme.text, face, align)
        )

    def lines(self, text: str, box: Box, size: float, colour: str = "", align: float = LEFT) -> Box:
        """Wrapped text from the top of a box; the area it took."""
        lines, leading = self.painter.wrap(text, size, box.w), round(size * 1.42)
        if align == CENTRE and len(lines) > 1:
            # Lines of about equal length, rather than a word left alone on the last.
            even = self.painter.wrap(text, size, min(box.w, self.painter.width(text, size) / len(lines) + size * 3))
            lines = even if len(even) == len(lines) else lines
        for index, line in enumerate(lines):
            x, cy = box.x + box.w * align, box.y + (index + 0.5) * leading
            self.sprites.append(self.painter.text(line, x, cy, size, colour or self.theme.text, Face.TEXT, align))
        return box._replace(h=leading * len(lines))

    def button(self, button: Button, box: Box) -> None:
        theme = self.theme
        ink = theme.on_accent if button.primary else theme.text if button.enabled else theme.faint
        if button.primary:
            self.plate(box, 12, theme.accent)
        else:
            self.plate(box, 12, theme.raised, theme.line)
        room = 28 if button.icon and button.label else 0
        width = self.painter.width(button.label, 15, Face.BOLD)
        if width + room > box.w - 16:
            room = 0
        if button.icon and (room or not button.label):
            self.icon(button.icon, box.cx - (width + room - 20) / 2 if room else box.cx, box.cy, 20, ink)
        if button.label:
            self.text(button.label, box.grown(-8).moved(room / 2, 0), 15, ink, Face.BOLD, CENTRE)
        self.control(button, box)

    def tool(self, button: Button, box: Box) -> None:
        """An icon above its label, on no plate."""
        ink = self.theme.accent if button.primary else self.theme.text if button.enabled else self.theme.faint
        self.icon(button.icon, box.cx, box.cy - 8, 24, ink)
        self.text(button.label, Box(box.x + 1, box.cy + 8, box.w - 2, 14), 11, ink, Face.BOLD, CENTRE)
        self.control(button, box)

    def segments(self, box: Box, options: list[Button]) -> None:
        """A row of choices, of which the primary one is chosen."""
        self.plate(box, 12, self.theme.raised, self.theme.line)
        size = 14 if box.w / len(options) > 72 else 13
        needs = [self.painter.width(option.label, size, Face.BOLD) + 16 for option in options]
        # Equal parts, unless that would cramp the longest label.
        parts = box.columns(len(options)) if max(needs) * len(options) <= box.w else box.shares(needs)
        for option, part in zip(options, parts, strict=True):
            if option.primary:
                self.plate(part.grown(-3), 9, self.theme.text)
            ink = self.theme.panel if option.primary else self.theme.text
            self.text(option.label, part.grown(-4), size, ink, Face.BOLD, CENTRE)
            self.control(option, part, option.primary)


class Scroll(NamedTuple):
    """A window through which part of a taller sheet shows."""

    window: Box
    height: float
    offset: float
    jumps: int
    """How often the game itself has set the offset, so that the page knows when to follow."""


class Layer(NamedTuple):
    """One named group of the mirror."""

    name: str
    label: str
    sheet: Sheet
    cover: Box | None = None
    """Where it keeps the pointer from the layers beneath."""
    modal: bool = False
    scrolled: Sheet | None = None
    scroll: Scroll | None = None

    def targets(self) -> list[Target]:
        """All its targets, where they now are in the viewport."""
        if self.scrolled is None or self.scroll is None:
            return self.sheet.targets
        dx, dy = self.scroll.window.x, self.scroll.window.y - self.scroll.offset
        inside = [target._replace(box=target.box.moved(dx, dy)) for target in self.scrolled.targets]
        return self.sheet.targets + inside

    def window_of(self, target: Target) -> Box | None:
        scrolls = self.scrolled and any(other.id == target.id for other in self.scrolled.targets)
        return self.scroll.window if scrolls and self.scroll else None

    def action(self, identity: str) -> Action | None:
        return self.sheet.actions.get(identity) or (self.scrolled.actions.get(identity) if self.scrolled else None)
