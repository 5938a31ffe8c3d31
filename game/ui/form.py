"""A sheet that is filled from top to bottom with the rows that dialogs are made of."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from game.ui.fonts import Face
from game.ui.geometry import Box
from game.ui.paint import CENTRE, Painter
from game.ui.sheet import HEADING, SWITCH, TEXT, TOUCH, Action, Button, Sheet, Target

T = TypeVar("T")
GAP = 10


class Form(Sheet):
    def __init__(self, painter: Painter, name: str, x: float, y: float, width: float) -> None:
        super().__init__(painter)
        self.name, self.x, self.y, self.width = name, x, y, width

    def row(self, height: float, gap: float = GAP) -> Box:
        box = Box(self.x, self.y, self.width, height)
        self.y += height + gap
        return box

    def speak(self, text: str, box: Box, role: str = TEXT) -> None:
        """Put painted text into the mirror too."""
        self.add(Target(f"{self.name}-text-{len(self.targets)}", box, text, role))

    def heading(self, text: str) -> None:
        self.y += 10 if self.targets else 0
        box = self.row(24, 4)
        self.text(text, box, 18, self.theme.accent, Face.TITLE)
        self.speak(text, box, HEADING)

    def paragraph(self, text: str, size: float = 15, colour: str = "", align: float = 0) -> None:
        box = self.lines(text, Box(self.x, self.y, self.width, 0), size, colour, align)
        self.speak(text, self.row(box.h))

    def note(self, text: str) -> None:
        self.paragraph(text, 13, self.theme.muted)

    def buttons(self, *buttons: Button) -> None:
        """Side by side, or in more rows if their labels would not fit."""
        widest = max(self.painter.width(button.label, 14, Face.BOLD) for button in buttons) + 16
        across = next((count for count in (len(buttons), 2) if (widest + 8) * count - 8 <= self.width), 1)
        for first in range(0, len(buttons), across):
            for button, box in zip(buttons[first:], self.row(TOUCH).columns(across, 8), strict=False):
                self.button(button, box)

    def items(self, *buttons: Button) -> None:
        """A list of commands, in two columns where there is room."""
        across = 2 if self.width > 400 else 1
        for first in range(0, len(buttons), across):
            for button, box in zip(buttons[first:], self.row(46, 2).columns(across, 8), strict=False):
                self.icon(button.icon, box.x + 22, box.cy, 22, self.theme.accent)
                self.text(button.label, Box(box.x + 48, box.y, box.w - 52, box.h), 16)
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
            self.text(label, self.row(20, 4), 14, self.theme.muted)
        buttons = [
            Button(
                f"{name}-{value}",
                text,
                partial(choose, value),
                primary=value == chosen,
                spoken=f"{label}: {text}",
            )
            for value, text in options.items()
        ]
        self.segments(self.row(TOUCH), buttons)

    def switch(self, name: str, label: str, on: bool, toggle: Action, detail: str = "") -> None:
        theme, room = self.theme, self.width - 62
        below = self.lines(detail, Box(self.x, self.y + 32, room, 0), 12, theme.muted).h if detail else 0
        box = self.row(TOUCH + max(0, below - 6), 2)
        self.text(label, Box(box.x, box.y, room, TOUCH - (4 if detail else 0)), 15)
        track = Box(box.right - 48, box.cy - 14, 48, 28)
        self.plate(track, 14, theme.accent if on else theme.raised, None if on else theme.muted)
        self.plate(Box(track.x + (24 if on else 4), track.y + 4, 20, 20), 10, theme.on_accent if on else theme.muted)
        spoken = f"{label}. {detail}" if detail else label
        self.add(Target(name, box.grown(8, 0), spoken, SWITCH, pressed=on), toggle)

    def figures(self, figures: Sequence[tuple[str, str]]) -> None:
        """Tiles of a value over its name, three to a row."""
        for first in range(0, len(figures), 3):
            for (name, value), box in zip(figures[first:], self.row(64, 8).columns(3, 8), strict=False):
                self.plate(box, 12, self.theme.raised)
                self.text(value, Box(box.x + 4, box.y + 10, box.w - 8, 28), 22, face=Face.BOLD, align=CENTRE)
                self.text(name, Box(box.x + 4, box.y + 40, box.w - 8, 16), 12, self.theme.muted, align=CENTRE)
                self.speak(f"{name}: {'none yet' if value == '–' else value}", box)

    def pairs(self, pairs: Mapping[str, str], share: float = 0.36) -> None:
        """Terms, with what each means beside it."""
        left = self.width * share
        for term, meaning in pairs.items():
            self.text(term, Box(self.x, self.y, left - 8, 20), 14, self.theme.accent, Face.BOLD)
            height = self.lines(meaning, Box(self.x + left, self.y, self.width - left, 0), 14).h
            self.speak(f"{term}: {meaning}", self.row(height, 6))
        self.y += 4
