"""What the game asks of a platform."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Coroutine, Sequence
from datetime import date, datetime, timedelta

import pygame

from game.language import Language, mark
from game.player.storage.store import Storage
from game.ui.events import Event, Resize
from game.ui.scene import NEXT_FRAME as NEXT_FRAME
from game.ui.sheet import Layer

# Translators: The title of the page and of the window. {name} is the site's name, usually "Solitaire".
TITLE = mark("{name}: Klondike, FreeCell and Pat Hand")
COACH, PRACTICE = "coach", "practice"
"""The parts of the game that hold those folders of its assets."""


class Host(ABC):
    """Methods with an empty body are those that a platform can do without."""

    storage: Storage
    link = ""
    """The query that the game was opened with."""
    address = ""
    """What goes before a query to make a link."""
    name = "Solitaire"
    """What the site is called."""
    home = ""
    """The address of the owner's own page, if there is one."""
    languages: Sequence[str] = ()
    """The tags of those that the player's browser or system prefers, best first."""
    erases_unvisited_data = False
    """Safari does, and any browser on an iPhone or iPad, unless the game is installed."""

    @abstractmethod
    def screen(self) -> Resize: ...

    @abstractmethod
    def events(self) -> list[Event]: ...

    @abstractmethod
    async def wait(self, seconds: float | None) -> None:
        """Until there is an event, or this much time has passed, or the NEXT_FRAME is due."""

    @abstractmethod
    def present(self, frame: pygame.Surface, rects: list[pygame.Rect]) -> None: ...

    @abstractmethod
    def language(self, code: str) -> Language | None:
        """None if it must be fetched first. `PartLoaded(code)` then follows, or the news "not-fetched"."""

    def show_language(self, code: str) -> None:
        """Have the page or the window itself speak the language in use."""

    def has(self, part: str) -> bool:
        """Whether a part of the game is here. If not it is fetched, with the same events as a language."""
        return True

    def now(self) -> float:
        return time.monotonic()

    def today(self) -> date:
        return date.today()

    def hour(self) -> int:
        """Of the local day, from 0 to 23."""
        return datetime.now().hour

    def seconds_to_midnight(self) -> float:
        now = datetime.now()
        return (now.replace(hour=0, minute=0, second=0, microsecond=0) + timedelta(days=1) - now).total_seconds()

    def on_urgent(self, answer: Callable[[], object]) -> None:
        """Name what to call when events cannot wait for the loop: within a gesture, or as the page closes."""

    def mirror(self, phase: str, layers: Sequence[Layer], focus: str | None, zoom: float = 1) -> None:
        """Describe the screen to assistive technology, and move its focus if one is given. `zoom` scales its boxes."""

    def announce(self, text: str) -> None: ...

    def play(self, sound: str) -> None: ...

    def set_link(self, query: str) -> None: ...

    def catch_back(self, presses: int) -> None:
        """So many screens are open. That many presses of the platform's Back button should arrive as events."""

    def pass_back(self) -> None:
        """There was nothing to back out of, so let the platform do as it would have."""

    def set_cursor(self, name: str) -> None: ...

    def set_colour(self, colour: str) -> None: ...

    def share(self, text: str) -> None: ...

    def paste(self) -> None:
        """Ask for the clipboard's text: `Paste` follows, or the news "not-pasted"."""

    def keep_storage(self) -> None:
        """Ask the platform not to erase what is stored."""

    def can_install(self) -> bool:
        return False

    def install(self) -> None: ...

    def go_home(self) -> None: ...

    def save_file(self, name: str, text: str) -> None: ...

    def choose_file(self) -> None: ...

    def show_licences(self) -> None: ...

    def restart(self) -> None: ...


Loop = Callable[[Host], Coroutine[None, None, None]]
"""Runs the game on a host, until it is closed."""
