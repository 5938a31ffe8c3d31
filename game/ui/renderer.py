"""Keeps the frame equal to a list of sprites, repainting only where the list changed."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import pygame

from game.ui.felt import paint_felt
from game.ui.frame_memory import screen_surface
from game.ui.stretch import LargeBox
from game.ui.themes import Theme

Pixels = tuple[int, int, int, int]
MAX_RECTS = 10
LEAST_PIXELS_TO_SKIP = 200_000
"""Where a panel hides this much of an area, it pays to leave out what lies beneath the panel."""


class Sprite(NamedTuple):
    """An image at a place, in device pixels. Its image never changes."""

    image: pygame.Surface | LargeBox
    x: int
    y: int
    clip: Pixels | None = None
    solid: Pixels | None = None
    """A part of the frame that it fills with one opaque colour, so that nothing beneath need be painted."""

    def rect(self) -> pygame.Rect:
        rect = pygame.Rect(self.x, self.y, self.image.width, self.image.height)
        return rect.clip(self.clip) if self.clip else rect

    def cut_to(self, area: Pixels) -> "Sprite":
        x, y, w, h = self.rect().clip(area)
        return Sprite(self.image, self.x, self.y, (x, y, w, h))


def shifted(sprites: list[Sprite], dx: int, dy: int, clip: Pixels | None = None) -> list[Sprite]:
    def moved(area: Pixels | None) -> Pixels | None:
        return area and (area[0] + dx, area[1] + dy, area[2], area[3])

    # A sprite that is clipped may no longer fill its solid part.
    return [
        Sprite(image, x + dx, y + dy, clip or moved(own_clip), None if clip else moved(solid))
        for image, x, y, own_clip, solid in sprites
    ]


class Renderer:
    def __init__(self, size: tuple[int, int], theme: Theme) -> None:
        self.frame = screen_surface(size)
        self._felt = screen_surface(size)
        self._theme = theme
        self._shown: Sequence[Sprite] = ()
        self._rects: dict[Sprite, pygame.Rect] = {}
        self._dirty: list[pygame.Rect] = []
        self._scrolled: list[pygame.Rect] = []
        """Areas whose pixels have moved. They need presenting, but no painting."""
        self._stamped = True
        self.wipe()

    def invalidate(self) -> None:
        self._dirty = [self.frame.get_rect()]

    def stamp(self, sprite: Sprite) -> None:
        """Leave an image on the felt until it is wiped."""
        self._stamped = True
        # It is painted on the frame and copied, because SDL encodes an image again for each new surface that it meets.
        area = sprite.rect().clip(self.frame.get_rect())
        self._repaint(area, [sprite._replace(solid=None)])
        self._dirty.append(self._felt.blit(self.frame, area, area))

    def wipe(self) -> None:
        if self._stamped:
            self._stamped = False
            paint_felt(self._felt, self._theme)
            self.invalidate()

    def scroll(self, window: Pixels, dy: int) -> None:
        """Moves the pixels of the sprites that are clipped to a window, so that `draw` paints only what is new.

        That is possible only where they lie on a plain panel. Elsewhere `draw` repaints them as usual.
        """
        shown, whole = self._shown, pygame.Rect(window)
        first = next((index for index, sprite in enumerate(shown) if sprite.clip == window), 0)
        solids = [(index, sprite.solid) for index, sprite in enumerate(shown[:first]) if sprite.solid]
        panels = [(index, solid) for index, solid in solids if whole.colliderect(solid)]
        if not panels:
            return
        panel, solid = panels[-1]
        area = whole.clip(solid).clip(self.frame.get_rect())
        if not 0 < abs(dy) < area.height:
            return
        self.frame.set_clip(area)
        self.frame.scroll(0, dy)
        self.frame.set_clip(None)
        self._scrolled.append(area)

        # What had still to be painted has moved too, and one edge of the area has nothing in it yet.
        self._dirty += [rect.clip(area).move(0, dy) for rect in self._dirty]
        self._dirty += _outside(area, area.move(0, dy))
        after = list(shown[: panel + 1])
        for sprite in shown[panel + 1 :]:
            rect = self._rects[sprite]
            if sprite.clip == window:
                sprite = Sprite(sprite.image, sprite.x, sprite.y + dy, window)
                self._dirty += _outside(rect, area) + _outside(sprite.rect(), area)
            elif rect.colliderect(area):
                # It should have stayed where it was.
                self._dirty += [rect.clip(area), rect.clip(area).move(0, dy)]
            after.append(sprite)
        self._shown, self._rects = after, {sprite: self._rects.get(sprite) or sprite.rect() for sprite in after}

    def draw(self, sprites: Sequence[Sprite]) -> list[pygame.Rect]:
        """Brings the frame up to date, and returns the rectangles that changed."""
        if sprites != self._shown:
            self._note_changes(sprites)
        areas = _merged(self._dirty, self.frame.get_rect())
        self._dirty = []
        if areas:
            rects = [self._rects[sprite] for sprite in sprites]
            for area in areas:
                self._repaint(area, [sprites[index] for index in area.collidelistall(rects)])
        scrolled, self._scrolled = _merged(self._scrolled, self.frame.get_rect()), []
        return areas + scrolled

    def _note_changes(self, sprites: Sequence[Sprite]) -> None:
        old = self._rects
        new = {sprite: old.get(sprite) or sprite.rect() for sprite in sprites}
        self._dirty += [rect for sprite, rect in old.items() if sprite not in new]
        self._dirty += [rect for sprite, rect in new.items() if sprite not in old]
        # A sprite that is listed twice has no single place in the order, so it is painted again.
        repeated = _repeated(self._shown, len(old)) | _repeated(sprites, len(new))
        self._dirty += [sprite.rect() for sprite in repeated]
        # Sprites that stayed put may still have changed their order.
        before = [sprite for sprite in self._shown if sprite in new]
        after = [sprite for sprite in sprites if sprite in old]
        if repeated:
            before, after = ([sprite for sprite in stack if sprite not in repeated] for stack in (before, after))
        if before != after:
            self._dirty += [new[now] for was, now in zip(before, after, strict=True) if was != now]
        self._shown, self._rects = sprites, new

    def _repaint(self, area: pygame.Rect, sprites: list[Sprite]) -> None:
        for index in reversed(range(len(sprites))):
            if not (solid := sprites[index].solid):
                continue
            hidden = area.clip(solid)
            if hidden == area or hidden.width * hidden.height > max(LEAST_PIXELS_TO_SKIP, area.width * area.height / 2):
                self._paint(hidden, sprites[index:])
                for rest in _outside(area, hidden):
                    self._repaint(rest, [sprite for sprite in sprites if rest.colliderect(self._rects[sprite])])
                return
        self.frame.blit(self._felt, area, area)
        self._paint(area, sprites)

    def _paint(self, area: pygame.Rect, sprites: list[Sprite]) -> None:
        frame = self.frame
        for image, x, y, clip, _ in sprites:
            frame.set_clip(area.clip(clip) if clip else area)
            if isinstance(image, LargeBox):
                image.paint(frame, x, y)
            else:
                # pygame's own alpha blitter is several times slower than SDL's in WebAssembly.
                frame.blit(image, (x, y), None, pygame.BLEND_ALPHA_SDL2)
        frame.set_clip(None)


def _outside(rect: pygame.Rect, hole: pygame.Rect) -> list[pygame.Rect]:
    """The parts of a rectangle that lie outside another: above it, below it, and to each side."""
    if not rect or hole.contains(rect):
        return []
    if not (common := rect.clip(hole)):
        return [rect]
    parts = [
        pygame.Rect(rect.x, rect.y, rect.width, common.y - rect.y),
        pygame.Rect(rect.x, common.bottom, rect.width, rect.bottom - common.bottom),
        pygame.Rect(rect.x, common.y, common.x - rect.x, common.height),
        pygame.Rect(common.right, common.y, rect.right - common.right, common.height),
    ]
    return [part for part in parts if part]


def _repeated(sprites: Sequence[Sprite], distinct: int) -> set[Sprite]:
    return set() if len(sprites) == distinct else {sprite for sprite, count in Counter(sprites).items() if count > 1}


def _merged(rects: list[pygame.Rect], bounds: pygame.Rect) -> list[pygame.Rect]:
    """Few rectangles that cover these and do not overlap."""
    areas: list[pygame.Rect] = []
    for rect in rects:
        area = rect.clip(bounds)
        if area:
            while (other := area.collidelist(areas)) >= 0:
                area.union_ip(areas.pop(other))
            areas.append(area)
    return [areas[0].unionall(areas[1:])] if len(areas) > MAX_RECTS else areas
