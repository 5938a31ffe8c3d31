"""Memory for screen-sized surfaces, used again after a resize.

A browser's heap never shrinks, and each frame of a growing window would be just too large for the last one's gap.
"""

import weakref

import pygame

COMMON_SCREENS = (1920 * 1200, 3840 * 2160, 5120 * 2880)
"""In pixels. A window that has grown, or nearly fills one of these, is given room to fill it."""
NEARLY = 0.7
_spare: list[bytearray] = []


def screen_surface(size: tuple[int, int]) -> pygame.Surface:
    """Opaque, in a canvas's own byte order, and holding whatever was painted there before."""
    pixels = size[0] * size[1]
    room = next((screen for screen in COMMON_SCREENS if screen >= pixels), pixels)
    memory = _spare.pop() if _spare else bytearray(4 * (room if pixels > NEARLY * room else pixels))
    if len(memory) < 4 * pixels:
        del memory
        memory = bytearray(4 * room)
    surface = pygame.image.frombuffer(memoryview(memory)[: 4 * pixels], size, "RGBA")
    surface.set_alpha(None)
    weakref.finalize(surface, _spare.append, memory)
    return surface
