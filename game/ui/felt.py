"""The cloth: lit in the middle, darker at the edges, with a fine nap."""

import random
from functools import cache

import pygame

from game.ui.themes import Theme

GRID = 20
COARSENESS = 3
NAP_SIZE = 192
NAP_DEPTH = 8


def opaque(size: tuple[int, int]) -> pygame.Surface:
    """In a canvas's own byte order, so that a browser takes the pixels as they lie."""
    surface = pygame.Surface(size, pygame.SRCALPHA, 32, (0xFF, 0xFF00, 0xFF0000, 0xFF000000))
    surface.set_alpha(None)
    return surface


@cache
def _nap() -> pygame.Surface:
    levels = random.Random(1).randbytes(NAP_SIZE**2).translate(bytes(n % NAP_DEPTH for n in range(256)))
    pixels = bytearray(4 * len(levels))
    pixels[0::4] = pixels[1::4] = pixels[2::4] = levels
    nap = opaque((NAP_SIZE, NAP_SIZE))
    nap.get_buffer().write(bytes(pixels))
    return nap


@cache
def _distances() -> pygame.Surface:
    """The top left quarter, from white in the corner to black at the table's centre."""
    distances = pygame.Surface((GRID + 1, GRID + 1), 0, 32)
    for y in range(GRID + 1):
        for x in range(GRID + 1):
            level = round(255 * ((x * x + y * y) / (2 * GRID**2)) ** 0.85)
            distances.set_at((GRID - x, GRID - y), (level, level, level))
    return distances


def _paint_light(quarter: pygame.Surface, centre: pygame.Color, edge: pygame.Color) -> None:
    # Enlarged as grey levels and coloured afterwards: enlarging the colours themselves leaves stripes.
    coarse = quarter.width // COARSENESS + 1, quarter.height // COARSENESS + 1
    levels = pygame.transform.smoothscale(_distances(), coarse).get_buffer().raw[::4]
    indexed = pygame.image.frombuffer(levels, coarse, "P")
    indexed.set_palette([centre.lerp(edge, level / 255) for level in range(256)])
    light = opaque(coarse)
    light.blit(indexed, (0, 0))
    pygame.transform.scale(light, quarter.size, quarter)


def paint_felt(surface: pygame.Surface, theme: Theme) -> None:
    """One quarter is painted and mirrored, because dense screens have millions of pixels."""
    centre, edge = pygame.Color(theme.felt_centre), pygame.Color(theme.felt_edge)
    if centre == edge:
        surface.fill(centre)
        return
    width, height = surface.get_size()
    half_w, half_h = (width + 1) // 2, (height + 1) // 2
    quarter = surface.subsurface(0, 0, half_w, half_h)
    _paint_light(quarter, centre, edge)
    # In bands, so that no large copy makes the heap grow.
    for y in range(0, half_h, NAP_SIZE):
        left = quarter.subsurface(0, y, half_w, min(NAP_SIZE, half_h - y))
        for x in range(0, half_w, NAP_SIZE):
            left.blit(_nap(), (x, 0), None, pygame.BLEND_RGB_ADD)
        band = surface.subsurface(0, y, width, left.height)
        band.blit(_mirrored(left, True, False), (width - half_w, 0))
        surface.blit(_mirrored(band, False, True), (0, height - y - band.height))


def _mirrored(part: pygame.Surface, across: bool, down: bool) -> pygame.Surface:
    copy = pygame.transform.flip(part, across, down)
    copy.set_alpha(None)
    return copy
