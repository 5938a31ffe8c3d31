"""Boxes of any size, made from a small square picture by keeping its corners and repeating its middle lines."""

from typing import NamedTuple

import pygame

from game.art.raster import transparent

EDGE_LENGTH = 256


def run_length_encoded(image: pygame.Surface) -> pygame.Surface:
    """Clear and opaque pixels then cost next to nothing to blit."""
    image.set_alpha(255, pygame.RLEACCEL)
    return image


def stretched(source: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    side = source.get_width()

    def spans(length: int) -> list[tuple[int, int, int, int]]:
        """The start and length of each third, first in the source and then in the result."""
        corner = min(side // 2, length // 2)
        middle = (side // 2, 1, corner, length - 2 * corner)
        return [(0, corner, 0, corner), middle, (side - corner, corner, length - corner, corner)]

    target = transparent(size)
    for from_y, from_h, y, h in spans(size[1]):
        for from_x, from_w, x, w in spans(size[0]):
            if w and h:
                part = source.subsurface(from_x, from_y, from_w, from_h)
                pygame.transform.scale(part, (w, h), target.subsurface(x, y, w, h))
    return target


class BoxPieces:
    """The corners, a length of each edge, and the colour of the middle, which is opaque or wholly clear."""

    def __init__(self, source: pygame.Surface) -> None:
        self.corner = corner = source.width // 2
        far = source.width - corner

        def piece(area: tuple[int, int, int, int], size: tuple[int, int]) -> pygame.Surface:
            return run_length_encoded(pygame.transform.scale(source.subsurface(area), size))

        self.corners = [piece((x, y, corner, corner), (corner, corner)) for y in (0, far) for x in (0, far)]
        self.top_and_bottom = [piece((corner, y, 1, corner), (EDGE_LENGTH, corner)) for y in (0, far)]
        self.left_and_right = [piece((x, corner, corner, 1), (corner, EDGE_LENGTH)) for x in (0, far)]
        self.middle = source.get_at((corner, corner))


class LargeBox(NamedTuple):
    """Stands in for the image of a panel or its shadow. Making so large an image would take longer than a frame."""

    pieces: BoxPieces
    width: int
    height: int

    def paint(self, frame: pygame.Surface, left: int, top: int) -> None:
        pieces, corner, clip = self.pieces, self.pieces.corner, frame.get_clip()
        middle = pygame.Rect(left, top, self.width, self.height).inflate(-2 * corner, -2 * corner)
        if pieces.middle.a:
            frame.fill(pieces.middle, middle.clip(clip))
        if middle.contains(clip):
            return
        xs, ys = (left, middle.right), (top, middle.bottom)
        for image, place in zip(pieces.corners, [(x, y) for y in ys for x in xs], strict=True):
            frame.blit(image, place, None, pygame.BLEND_ALPHA_SDL2)
        for image, y in zip(pieces.top_and_bottom, ys, strict=True):
            for x in range(middle.left, middle.right, EDGE_LENGTH):
                frame.blit(image, (x, y), (0, 0, middle.right - x, corner), pygame.BLEND_ALPHA_SDL2)
        for image, x in zip(pieces.left_and_right, xs, strict=True):
            for y in range(middle.top, middle.bottom, EDGE_LENGTH):
                frame.blit(image, (x, y), (0, 0, corner, middle.bottom - y), pygame.BLEND_ALPHA_SDL2)
