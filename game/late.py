"""Loads a game's parts when they are first wanted, so that the table starts sooner.

A part is found by its path, such as game/table/klondike/view.py. So a new game needs its own folders, and no entry in
any list but the one in games.py.
"""

from importlib import import_module
from importlib.util import find_spec
from typing import Any


def load(package: str, game: str, module: str, name: str) -> Any:
    """What one of a game's modules defines under this name."""
    return getattr(import_module(f"{_folder(package, game)}.{module}"), name)


def exists(package: str, game: str, module: str) -> bool:
    """Whether a game has an optional part. Asking does not load it."""
    folder = _folder(package, game)
    return find_spec(folder) is not None and find_spec(f"{folder}.{module}") is not None


def _folder(package: str, game: str) -> str:
    return f"{package}.{game.replace('-', '_')}"
