"""The `solitaire` command."""

import argparse
import os
import sys

from game.cards import InputError, parse_deal_number
from game.commands import coach, options, puzzles, review, solve
from game.games import GAMES

_COMMANDS = {"solve": solve, "coach": coach, "review": review, "puzzles": puzzles}


def _deal_number(text: str) -> int:
    try:
        return parse_deal_number(text)
    except InputError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _link(arguments: list[str]) -> str:
    """The link that the arguments stand for."""
    parser = argparse.ArgumentParser(
        prog="solitaire",
        description=f"Play {' or '.join(game.title for game in GAMES.values())} in a window.",
        epilog=f"Without a window, see: {', '.join(f'solitaire {name} --help' for name in _COMMANDS)}",
    )
    parser.add_argument("game", nargs="?", type=str.lower, choices=tuple(GAMES), help="default: where you left off")
    options.add_options(parser)
    parser.add_argument("--deal", type=_deal_number, metavar="N", help="a deal number")
    args = parser.parse_args(arguments)
    if not any(vars(args).values()):
        return ""
    args.game = args.game or next(iter(GAMES))
    if message := options.wrong_option(GAMES[args.game], args):
        parser.error(message)
    return "&".join(f"{name}={value}" for name, value in vars(args).items() if value)


def main(arguments: list[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    if arguments and (command := _COMMANDS.get(arguments[0])):
        parser = argparse.ArgumentParser(prog=f"solitaire {arguments[0]}")
        command.add_arguments(parser)
        status: int = command.run(parser.parse_intermixed_args(arguments[1:]))
        return status
    link = _link(arguments)
    # Imported late, so that the other commands need no pygame and print no greeting.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from game.app import run
    from game.host.desktop import start

    return start(run, link)
