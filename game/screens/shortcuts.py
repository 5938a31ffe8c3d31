"""The keys that work on the menu and at both tables."""

from typing import TYPE_CHECKING

from game.screens.more import places_to_go, toggle_sound
from game.ui.events import Key

if TYPE_CHECKING:
    from game.app import App

DIALOG_KEYS = {"c": "daily", "s": "stats", "i": "rules", "?": "keys", "o": "settings"}


def run_shortcut(app: "App", key: Key) -> None:
    name = "" if key.ctrl else key.name.lower()
    if name == "m":
        toggle_sound(app)
    elif name in DIALOG_KEYS:
        next(button for button in places_to_go(app) if button.id == DIALOG_KEYS[name]).action()
