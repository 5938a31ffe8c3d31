"""The list of games."""

from typing import Any

from game.definition import Game
from game.klondike.definition import KLONDIKE
from game.pat_hand.definition import PAT_HAND

GAMES: dict[str, Game[Any]] = {game.name: game for game in (KLONDIKE, PAT_HAND)}
"""The first is the one that is meant where none is named."""
