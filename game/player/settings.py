"""The player's choices."""

from typing import NamedTuple

from game.klondike.scoring import SCORINGS
from game.links import GAMES

MENU = "menu"


class Settings(NamedTuple):
    draw: int = 1
    scoring: str = "standard"
    deals: str = "winnable"
    difficulty: str = "mixed"
    vegas_total: bool = False
    auto_play: bool = False
    live_verdict: bool = False
    show_clock: bool = True
    show_score: bool = True
    table: str = "green"
    back: str = "ruby"
    faces: str = "auto"
    four_colour: bool = False
    left_handed: bool = False
    low_stock: bool = True
    sound: bool = True
    reduce_motion: bool = False
    screen: str = MENU
    """Where the player was, so that the game opens there."""


CHOICES: dict[str, tuple[object, ...]] = {
    "draw": (1, 3),
    "scoring": SCORINGS,
    "deals": ("winnable", "any"),
    "difficulty": ("mixed", "easy", "medium", "hard"),
    "faces": ("auto", "classic", "large"),
    "screen": (MENU, *GAMES),
}
"""Tables and backs are not listed: one that is unknown is shown as the default."""

RULES = ("draw", "scoring", "deals", "difficulty")
"""The settings that apply from the next deal."""
