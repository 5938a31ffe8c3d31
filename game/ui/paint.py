"""Makes sprites of text, boxes, shadows and icons, and remembers their images."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from weakref import WeakValueDictionary

import pygame

from game.art.icons import icon
from game.art.pips import pip
from game.art.raster import draw, rasterise, transparent
from game.ui import lettering
from game.ui.fonts import Face
from game.ui.geometry import Box
from game.ui.renderer import Pixels, Sprite
from game.ui.stretch import BoxPieces, LargeBox, run_length_encoded, stretched
from game.ui.themes import Theme

CACHE_PIXELS = 7_000_000
CACHE_ENTRIES = 700
LARGE_BOX_PIXELS = 200_000
SMALLEST_TEXT = 9
SMALLEST_LARGE_TEXT = 6
"""Large text draws everything bigger, so there a label can be set smaller before it has to be narrowed."""
LEFT, CENTRE, RIGHT = 0, 0.5, 1


def _svg_paint(name: str, colour: str | None) -> str:
    """NanoSVG knows no #rrggbbaa."""
    if colour is None:
        return f'{name}="none"'
    return f'{name}="{colour[:7]}" {name}-opacity="{int(colour[7:] or "ff", 16) / 255:.3f}"'


@lru_cache(maxsize=64)
def _corners(radius: int, fill: str | None, line: str | None, width: int) -> pygame.Surface:
    side, inset = 2 * max(radius, width) + 3, width / 2 if line else 0
    return rasterise(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{side}" height="{side}">'
        f'<rect width="{side}" height="{side}" rx="{radius}" {_svg_paint("fill", fill)}/>'
        f'<rect x="{inset}" y="{inset}" width="{side - 2 * inset}" height="{side - 2 * inset}" fill="none" '
        f'rx="{max(0, radius - inset)}" stroke-width="{width}" {_svg_paint("stroke", line)}/></svg>'
    )


