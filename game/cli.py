"""The `solitaire` command."""

import argparse
import os
import sys

from game import solve_command
from game.cards import InputError, parse_deal_number
from game.links import GAMES, KLONDIKE


def _deal_number(text: str) -> int:
    try:
        return parse_deal_number(text)
    except InputError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _link(arguments: list[str]) -> str:
    """The link that the arguments stand for."""
    parser = argparse.ArgumentParser(
        prog="solitaire",
        description="Play Pat Hand or Klondike in a window.",
        epilog="To judge deals without a window, see: solitaire solve --help",
    )
    parser.add_argument("game", nargs="?", type=str.lower, choices=GAMES, help="default: where you left off")
    parser.add_argument("--draw", type=int, choices=(1, 3), help="cards that Klondike's stock turns")
    parser.add_argument("--deal", type=_deal_number, metavar="N", help="a deal number")
    options = vars(parser.parse_args(arguments))
    if options["draw"] or options["deal"]:
        options["game"] = options["game"] or KLONDIKE
    if options["draw"] and options["game"] != KLONDIKE:
        parser.error("--draw is for Klondike only")
    return "&".join(f"{name}={value}" for name, value in options.items() if value)


def main(arguments: list[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    if arguments[:1] == ["solve"]:
        parser = argparse.ArgumentParser(prog="solitaire solve")
        solve_command.add_arguments(parser)
        return solve_command.run(parser.parse_intermixed_args(arguments[1:]))
    link = _link(arguments)
    # Imported late, so that solving needs no pygame and prints no greeting.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from game.host.desktop import start

    return start(link)
