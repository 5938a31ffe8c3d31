"""What the game asks of a platform."""

import time
from collections.abc import Callable, Sequence
from datetime import date

import pygame

from game.host.events import Event, Resize
from game.player.vault import Storage
from game.ui.sheet import Layer

TITLE = "Solitaire: Pat Hand and Klondike"
NEXT_FRAME = -1.0


class Host:
    """Methods with an empty body are those that a platform can do without."""

    storage: Storage
    link = ""
    """The query that the game was opened with."""
    address = ""
    """What goes before a query to make a link."""

    def screen(self) -> Resize:
        raise NotImplementedError

    def events(self) -> list[Event]:
        raise NotImplementedError

    async def wait(self, seconds: float | None) -> None:
        """Until there is an event, or this much time has passed, or the NEXT_FRAME is due."""
        raise NotImplementedError

    def present(self, frame: pygame.Surface, rects: list[pygame.Rect]) -> None:
        raise NotImplementedError

    def now(self) -> float:
        return time.monotonic()

    def today(self) -> date:
        return date.today()

    def on_urgent(self, answer: Callable[[], object]) -> None:
        """Name what to call when events cannot wait for the loop: within a gesture, or as the page closes."""

    def mirror(self, phase: str, layers: Sequence[Layer], focus: str | None) -> None:
        """Describe the screen to assistive technology, and move its focus if one is given."""

    def announce(self, text: str) -> None: ...

    def play(self, sound: str) -> None: ...

    def set_link(self, query: str) -> None: ...

    def catch_back(self, presses: int) -> None:
        """Have at least this many presses of the platform's Back button arrive as events."""

    def pass_back(self) -> None:
        """There was nothing to back out of, so let the platform do as it would have."""

    def set_cursor(self, name: str) -> None: ...

    def set_colour(self, colour: str) -> None: ...

    def share(self, text: str) -> None: ...

    def save_file(self, name: str, text: str) -> None: ...

    def choose_file(self) -> None: ...

    def show_licences(self) -> None: ...

    def restart(self) -> None: ...
