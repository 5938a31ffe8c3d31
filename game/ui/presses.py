"""The press rule: every press that is meant lands, and none plays a card that the player has not had time to see.

docs/browser.md gives the rule in words. The time between two presses runs from the start of one to the start of the
next, so it does not depend on how long a finger stays down.
"""

from enum import Enum, auto
from typing import NamedTuple

GESTURE_SECONDS = 0.25
"""Presses on one spot that are closer than this are one gesture, such as a double tap."""
DOUBLE_CLICK_SECONDS = 0.5
"""The slowest double click. It is the default on Windows."""
SECONDS_TO_SEE = 0.3
"""How long a new card must have been on view before a press can be meant for it."""
CONFIRMATION_SECONDS = 1.5
"""For this long after a tap has moved a card, a tap on the place where it went only confirms the move."""
SPOT_PIXELS = 44
"""Presses within a fingertip of each other, in CSS pixels, are on one spot."""


class Press(NamedTuple):
    """Where and when a pointer went down, and what came just before on that spot."""

    x: float
    y: float
    time: float
    gesture_has_moved: bool = False
    """It is part of a double or triple tap that has already made its move."""
    first_click: float | None = None
    """If it may be the second click of a double click, the time of the first."""

    def is_too_soon_for(self, on_view_since: float) -> bool:
        """Whether the player cannot have meant it for something that first came into view at this time."""
        is_second_click = self.first_click is not None and self.first_click < on_view_since
        return is_second_click or self.time < on_view_since + SECONDS_TO_SEE


class TapResult(Enum):
    MOVED = auto()
    ANSWERED = auto()
    """It made no move, but it had its effect, such as selecting a card or being refused."""
    IGNORED = auto()
