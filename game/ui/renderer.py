"""Keeps the frame equal to a list of sprites, repainting only where the list changed."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import pygame

from game.ui.felt import paint_felt
from game.ui.frame_memory import screen_surface
from game.ui.themes import Theme

Pixels = tuple[int, int, int, int]
MAX_RECTS = 10


class Sprite(NamedTuple):
    """An image at a place, in device pixels. Its image never changes."""

    image: pygame.Surface
    x: int
    y: int
    clip: Pixels | None = None
    solid: Pixels | None = None
    """A part of the frame that it covers opaquely, so that nothing beneath need be painted."""

    def rect(self) -> pygame.Rect:
        rect = pygame.Rect(self.x, self.y, *self.image.get_size())
        return rect.clip(self.clip) if self.clip else rect

    def cut_to(self, area: Pixels) -> "Sprite":
        x, y, w, h = self.rect().clip(area)
        return Sprite(self.image, self.x, self.y, (x, y, w, h))


def shifted(sprites: list[Sprite], dx: int, dy: int, clip: Pixels | None = None) -> list[Sprite]:
    def moved(area: Pixels | None) -> Pixels | None:
        return area and (area[0] + dx, area[1] + dy, area[2], area[3])

    # A clipped sprite no longer covers what it did.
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
        self._stamped = True
        self.wipe()

    def invalidate(self) -> None:
        self._dirty = [self.frame.get_rect()]

    def stamp(self, sprite: Sprite) -> None:
        """Leave an image on the felt until it is wiped."""
        self._stamped = True
        # By way of the frame: SDL encodes a packed image afresh whenever it is blitted to another surface.
        area = sprite.rect().clip(self.frame.get_rect())
        self._repaint(area, [sprite._replace(solid=None)])
        self._dirty.append(self._felt.blit(self.frame, area, area))

    def wipe(self) -> None:
        if self._stamped:
            self._stamped = False
            paint_felt(self._felt, self._theme)
            self.invalidate()

    def draw(self, sprites: Sequence[Sprite]) -> list[pygame.Rect]:
        """Bring the frame up to date; the rectangles that changed."""
        if sprites != self._shown:
            self._note_changes(sprites)
        areas = _merged(self._dirty, self.frame.get_rect())
        self._dirty = []
        if areas:
            rects = [self._rects[sprite] for sprite in sprites]
            for area in areas:
                self._repaint(area, [sprites[index] for index in area.collidelistall(rects)])
        return areas

    def _note_changes(self, sprites: Sequence[Sprite]) -> None:
        old = self._rects
        new = {sprite: old.get(sprite) or sprite.rect() for sprite in sprites}
        self._dirty += [rect for sprite, rect in old.items() if sprite not in new]
        self._dirty += [rect for sprite, rect in new.items() if sprite not in old]
        # One that is listed twice has no one place in the stack, so it is painted again.
        twins = _twins(self._shown, len(old)) | _twins(sprites, len(new))
        self._dirty += [sprite.rect() for sprite in twins]
        # Sprites that stayed put may still have changed places in the stack.
        before = [sprite for sprite in self._shown if sprite in new]
        after = [sprite for sprite in sprites if sprite in old]
        if twins:
            before, after = ([sprite for sprite in stack if sprite not in twins] for stack in (before, after))
        if before != after:
            self._dirty += [new[now] for was, now in zip(before, after, strict=True) if was != now]
        self._shown, self._rects = sprites, new

    def _repaint(self, area: pygame.Rect, sprites: list[Sprite]) -> None:
        frame = self.frame
        for index in range(len(sprites) - 1, -1, -1):
            solid = sprites[index].solid
            if solid and pygame.Rect(solid).contains(area):
                del sprites[:index]
                break
        else:
            frame.blit(self._felt, area, area)
        for image, x, y, clip, _ in sprites:
            frame.set_clip(area.clip(clip) if clip else area)
            # pygame's own alpha blitter is several times slower than SDL's in WebAssembly.
            frame.blit(image, (x, y), None, pygame.BLEND_ALPHA_SDL2)
        frame.set_clip(None)


def _twins(sprites: Sequence[Sprite], distinct: int) -> set[Sprite]:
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
