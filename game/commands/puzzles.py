"""`solitaire puzzles`: every shipped puzzle of a game."""

import argparse
import json
import sys

from game import puzzles
from game.commands.batch import BROKEN_PIPE, CANNOT_RUN, INTERRUPTED, discard_output

_FIELDS = ("id", "link", "level", "idea", "cards", "draw", "before", "moves", "solution")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.description = f"Prints each shipped puzzle as one JSON object a line, with {', '.join(_FIELDS)}."
    parser.add_argument("game", type=str.lower, choices=tuple({kind.game: None for kind in puzzles.KINDS.values()}))


def run(args: argparse.Namespace) -> int:
    kinds = [name for name, kind in puzzles.KINDS.items() if kind.game == args.game]
    try:
        for entry in (entry for kind in kinds for entry in puzzles.shelf(kind)):
            puzzle = puzzles.find(entry.id)
            print(json.dumps(_as_json(puzzle)), flush=True)
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        discard_output()
        return BROKEN_PIPE
    except OSError as error:
        discard_output()
        print(f"solitaire puzzles: cannot carry on: {error.strerror}", file=sys.stderr)
        return CANNOT_RUN
    return 0


def _as_json(puzzle: puzzles.Puzzle) -> dict[str, object]:
    """The cards and the options are those of the puzzle's deal."""
    return {field: getattr(puzzle if hasattr(puzzle, field) else puzzle.deal, field) for field in _FIELDS}
