"""Sprites together with the targets over them. Targets serve hit-testing, focus and the page's mirror alike."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.ui.fonts import Face
from game.ui.geometry import Box
from game.ui.lettering import DOT
from game.ui.paint import CENTRE, LEFT, SMALLEST_TEXT, Painter
from game.ui.renderer import Sprite, shifted
from game.ui.scroll import Scroll, Scroller

Action = Callable[[], object]
BUTTON, SWITCH, SLIDER, HEADING, TEXT = "button", "switch", "slider", "heading", "text"
TOUCH_SIZE = 44
"""The least size of anything that a finger must hit."""
NARROW_COLUMN = 140
LEADING, PROSE_LEADING = 1.15, 1.42
NARROWEST = 0.85
"""How far a label may be narrowed and still read well."""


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
    repeats: bool = False
    """Whether a double click presses it twice."""

    @property
    def is_control(self) -> bool:
        return self.role in (BUTTON, SWITCH, SLIDER)


class Button(NamedTuple):
    id: str
    label: str
    action: Action
    icon: str = ""
    primary: bool = False
    enabled: bool = True
    spoken: str = ""
    """Its name, where the label alone would not tell it from others."""
    repeats: bool = True


class Sheet:
    def __init__(self, painter: Painter) -> None:
        self.painter = painter
        self.theme = painter.theme
        self.sprites: list[Sprite] = []
        self.targets: list[Target] = []
        self.actions: dict[str, Action] = {}
        self.sliders: dict[str, Callable[[float], object]] = {}
        """Each is told how far along it the pointer is, from 0 to 1."""

    def add(self, target: Target, action: Action | None = None) -> None:
        self.targets.append(target)
        if action:
            self.actions[target.id] = action

    def control(self, button: Button, box: Box, pressed: bool | None = None, radius: float = 12) -> None:
        """The target of a button that the caller paints."""
        name = button.spoken or button.label
        target = Target(button.id, box, name, BUTTON, button.enabled, pressed, radius=radius, repeats=button.repeats)
        self.add(target, button.action)

    def include(self, other: "Sheet", dx: float, dy: float) -> None:
        self.sprites += shifted(other.sprites, self.painter.px(dx), self.painter.px(dy))
        self.targets += [target._replace(box=target.box.moved(dx, dy)) for target in other.targets]
        self.actions |= other.actions

    def seen_through(self, scroll: Scroll) -> list[Sprite]:
        """The sprites that show in a scrolling window, and its scroll bar."""
        painter, window = self.painter, scroll.window
        left, top, _, height = clip = painter.pixels(window)
        dy = painter.px(window.y - scroll.offset)
        in_view = [sprite for sprite in self.sprites if top - sprite.image.height < sprite.y + dy < top + height]
        sprites = shifted(in_view, left, dy, clip)
        if scroll.height > window.h + 1:
            share = (window.h - 12) / scroll.height
            bar = Box(window.right - 7, window.y + 4 + scroll.offset * share, 4, max(8, window.h * share))
            sprites.append(painter.rounded_rect(bar, 2, self.theme.muted + "90"))
        return sprites

    def with_sprites(self, sprites: list[Sprite]) -> "Sheet":
        """A sheet with the same targets."""
        other = Sheet(self.painter)
        other.sprites, other.targets, other.actions, other.sliders = sprites, self.targets, self.actions, self.sliders
        return other

    def rounded_rect(
        self, box: Box, radius: float, fill: str | None, line: str | None = None, width: float = 1
    ) -> None:
        self.sprites.append(self.painter.rounded_rect(box, radius, fill, line, width))

    def panel(self, box: Box) -> None:
        self.sprites.append(self.painter.shadow(box, 20, 12, 4, "#00000060"))
        self.rounded_rect(box, 20, self.theme.panel, self.theme.line)

    def icon(self, name: str, cx: float, cy: float, size: float, colour: str = "") -> None:
        self.sprites.append(self.painter.icon(name, cx, cy, size, colour or self.theme.text))

    def text(
        self, text: str, box: Box, size: float, colour: str = "", face: Face = Face.TEXT, align: float = LEFT
    ) -> None:
        """One line in a box, made smaller if it would not fit; or two, if that is better and there is room."""
        painter, lines = self.painter, [text]
        fitted = painter.fitted(text, size, box.w, face)
        if fitted < size - 2 and box.h >= 2 * SMALLEST_TEXT * LEADING and " " in text:
            lines = halves(text)
            fitted = min(painter.fitted(line, min(size - 1, box.h // 2 // LEADING), box.w, face) for line in lines)
        for index, line in enumerate(lines):
            x, cy = box.x + box.w * align, box.cy + (index - (len(lines) - 1) / 2) * fitted * LEADING
            self.sprites.append(painter.text(line, x, cy, fitted, colour or self.theme.text, face, align, box.w))

    def lines(
        self, text: str, box: Box, size: float, colour: str = "", align: float = LEFT, face: Face = Face.TEXT
    ) -> Box:
        """Wrapped text from the top of a box, made smaller to fit its height if it has one; the area it took."""
        painter, size = self.painter, self._size_for_whole_words(text, box.w, size, face)
        while box.h and size > SMALLEST_TEXT and self.height_of(text, box.w, size, face) > box.h:
            size -= 1
        lines, leading = painter.wrap(text, size, box.w, face), round(size * PROSE_LEADING)
        if align == CENTRE and len(lines) > 1:
            # Lines of about equal length, rather than a word left alone on the last.
            even = painter.wrap(text, size, min(box.w, painter.width(text, size, face) / len(lines) + size * 3), face)
            lines = even if len(even) == len(lines) else lines
        for index, line in enumerate(lines):
            x, cy = box.x + box.w * align, box.y + (index + 0.5) * leading
            self.sprites.append(painter.text(line, x, cy, size, colour or self.theme.text, face, align))
        return box._replace(h=leading * len(lines))

    def height_of(self, text: str, width: float, size: float, face: Face = Face.TEXT) -> float:
        size = self._size_for_whole_words(text, width, size, face)
        return len(self.painter.wrap(text, size, width, face)) * round(size * PROSE_LEADING)

    def _size_for_whole_words(self, text: str, width: float, size: float, face: Face) -> float:
        """In a narrow column, smaller letters read better than a word that is broken in two."""
        if width >= NARROW_COLUMN:
            return size
        return min((self.painter.fitted(word, size, width, face) for word in text.split()), default=size)

    def button(self, button: Button, box: Box) -> None:
        theme = self.theme
        ink = theme.on_accent if button.primary else theme.text if button.enabled else theme.faint
        if button.primary:
            self.rounded_rect(box, 12, theme.accent)
        else:
            self.rounded_rect(box, 12, theme.raised, theme.line)
        room = 28 if button.icon and button.label else 0
        width = self.painter.width(button.label, 15, Face.BOLD)
        if width + room > box.w - 16:
            room = 0
        if button.icon and (room or not button.label):
            self.icon(button.icon, box.cx - (width + room - 20) / 2 if room else box.cx, box.cy, 20, ink)
        if button.label:
            self.text(button.label, box.grown(-7, -4).moved(room / 2, 0), 15, ink, Face.BOLD, CENTRE)
        self.control(button, box)

    def icon_button(self, button: Button, box: Box, size: float = 22) -> None:
        """Its icon alone, on no plate."""
        self.icon(button.icon, box.cx, box.cy, size, self.theme.muted if button.enabled else self.theme.faint)
        self.control(button, box)

    def tools(self, buttons: Sequence[Button], boxes: Sequence[Box]) -> None:
        """Icons above their labels, on no plate. Where a label could not be read, the icons go alone."""
        needs = [self.painter.width(button.label, SMALLEST_TEXT, Face.BOLD) for button in buttons]
        labelled = all(need * NARROWEST <= box.w - 2 and box.h >= 32 for need, box in zip(needs, boxes, strict=True))
        size = min(
            self.painter.fitted(one.label, 11, box.w - 7, Face.BOLD) for one, box in zip(buttons, boxes, strict=True)
        )
        for button, box in zip(buttons, boxes, strict=True):
            ink = self.theme.accent if button.primary else self.theme.text if button.enabled else self.theme.faint
            side = min(22, box.h - 18) if labelled and box.h < 48 else 24
            room_for_label = 8 if side == 24 else 7
            self.icon(button.icon, box.cx, box.cy - room_for_label if labelled else box.cy, side, ink)
            if labelled:
                words = Box(box.x + 1, box.cy + (8 if side == 24 else side / 2 - 6), box.w - 2, 14)
                self.text(button.label, words, size, ink, Face.BOLD, CENTRE)
            self.control(button, box)

    def segments(self, box: Box, options: Sequence[Button]) -> None:
        """A row of choices, of which the primary one is chosen."""
        self.rounded_rect(box, 12, self.theme.raised, self.theme.line)
        size = 14 if box.w / len(options) > 72 else 13
        needs = [max(TOUCH_SIZE, self.painter.width(option.label, size, Face.BOLD) + 16) for option in options]
        # Equal parts, unless that would cramp the longest label.
        parts = box.columns(len(options)) if max(needs) * len(options) <= box.w else box.shares(needs)
        for option, part in zip(options, parts, strict=True):
            if option.primary:
                self.rounded_rect(part.grown(-3), 9, self.theme.text)
            ink = self.theme.panel if option.primary else self.theme.text
            self.text(option.label, part.grown(-4), size, ink, Face.BOLD, CENTRE)
            self.control(option, part, option.primary)


class Layer(NamedTuple):
    """A part of the screen, such as the toolbar or a dialog. Each is one named group in the page's mirror."""

    name: str
    label: str
    sheet: Sheet
    cover: Box | None = None
    """Where it keeps the pointer from the layers beneath."""
    modal: bool = False
    scrolled: Sheet | None = None
    """The part of it that scrolls, if any."""
    scroll: Scroll | None = None
    scroller: Scroller | None = None
    window_sprites: tuple[int, int] = (0, 0)
    """Where the sprites of the scrolling part start and end, among those of `sheet`."""

    def after_scrolling(self) -> "Layer":
        """The same layer at its scroller's new offset. Nothing is laid out again."""
        if not (self.scrolled and self.scroll and self.scroller):
            return self
        scroll = self.scroller.fit(self.scroll.window, self.scroll.height)
        (first, end), inside = self.window_sprites, self.scrolled.seen_through(scroll)
        sheet = self.sheet.with_sprites(self.sheet.sprites[:first] + inside + self.sheet.sprites[end:])
        return self._replace(sheet=sheet, scroll=scroll, window_sprites=(first, first + len(inside)))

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

    def slider(self, identity: str) -> Callable[[float], object] | None:
        return (self.scrolled or self.sheet).sliders.get(identity)


def halves(text: str) -> list[str]:
    """Two lines of about equal length, or one if the text is a single word."""
    joint = DOT if DOT in text else " "
    breaks = [index for index in range(len(text)) if text.startswith(joint, index)]
    if not breaks:
        return [text]
    middle = min(breaks, key=lambda index: abs(2 * index - len(text)))
    return [text[:middle], text[middle + len(joint) :]]
