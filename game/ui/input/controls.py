"""The targets that can be used now, and what the pointer and the focus both need of the window."""

from typing import NamedTuple, Protocol

from game.ui.dialog import Dialog
from game.ui.geometry import Box, Viewport
from game.ui.paint import Painter
from game.ui.renderer import Sprite
from game.ui.scene import CARD_LAYER, Scene
from game.ui.sheet import Layer, Target


class Hit(NamedTuple):
    """A target that can be pressed, with the layer that it is in."""

    layer: Layer
    target: Target

    @property
    def is_card_table(self) -> bool:
        return self.layer.name == CARD_LAYER

    @property
    def window(self) -> Box | None:
        """The area that it scrolls in, if it scrolls."""
        return self.layer.window_of(self.target)

    def run(self) -> None:
        action = self.layer.action(self.target.id)
        if action and self.target.enabled:
            action()

    def outline(
        self, painter: Painter, grow: float, fill: str | None = None, line: str | None = None, width: float = 1
    ) -> Sprite:
        sprite = painter.rounded_rect(self.target.box.grown(grow), self.target.radius + grow, fill, line, width)
        return sprite._replace(clip=painter.pixels(self.window) if self.window else None)


class Screen(Protocol):
    now: float
    viewport: Viewport
    scene: Scene

    @property
    def dialog(self) -> Dialog | None: ...

    def layers(self) -> list[Layer]: ...

    def controls(self) -> dict[str, Hit]: ...

    def close_dialog(self) -> None: ...

    def invalidate(self) -> None: ...


def controls_of(layers: list[Layer]) -> dict[str, Hit]:
    """The controls by id, bottom layer first. While a dialog is open, only its own can be used."""
    active = [layer for layer in layers if layer.modal] or layers
    return {target.id: Hit(layer, target) for layer in active for target in layer.targets() if target.is_control}
