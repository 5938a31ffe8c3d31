"""Turns SVG text into surfaces."""

import os
import tempfile
from functools import cache
from pathlib import Path

import pygame


def transparent(size: tuple[int, int]) -> pygame.Surface:
    return pygame.Surface(size, pygame.SRCALPHA, 32)


@cache
def _scratch_folder() -> tempfile.TemporaryDirectory[str]:
    """One file in it is written again and again, which in the browser is far quicker than making new ones."""
    return tempfile.TemporaryDirectory()


def rasterise(svg: str) -> pygame.Surface:
    """Draw an SVG at the size that its width and height state."""
    # In the browser pygame loads images only from files.
    file = Path(_scratch_folder().name, f"{os.getpid()}.svg")
    file.write_bytes(svg.encode())
    drawn = pygame.image.load(str(file))
    # SDL's fast blitters want the frame's channel order, and convert_alpha() would need a display.
    surface = transparent(drawn.get_size())
    drawn.set_alpha(None)  # Copy the pixels, alpha and all, without blending.
    surface.blit(drawn, (0, 0), special_flags=pygame.BLEND_ALPHA_SDL2)
    return surface


def draw(body: str, size: tuple[int, int], scale: float, scale_y: float | None = None) -> pygame.Surface:
    """Draw SVG elements, enlarged from the top left corner, on a surface of `size`."""
    return rasterise(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}">'
        f'<g transform="scale({scale:.5f} {scale_y or scale:.5f})">{body}</g></svg>'
    )
