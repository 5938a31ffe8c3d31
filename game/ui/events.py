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
    secondary: bool = False
    """The right mouse button."""

    def distance(self, other: "Pointer") -> float:
        return math.hypot(self.x - other.x, self.y - other.y)


class Key(NamedTuple):
    name: str
    """As a browser names it: "a", "ArrowUp", "Escape". Letters and digits are Latin, whatever the layout."""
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
    """The page has scrolled a layer's mirror."""

    offset: float
    layer: str = "dialog"


class Resize(NamedTuple):
    viewport: Viewport
    reduced_motion: bool = False
    """The system asks for it."""
    text_scale: float = 1
    """The browser's text size, against the usual 16 pixels."""
    has_keyboard: bool = True


class Visibility(NamedTuple):
    shown: bool


class StorageChanged(NamedTuple):
    """Another tab has written this key."""

    key: str


class FileChosen(NamedTuple):
    data: bytes


class News(NamedTuple):
    kind: str
    detail: str = ""


class Exposed(NamedTuple):
    """The platform has lost the picture."""


class Back(NamedTuple):
    """The browser's or the phone's Back button."""


class Forward(NamedTuple):
    """The browser's Forward button."""


class Paste(NamedTuple):
    text: str


class PartLoaded(NamedTuple):
    """A part of the game that was asked for can now be used."""

    part: str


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
    | StorageChanged
    | FileChosen
    | News
    | Exposed
    | Back
    | Forward
    | Paste
    | PartLoaded
    | Quit
)
