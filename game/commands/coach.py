"""`solitaire coach`: each deal as its game's coach plays it, without seeing a hidden card."""

import argparse
from typing import Any

from game.commands import batch, options
from game.definition import Game
from game.search import finish

_OPTIONS = ("draw",)
"""No coach plays under a limit on passes."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    batch.add_arguments(
        parser, "won or lost (then a tab and every move made) or error. The coach sees no face-down or undealt card"
    )
    options.add_options(parser, _OPTIONS)


def run(args: argparse.Namespace) -> int:
    return batch.Batch("coach", args, _answer).run("Playing")


def _answer(game: Game[Any], position: object) -> str:
    won, moves = finish(game.coach(position))
    return f"{'won' if won else 'lost'}\t{' '.join(moves)}"
