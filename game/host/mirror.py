"""Keeps the page's mirror, the invisible elements over the canvas, in step with the layers. Only changes are sent."""

from collections.abc import Sequence

from game.ui.geometry import Box
from game.ui.sheet import Layer, Target


class Mirror:
    def __init__(self) -> None:
        self._targets: dict[str, Target] = {}
        self._arrangement: object = None
        self._zoom = 1.0

    def changes(self, layers: Sequence[Layer], zoom: float) -> dict[str, object]:
        sheets = [sheet for layer in layers for sheet in (layer.sheet, layer.scrolled) if sheet]
        targets = {target.id: target for sheet in sheets for target in sheet.targets}
        known = self._targets if zoom == self._zoom else {}
        changed = [_described(target, zoom) for target in targets.values() if known.get(target.id) != target]
        # The offset is left out of the comparison, since the page knows how far the player has scrolled.
        arrangement = [_outline(_unscrolled(layer), zoom) for layer in layers]
        is_arranged = arrangement == self._arrangement
        self._targets, self._arrangement, self._zoom = targets, arrangement, zoom
        if is_arranged:
            return {"changed": changed}
        return {"changed": changed, "layers": [_outline(layer, zoom) for layer in layers]}


def _unscrolled(layer: Layer) -> Layer:
    return layer._replace(scroll=layer.scroll._replace(offset=0)) if layer.scroll else layer


def _zoomed(box: Box, zoom: float) -> list[float]:
    return [length * zoom for length in box]


def _described(target: Target, zoom: float) -> dict[str, object]:
    return {**target._asdict(), "box": _zoomed(target.box, zoom), "data": dict(target.data)}


def _outline(layer: Layer, zoom: float) -> dict[str, object]:
    scroll = None
    if layer.scroll and layer.scrolled:
        scroll = {
            "window": _zoomed(layer.scroll.window, zoom),
            "height": layer.scroll.height * zoom,
            "offset": layer.scroll.offset * zoom,
            "jumps": layer.scroll.jumps,
            "zoom": zoom,
            "ids": [target.id for target in layer.scrolled.targets],
        }
    ids = [target.id for target in layer.sheet.targets]
    return {"name": layer.name, "label": layer.label, "modal": layer.modal, "ids": ids, "scroll": scroll}
