"""A press acts on what the screen showed: it counts only if what it lands on was there when the player decided on it.

That was a reaction's time before the press. Quick presses on one spot are one decision, made before the first of them.
"""

import math
from collections import deque
from collections.abc import Callable
from typing import Generic, TypeVar

from game.ui.events import Pointer

T = TypeVar("T")
REACTION = 0.3
BURST_SECONDS = 0.5
"""From a release to the next press. It is Windows' default for a double click."""
BURST_REACH = 44
"""In CSS pixels: a fingertip."""
REMEMBERED = 32


def continues(press: Pointer, release: Pointer) -> bool:
    """Whether a press follows a release so soon, and so near, that they belong to one burst."""
    return press.time - release.time < BURST_SECONDS and press.distance(release) < BURST_REACH


class Sight(Generic[T]):
    """The last things that were shown, each with the time from which it could be made out."""

    def __init__(self) -> None:
        self._shown: deque[tuple[float, T]] = deque(maxlen=REMEMBERED)

    def show(self, picture: T, at: float) -> None:
        if not self._shown:
            self._shown.append((-math.inf, picture))
        elif picture != self._shown[-1][1]:
            self._shown.append((at, picture))

    def has_held(self, is_true_of: Callable[[T], bool], since: float) -> bool:
        """Whether something is true of what was shown then, and of everything after it."""
        for at, picture in reversed(self._shown):
            if not is_true_of(picture):
                return False
            if at <= since:
                return True
        return False
