"""`solitaire solve`: the verdict on each deal, with every card known."""

import argparse
import math

from game.cards import quoted
from game.commands import batch, options
from game.search import Verdict, within

DEFAULT_SECONDS = 10.0
MAX_STATES = 3_000_000
"""Keeps a search under 1 GB, however many seconds it is given."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    batch.add_arguments(parser, "winnable (then a tab and the moves), unwinnable, unknown or error")
    options.add_options(parser)
    parser.add_argument(
        "--seconds",
        type=_seconds,
        default=DEFAULT_SECONDS,
        metavar="S",
        help=f"processor time for each deal (default: {DEFAULT_SECONDS:g})",
    )
    parser.add_argument(
        "--short", action="store_true", help="spend the time on a short line, and print the best one found"
    )


def run(args: argparse.Namespace) -> int:
    return _Verdicts("solve", args).run("Solving")


class _Verdicts(batch.Batch):
    def answer(self, text: str) -> str:
        verdict, moves = within(
            self.args.seconds, self.game.analysis.solve(self.start(text), MAX_STATES, self.args.short)
        )
        return f"{verdict}\t{' '.join(moves)}" if verdict is Verdict.WINNABLE else verdict


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds < math.inf:
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a number of seconds above 0")
    return seconds
