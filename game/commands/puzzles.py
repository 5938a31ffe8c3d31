"""`solitaire puzzles`: every shipped puzzle of a game."""

import argparse
import json
import sys

from game import puzzles
from game.commands.batch import BROKEN_PIPE, CANNOT_RUN, INTERRUPTED, discard_output
from game.games import GAMES

_FIELDS = ("id", "link", "level", "idea", "goal", "retired", "cards", "draw", "before", "moves", "solution")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.description = f"Prints each shipped puzzle as one JSON object a line, with {', '.join(_FIELDS)}."
    parser.add_argument("game", type=str.lower, choices=[name for name, game in GAMES.items() if game.puzzle_sets])


def run(args: argparse.Namespace) -> int:
    try:
        for name in GAMES[args.game].puzzle_sets:
            for identity in puzzles.entries(name):
                print(json.dumps(_as_json(puzzles.find(identity))), flush=True)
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
    is_counted = puzzle.goal is puzzles.Goal.FEWEST
    return {
        "id": puzzle.id,
        "link": puzzle.link,
        "level": puzzle.level,
        "idea": puzzle.idea,
        "goal": GAMES[puzzle.deal.game].puzzle_rules.counted_goal if is_counted else puzzle.goal,
        "retired": puzzle.is_retired,
        "cards": puzzle.deal.cards,
        "draw": puzzle.deal.draw,
        "before": puzzle.before,
        "moves": puzzle.moves or None,
        "solution": puzzle.solution,
    }
