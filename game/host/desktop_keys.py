"""What a key means on any layout. web/js/keys.js follows the same rules."""

from string import ascii_lowercase

import pygame

from game.ui.events import Key

NAMES = {
    pygame.K_UP: "ArrowUp",
    pygame.K_DOWN: "ArrowDown",
    pygame.K_LEFT: "ArrowLeft",
    pygame.K_RIGHT: "ArrowRight",
    pygame.K_PAGEUP: "PageUp",
    pygame.K_PAGEDOWN: "PageDown",
    pygame.K_HOME: "Home",
    pygame.K_END: "End",
    pygame.K_RETURN: "Enter",
    pygame.K_KP_ENTER: "Enter",
    pygame.K_ESCAPE: "Escape",
    pygame.K_TAB: "Tab",
    pygame.K_BACKSPACE: "Backspace",
}
LETTER_PLACES = dict(enumerate(ascii_lowercase, pygame.KSCAN_A))
DIGIT_PLACES = dict(enumerate("1234567890", pygame.KSCAN_1))


def key_of(event: pygame.Event) -> Key | None:
    ctrl, shift = bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META)), bool(event.mod & pygame.KMOD_SHIFT)
    name = NAMES.get(event.key) or _character(event, ctrl, shift)
    return Key(name, ctrl, shift) if name else None


def _character(event: pygame.Event, ctrl: bool, shift: bool) -> str:
    # AZERTY keeps its digits behind Shift, and Russian its question mark.
    if event.scancode in DIGIT_PLACES and not shift:
        return DIGIT_PLACES[event.scancode]
    # With Ctrl held, what is typed is a control character.
    shown: str = (chr(event.key) if event.key < 128 else "") if ctrl else event.unicode
    if shown and shown.isascii() and shown.isprintable():
        return shown
    if letter := LETTER_PLACES.get(event.scancode):
        return letter.upper() if shift and not ctrl else letter
    return "?" if event.scancode == pygame.KSCAN_SLASH and shift else shown
