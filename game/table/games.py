"""Finds each game's words, view and hints in its folder, such as game/table/klondike/."""

from typing import Any

from game import late
from game.games import GAMES, game_of_mode
from game.links import Deal
from game.table.context import Context
from game.table.hints import Hints
from game.table.view import View
from game.table.words import Words

PACKAGE = "game.table"


def words_of(game: str) -> Words[Any]:
    words: Words[Any] = late.load(PACKAGE, game, "words", "WORDS")
    return words


def words_of_mode(mode: str) -> Words[Any]:
    return words_of(game_of_mode(mode).name)


def every_games_words() -> list[Words[Any]]:
    return [words_of(game) for game in GAMES]


def view_class_of(game: str) -> type[View[Any]]:
    view_class: type[View[Any]] = late.load(PACKAGE, game, "view", "VIEW")
    return view_class


def hints_for(context: Context, deal: Deal) -> Hints[Any]:
    """A game that has no hints.py gets hints that follow its solver."""
    hints_class: type[Hints[Any]] = Hints
    if late.exists(PACKAGE, deal.game, "hints"):
        hints_class = late.load(PACKAGE, deal.game, "hints", "HINTS")
    return hints_class(context, deal)
