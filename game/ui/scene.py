"""A scene is a whole screen, such as the menu or a table. Notices and dialogs are shown over it."""

from abc import ABC, abstractmethod

from game.ui.events import Key, Pointer
from game.ui.geometry import Box
from game.ui.notices.notice import Notice
from game.ui.notices.placement import NoticeArea
from game.ui.presses import Press, TapResult
from game.ui.renderer import Sprite
from game.ui.sheet import Layer, Target

NEXT_FRAME = -1.0
"""A delay that lasts until the display's next frame."""
CARD_LAYER = "table"
"""The name of the layer whose targets go to the scene, rather than running an action."""


class Scene(ABC):
    first_focus = ""
    """The id of the target where the keyboard starts."""
    link = ""
    """The query that opens it, if it has one of its own."""

    def begin(self) -> None:
        """Called when the scene comes onto the screen, or comes back."""

    @property
    def phase(self) -> str:
        """menu, playing, won or lost."""
        return "menu"

    @abstractmethod
    def layers(self) -> list[Layer]: ...

    @abstractmethod
    def notice_area(self) -> NoticeArea: ...

    @abstractmethod
    def open_area(self) -> Box:
        """All that notices may cover: the screen, less the controls."""

    def sprites(self, layers: list[Layer]) -> list[Sprite]:
        """The picture, given the layers that this scene last made."""
        return [sprite for layer in layers for sprite in layer.sheet.sprites]

    def banner(self) -> Notice | None:
        return None

    def follow_session(self) -> None:
        """Show what another tab, or an import, has made of the game."""

    def begin_frame(self) -> None: ...

    def end_frame(self) -> float | None:
        """Returns the seconds until it needs another frame, or NEXT_FRAME, or None if it needs none."""
        return None

    def settle(self) -> None:
        """End every drag and animation at once."""

    def pause(self) -> None:
        """Called when the scene is left or the page is hidden. It may never be shown again, so it saves now."""

    def key(self, key: Key) -> bool:
        return False

    def key_before_focus(self, key: Key) -> bool:
        """Whether the scene has its own use for a key that would otherwise move the focus."""
        return False

    def neighbour(self, target: Target, dx: int, dy: int) -> str | None:
        """Where an arrow key leads, if not simply to the nearest target."""
        return None

    def activate(self, target: Target) -> None:
        """A target on the table was pressed by keyboard or screen reader."""

    def tap(self, target: Target, press: Press) -> TapResult:
        """A target on the table was tapped."""
        return TapResult.ANSWERED

    def tap_felt(self, pointer: Pointer) -> None:
        """A tap hit no target."""

    def pick_up(self, target: Target, down: Pointer) -> bool:
        """A pointer that went down on a target has begun to move. Returns whether it now drags cards."""
        return False

    def drag(self, pointer: Pointer) -> None: ...

    def drop(self, pointer: Pointer | None) -> bool:
        """Lets go of the cards, which go back if there is no pointer. Returns whether it was only a tap that slid."""
        return False


class BlankScene(Scene):
    """What a window holds before it is given a scene."""

    def layers(self) -> list[Layer]:
        return []

    def notice_area(self) -> NoticeArea:
        return NoticeArea(self.open_area(), 0)

    def open_area(self) -> Box:
        return Box(0, 0, 1, 1)
