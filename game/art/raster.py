"""Turns SVG text into surfaces."""

import os
import tempfile

import pygame


def transparent(size: tuple[int, int]) -> pygame.Surface:
    return pygame.Surface(size, pygame.SRCALPHA, 32)


def rasterise(svg: str) -> pygame.Surface:
    """Draw an SVG at the size that its width and height state."""
    # In the browser pygame loads images from paths only.
    handle, path = tempfile.mkstemp(suffix=".svg")
    try:
        with os.fdopen(handle, "w", encoding="utf-8") as file:
            file.write(svg)
        drawn = pygame.image.load(path)
    finally:
        os.remove(path)
    # SDL's fast blitters want the frame's channel order, and convert_alpha() would need a display.
    surface = transparent(drawn.get_size())
    surface.blit(drawn, (0, 0))
    return surface