@lru_cache(maxsize=12)
def _blurred_corners(radius: int, blur: int, colour: str) -> pygame.Surface:
    """Blurred small and enlarged, which looks the same and is far quicker."""
    side, step = 2 * (radius + 2 * blur) + 3, max(1, blur // 4)
    small = transparent((side // step, side // step))
    small.fill(colour[:7] + "00")
    shape = small.get_rect().inflate(-2 * (blur // step), -2 * (blur // step))
    pygame.draw.rect(small, colour, shape, border_radius=radius // step)
    for _ in range(2):
        small = pygame.transform.box_blur(small, max(1, blur // step // 2))
    return pygame.transform.smoothscale(small, (side, side))


def shadow_image(size: tuple[int, int], radius: int, blur: int, colour: str) -> pygame.Surface:
    """The shadow of a box of this size, larger than it by `blur` all round."""
    return stretched(_blurred_corners(radius, blur, colour), (size[0] + 2 * blur, size[1] + 2 * blur))


def _hollow_shadow(size: tuple[int, int], radius: int, blur: int, drop: int, colour: str) -> pygame.Surface:
    image = shadow_image(size, radius, blur, colour)
    pygame.draw.rect(image, (0, 0, 0, 0), (blur + 1, blur - drop + 1, size[0] - 2, size[1] - 2), 0, radius)
    return image


@lru_cache(maxsize=16)
def _box_pieces(radius: int, fill: str | None, line: str | None, width: int) -> BoxPieces:
    return BoxPieces(_corners(radius, fill, line, width))


@lru_cache(maxsize=8)
def _shadow_pieces(radius: int, blur: int, drop: int, colour: str) -> BoxPieces:
    side = 2 * (radius + blur + drop) + 3
    return BoxPieces(_hollow_shadow((side, side), radius, blur, drop, colour))


class Painter:
    """Takes CSS pixels, and gives sprites in device pixels. Colours are #rrggbb or #rrggbbaa."""

    def __init__(self, scale: float, theme: Theme, zoom: float = 1) -> None:
        self._smallest_label = max(SMALLEST_LARGE_TEXT, SMALLEST_TEXT / max(1, zoom))
        self.scale = scale
        self.theme = theme
        self._images: dict[Hashable, pygame.Surface] = {}
        self._cached_pixels = 0
        self._living: WeakValueDictionary[Hashable, pygame.Surface] = WeakValueDictionary()
        """Every image that is still in use. One screen can show more than the cache holds."""

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def pixels(self, box: Box) -> Pixels:
        return self.px(box.x), self.px(box.y), max(1, self.px(box.w)), max(1, self.px(box.h))

    def image(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        """The same surface for the same key, which is how the renderer sees that nothing changed."""
        images = self._images
        image = images.pop(key, None)
        if image is None:
            image = self._shared(key, make)
            self._cached_pixels += image.width * image.height
            while images and (self._cached_pixels > CACHE_PIXELS or len(images) > CACHE_ENTRIES):
                oldest = images.pop(next(iter(images)))
                self._cached_pixels -= oldest.width * oldest.height
        images[key] = image
        return image

    def has_image(self, key: Hashable) -> bool:
        return key in self._living

    def _shared(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        image = self._living[key] = self._living.get(key) or make()
        return image

    def width(self, text: str, size: float, face: Face = Face.TEXT) -> float:
        return lettering.measure(text, face, self.px(size)) / self.scale

    def fitted(self, text: str, size: float, width: float, face: Face = Face.TEXT) -> float:
        """The largest size, up to this one, at which the text fits."""
        while size > self._smallest_label and self.width(text, size, face) > width:
            size -= 1
        return size

    def wrap(self, text: str, size: float, width: float, face: Face = Face.TEXT) -> tuple[str, ...]:
        return lettering.wrapped(text, face, self.px(size), self.px(width))

    def text(
        self,
        text: str,
        x: float,
        cy: float,
        size: float,
        colour: str,
        face: Face = Face.TEXT,
        align: float = LEFT,
        room: float | None = None,
    ) -> Sprite:
        """One line, with its capitals centred on `cy`. It is narrowed, rather than run beyond its `room`."""
        pixels = self.px(size)
        narrowed = max(1, self.px(room)) if room is not None and self.width(text, size, face) > room else 0

        def make() -> pygame.Surface:
            image = lettering.render(text, face, pixels, colour)
            return pygame.transform.smoothscale(image, (narrowed, image.height)) if narrowed else image

        image = self.image((text, size, colour, face, narrowed), make)
        ascent = lettering.font(face, pixels).get_ascent()
        return Sprite(image, self.px(x) - round(image.width * align), self.px(cy + 0.36 * size) - ascent)

    def drawing(self, box: Box, svg: str) -> Sprite:
        """SVG elements, measured from the box's corner. They are large and seldom come back, so they are not cached."""
        x, y, w, h = self.pixels(box)
        return Sprite(self._shared((svg, w, h), lambda: run_length_encoded(draw(svg, (w, h), self.scale))), x, y)

    def rounded_rect(
        self, box: Box, radius: float, fill: str | None, line: str | None = None, width: float = 1
    ) -> Sprite:
        x, y, w, h = self.pixels(box)
        corner, line_width = min(self.px(radius), w // 2, h // 2), max(1, self.px(width))
        style = (corner, fill, line, line_width)
        is_opaque = fill is not None and len(fill) == len("#rrggbb")
        inset = corner // 3 + line_width + 1
        solid = (x + inset, y + inset, w - 2 * inset, h - 2 * inset) if is_opaque and min(w, h) > 2 * inset else None
        if w * h > LARGE_BOX_PIXELS and (is_opaque or fill is None) and min(w, h) > 2 * (corner + line_width + 1):
            return Sprite(LargeBox(_box_pieces(*style), w, h), x, y, solid=solid)
        image = self.image((w, h, style), lambda: run_length_encoded(stretched(_corners(*style), (w, h))))
        return Sprite(image, x, y, solid=solid)

    def shadow(self, box: Box, radius: float, blur: float, drop: float = 0, colour: str = "#00000080") -> Sprite:
        """Hollow where the box itself will be."""
        x, y, w, h = self.pixels(box)
        corner, spread, down = self.px(radius), max(1, self.px(blur)), self.px(drop)
        style, left, top = (corner, spread, down, colour), x - spread, y - spread + down
        if w * h > LARGE_BOX_PIXELS and min(w, h) > 2 * (corner + spread + down + 1):
            return Sprite(LargeBox(_shadow_pieces(*style), w + 2 * spread, h + 2 * spread), left, top)
        image = self.image(("shadow", w, h, style), lambda: run_length_encoded(_hollow_shadow((w, h), *style)))
        return Sprite(image, left, top)

    def glow(self, box: Box, radius: float, colour: str) -> list[Sprite]:
        """A lit outline, with a dark line inside it so that it also stands out against a card."""
        return [
            self.shadow(box.grown(2), radius + 2, 10, 0, colour + "e0"),
            self.rounded_rect(box, radius, None, "#00000090", 2),
            self.rounded_rect(box.grown(3), radius + 3, None, colour, 4),
        ]

    def overlay(self, box: Box, colour: str) -> list[Sprite]:
        """A translucent colour over a large area, as bands that share one small image."""
        x, y, w, h = area = self.pixels(box)
        band = 256

        def make() -> pygame.Surface:
            image = pygame.Surface((w, min(h, band)), 0, 32, (0xFF, 0xFF00, 0xFF0000, 0))
            image.fill(colour[:7])
            image.set_alpha(int(colour[7:], 16))
            return image

        image = self.image(("veil", w, min(h, band), colour), make)
        return [Sprite(image, x, top, area) for top in range(y, y + h, band)]

    def icon(self, name: str, cx: float, cy: float, size: float, colour: str) -> Sprite:
        """An icon, or the sign of the suit whose letter is given."""
        side = max(1, self.px(size))

        def make() -> pygame.Surface:
            image = pip(name, side, colour[:7]) if len(name) == 1 else icon(name, side, colour[:7])
            if colour[7:]:
                image = image.copy()
                image.fill(f"#ffffff{colour[7:]}", None, pygame.BLEND_RGBA_MULT)
            return image

        return Sprite(self.image(("icon", name, side, colour), make), self.px(cx) - side // 2, self.px(cy) - side // 2)
