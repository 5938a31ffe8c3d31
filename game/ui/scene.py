"""What the loop and the input ask of the screen beneath any dialog."""

from game.ui.events import Key, Pointer
from game.ui.notices import Notice, Perch
from game.ui.sheet import Layer, Target
from game.ui.stage import Sprite

NEXT_FRAME = -1.0
"""A delay that lasts until the display's next frame."""


class Scene:
    first_focus = ""

    @property
    def phase(self) -> str:
        """menu, playing, won or lost."""
        return "menu"

    def layers(self) -> list[Layer]:
        raise NotImplementedError

    def perch(self) -> Perch:
        raise NotImplementedError

    def sprites(self, layers: list[Layer]) -> list[Sprite]:
        """The picture, given the layers that this scene last made."""
        return [sprite for layer in layers for sprite in layer.sheet.sprites]

    def banner(self) -> Notice | None:
        return None

    def begin_frame(self) -> None: ...

    def end_frame(self) -> float | None:
        """How long until it needs another frame, as Host.wait takes it."""
        return None

    def settle(self) -> None:
        """End every drag and animation at once."""

    def pause(self) -> None:
        """The player is going, perhaps for good."""

    def key(self, key: Key) -> bool:
        return False

    def neighbour(self, target: Target, dx: int, dy: int) -> str | None:
        """Where an arrow key leads, if not simply to the nearest target."""
        return None

    def activate(self, target: Target) -> None: ...

    def tap(self, target: Target, pointer: Pointer) -> None: ...

    def pick_up(self, target: Target, pointer: Pointer) -> bool:
        return False

    def drag(self, pointer: Pointer) -> None: ...

    def drop(self, pointer: Pointer | None) -> None:
        """Let go of what is held; with no pointer it goes home."""
