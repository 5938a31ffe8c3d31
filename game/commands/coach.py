"""`solitaire coach`: each deal as its game's coach plays it, without seeing a hidden card."""

import argparse

from game.commands import batch, options
from game.search import finish

_LEFT_OUT = ("passes",)
"""No coach plays under a limit on passes."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    batch.add_arguments(
        parser, "won or lost (then a tab and every move made) or error. The coach sees no face-down or undealt card"
    )
    options.add_options(parser, _LEFT_OUT)


def run(args: argparse.Namespace) -> int:
    return _Games("coach", args).run("Playing")


class _Games(batch.Batch):
    def answer(self, text: str) -> str:
        won, moves = finish(self.game.analysis.coach(self.start(text)))
        return f"{'won' if won else 'lost'}\t{' '.join(moves)}"
