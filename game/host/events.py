"""What a host tells the game. Places are in CSS pixels."""

import math
from typing import NamedTuple

from game.ui.geometry import Viewport


class Pointer(NamedTuple):
    phase: str
    """down, move, up or cancel."""
    x: float
    y: float
    id: int = 0
    time: float = 0

    def doubles(self, earlier: "Pointer") -> bool:
        """Whether the two make a double tap."""
        return self.time - earlier.time < 0.4 and math.hypot(self.x - earlier.x, self.y - earlier.y) < 20


class Key(NamedTuple):
    name: str
    """As a browser names it: "a", "ArrowUp", "Escape"."""
    ctrl: bool = False
    shift: bool = False


class Activate(NamedTuple):
    """A target was pressed by keyboard or assistive technology."""

    id: str


class Focus(NamedTuple):
    id: str
    visible: bool


class Wheel(NamedTuple):
    distance: float


class Scrolled(NamedTuple):
    """The page has scrolled the dialog's mirror."""

    offset: float


class Resize(NamedTuple):
    viewport: Viewport
    calm: bool = False
    """The system asks for reduced motion."""


class Visibility(NamedTuple):
    shown: bool


class Stored(NamedTuple):
    """Another tab has written this key."""

    key: str


class FileChosen(NamedTuple):
    data: bytes


class News(NamedTuple):
    news: str
    detail: str = ""


class Exposed(NamedTuple):
    """The platform has lost the picture."""


class Back(NamedTuple):
    """The browser's or the phone's Back button."""


class Quit(NamedTuple):
    pass


Event = (
    Pointer
    | Key
    | Activate
    | Focus
    | Wheel
    | Scrolled
    | Resize
    | Visibility
    | Stored
    | FileChosen
    | News
    | Exposed
    | Back
    | Quit
)
