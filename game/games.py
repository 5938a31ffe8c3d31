"""The list of games. docs/extending.md says how to add one."""

from typing import Any

from game.definition import Rules
from game.freecell.definition import FREECELL
from game.klondike.definition import KLONDIKE
from game.pat_hand.definition import PAT_HAND

GAMES: dict[str, Rules[Any]] = {game.name: game for game in (KLONDIKE, FREECELL, PAT_HAND)}
"""The first is the one that is meant where none is named."""


def game_of_mode(mode: str) -> Rules[Any]:
    return next(game for game in GAMES.values() if mode in game.modes)
