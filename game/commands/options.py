"""The games' options, as flags."""

import argparse
from collections.abc import Collection
from functools import partial
from typing import Any

from game.cards import quoted
from game.definition import Option, Rules
from game.games import GAMES
from game.links import every_option

_MAX_DIGITS = 9


def add_options(parser: argparse.ArgumentParser, left_out: Collection[str] = ()) -> None:
    options = {name: option for name, option in every_option().items() if name not in left_out}
    for name, option in options.items():
        described = f"{', '.join(game.title for game in _games_with(name))}: {option.help}"
        if isinstance(option.values, range):
            parser.add_argument(f"--{name}", type=partial(_limit, option), metavar="N", help=described)
        else:
            parser.add_argument(f"--{name}", type=int, choices=option.values, help=described)


def chosen(args: argparse.Namespace) -> dict[str, int]:
    return {name: value for name, value in vars(args).items() if name in every_option() and value is not None}


def wrong_option(game: Rules[Any], args: argparse.Namespace) -> str | None:
    """Why a game cannot be played with these options, if it cannot."""
    for name in chosen(args):
        if game not in _games_with(name):
            return f"--{name} is for {', '.join(other.title for other in _games_with(name))} only"
    return None


def _games_with(name: str) -> list[Rules[Any]]:
    return [game for game in GAMES.values() if any(option.name == name for option in game.options)]


def _limit(option: Option, text: str) -> int:
    """A limit beyond the greatest that a game knows never binds, so that one stands in for it."""
    least, most = option.values[0], option.values[-1]
    if not (text.isdecimal() and len(text) <= _MAX_DIGITS and int(text) >= least):
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a whole number from {least} to {'9' * _MAX_DIGITS}")
    return min(int(text), most)
