"""A sheet that is filled from top to bottom with the rows that dialogs and panels are made of."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from game.language import tr
from game.ui.fonts import Face
from game.ui.geometry import Box
from game.ui.paint import CENTRE, SMALLEST_TEXT, Painter
from game.ui.scroll import Scroller
from game.ui.sheet import HEADING, SWITCH, TEXT, TOUCH_SIZE, Action, Button, Layer, Sheet, Target, halves

T = TypeVar("T")
GAP = 10
TWO_COLUMNS = 230
NO_VALUE = "–"


class Form(Sheet):
    def __init__(self, painter: Painter, name: str, x: float, y: float, width: float) -> None:
        super().__init__(painter)
        self.name, self.x, self.y, self.width = name, x, y, width

    def row(self, height: float, gap: float = GAP) -> Box:
        box = Box(self.x, self.y, self.width, height)
        self.y += height + gap
        return box

    def cells(self, count: int, least_width: float, height: float, gap: float = 8) -> list[Box]:
        """Boxes side by side, in as few rows as their width allows, and those evenly filled."""
        rows = -(-count // max(1, int((self.width + gap) // (least_width + gap))))
        return self.row(rows * (height + gap) - gap).grid(count, -(-count // rows), gap)

    def describe(self, text: str, box: Box, role: str = TEXT) -> None:
        """Put painted text into the mirror too."""
        self.add(Target(f"{self.name}-text-{len(self.targets)}", box, text, role))

    def heading(self, text: str) -> None:
        self.y += 10 if self.targets else 0
        box = self.row(26, 2)
        self.text(text, box, 18, self.theme.accent, Face.TITLE)
        self.describe(text, box, HEADING)

    def paragraph(self, text: str, size: float = 15, colour: str = "", align: float = 0, spoken: str = "") -> None:
        box = self.lines(text, Box(self.x, self.y, self.width, 0), size, colour, align)
        self.describe(spoken or text, self.row(box.h))

    def note(self, text: str) -> None:
        self.paragraph(text, 13, self.theme.muted)

    def label(self, text: str) -> None:
        """For the control that follows, whose own name includes it."""
        self.row(self.lines(text, Box(self.x, self.y, self.width, 0), 14, self.theme.muted).h, 4)

    def buttons(self, *buttons: Button) -> None:
        """Side by side, or in more rows if their labels would not fit."""
        needs = [max(TOUCH_SIZE, self.painter.width(button.label, 14, Face.BOLD) + 16) for button in buttons]
        spare = self.width - 8 * (len(buttons) - 1)
        if sum(needs) <= spare < max(needs) * len(buttons):
            boxes = [box.grown(-4, 0) for box in self.row(TOUCH_SIZE).grown(4, 0).shares([need + 8 for need in needs])]
        else:
            boxes = self.cells(len(buttons), max(needs), TOUCH_SIZE)
        for button, box in zip(buttons, boxes, strict=True):
            self.button(button, box)

    def items(self, *buttons: Button) -> None:
        """A list of commands, in two columns where there is room."""
        across = 2 if self.width > 400 else 1
        indent = 48 if self.width > 200 else 30
        for first in range(0, len(buttons), across):
            for button, box in zip(buttons[first:], self.row(46, 2).columns(across, 8), strict=False):
                self.icon(button.icon, box.x + indent / 2 - 2, box.cy, 22, self.theme.accent)
                self.text(button.label, Box(box.x + indent, box.y, box.w - indent - 2, box.h), 16)
                self.control(button, box)
        self.y += GAP

    def choice(
        self,
        name: str,
        label: str,
        options: Mapping[T, str],
        chosen: T,
        choose: Callable[[T], object],
        titled: bool = True,
    ) -> None:
        if titled:
            self.label(label)
        buttons = [
            Button(f"{name}-{value}", text, partial(choose, value), "", value == chosen, spoken=named(label, text))
            for value, text in options.items()
        ]
        needs = [max(TOUCH_SIZE, self.painter.width(button.label, 11, Face.BOLD) + 8) for button in buttons]

        def fits(across: int) -> bool:
            return all(sum(needs[first : first + across]) <= self.width for first in range(0, len(needs), across))

        across = next(filter(fits, (-(-len(needs) // rows) for rows in range(1, len(needs)))), 1)
        for first in range(0, len(buttons), across):
            self.segments(self.row(TOUCH_SIZE, 4), buttons[first : first + across])
        self.y += GAP - 4

    def switch(self, name: str, label: str, on: bool, toggle: Action, detail: str = "") -> None:
        theme, room = self.theme, self.width - 58
        words = self.lines(label, Box(self.x, self.y + 11, room, 0), 15)
        if detail:
            words = self.lines(
                detail, Box(self.x, words.bottom, self.width if room < 160 else room, 0), 12, theme.muted
            )
        box = self.row(max(TOUCH_SIZE, words.bottom + 6 - self.y), 2)
        track = Box(box.right - 48, box.y + 8, 48, 28)
        self.rounded_rect(track, 14, theme.accent if on else theme.raised, None if on else theme.muted)
        self.rounded_rect(
            Box(track.x + (24 if on else 4), track.y + 4, 20, 20), 10, theme.on_accent if on else theme.muted
        )
        spoken = f"{label}. {detail}" if detail else label
        self.add(Target(name, box.grown(8, 0), spoken, SWITCH, pressed=on), toggle)

    def figures(self, figures: Sequence[tuple[str, str]], least_width: float = 80) -> None:
        """Tiles of a value over its name. They are wide enough for the longest name, on two lines."""
        longest = max(self.painter.width(line, SMALLEST_TEXT) for name, _ in figures for line in halves(name))
        least_width = max(least_width, longest + 4)
        for (name, value), box in zip(figures, self.cells(len(figures), least_width, 68, 6), strict=True):
            self.rounded_rect(box, 12, self.theme.raised)
            self.text(value, Box(box.x + 4, box.y + 8, box.w - 8, 28), 22, face=Face.BOLD, align=CENTRE)
            self.text(name, Box(box.x + 4, box.y + 37, box.w - 8, 26), 12, self.theme.muted, align=CENTRE)
            self.describe(named(name, tr("none yet") if value == NO_VALUE else value), box)

    def pairs(self, pairs: Mapping[str, str], share: float = 0.36) -> None:
        """Terms, with what each means beside it, or beneath it if the form is too narrow for two columns."""
        is_stacked, left = self.width < TWO_COLUMNS, self.width * share
        for term, meaning in pairs.items():
            room = Box(self.x, self.y, self.width if is_stacked else left - 6, 0)
            first = self.lines(term, room, 14, self.theme.accent, face=Face.BOLD)
            room = room._replace(y=first.bottom) if is_stacked else Box(self.x + left, self.y, self.width - left, 0)
            second = self.lines(meaning, room, 14)
            self.describe(named(term, meaning), self.row(first.union(second).h, 6))
        self.y += 4

    def shown_in(self, layer: Layer, window: Box, scroller: Scroller) -> Layer:
        """The layer, with this form showing through a window in it. The form is measured from the window's corner."""
        scroll, sprites = scroller.fit(window, self.y), layer.sheet.sprites
        first = len(sprites)
        sprites += self.seen_through(scroll)
        return layer._replace(scrolled=self, scroll=scroll, scroller=scroller, window_sprites=(first, len(sprites)))


def named(label: str, value: str) -> str:
    return tr("{label}: {value}", label=label, value=value)
