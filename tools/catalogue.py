"""Makes the catalogues in assets/deals: python -m tools.catalogue [--count N] [NAME ...]

A catalogue has one character, or mark, for each deal number: the deal's grade, or that no win was found. A run carries
on where the file ends and can be stopped at any time. The solvers are limited by states and not by seconds, so every
machine writes the same marks.
"""

import argparse
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game import catalogue
from game.cards import shuffled
from game.freecell.definition import catalogue_file
from game.klondike import rules
from game.klondike.solver import solve
from game.pat_hand import solver as pat_hand
from game.search import Verdict, finish
from tools.freecell import grading as freecell
from tools.simple_player import scores

MAX_STATES = 20_000
"""The solver's limit for one deal. A hint may search much further, so it can always find a catalogue deal's win."""
GAMES = 24
LEAST_SCORES = {
    (1, None): (40, 18),
    (3, None): (17, 7),
    (1, 1): (12, 8),
    (3, 1): (7, 4),
    (3, 2): (9, 5),
    (3, 3): (10, 5),
}
"""By draw and passes: the least mean score of the simple player for a deal to be easy, and to be medium."""
LEAST_SPLITS = (90, 30)
"""The fewest ways to split a Pat Hand deal into five hands for it to be easy, and to be medium."""
MARKS_PER_LINE = 100


class Recipe(NamedTuple):
    mark: Callable[[int], str]
    deals: int


def grade(position: rules.Position, seed: int) -> str:
    return _grade_of(sum(scores(position, GAMES, seed)) / GAMES, *LEAST_SCORES[position.draw, position.passes])


def _grade_of(ease: float, easy_from: int, medium_from: int) -> str:
    easy, medium, hard = catalogue.GRADES
    return easy if ease >= easy_from else medium if ease >= medium_from else hard


def klondike_mark(draw: int, passes: int | None, number: int) -> str:
    position = rules.deal(shuffled(number), draw, passes)
    if finish(solve(position, MAX_STATES)).verdict is not Verdict.WINNABLE:
        return catalogue.UNPROVED_MARK
    return catalogue.GRADE_MARKS[grade(position, number)]


def pat_hand_mark(number: int) -> str:
    splits = finish(pat_hand.count_splits(shuffled(number), max(LEAST_SPLITS)))
    return catalogue.GRADE_MARKS[_grade_of(splits, *LEAST_SPLITS)] if splits else catalogue.UNPROVED_MARK


def _count(draw: int, passes: int | None) -> int:
    """How many winnable deals to ship. With fewer passes there are fewer wins, which take longer to find."""
    return catalogue.DAILY_DEALS if passes is None else 500 if passes == rules.VEGAS_PASSES[draw] else 200


RECIPES = {
    **{catalogue_file(cells): Recipe(partial(freecell.mark, cells), n) for cells, n in freecell.COUNTS.items()},
    catalogue.PAT_HAND_FILE: Recipe(pat_hand_mark, 20_000),
    **{
        catalogue.klondike_file(draw, passes): Recipe(partial(klondike_mark, draw, passes), _count(draw, passes))
        for draw, passes in LEAST_SCORES
    },
}


def grow(path: Path, mark: Callable[[int], str], count: int) -> None:
    """Add whole lines of marks until the file holds this many winnable deals."""
    marks = "".join(path.read_text().split()) if path.exists() else ""
    while (found := len(marks) - marks.count(catalogue.UNPROVED_MARK)) < count:
        print(f"{path.name}: {found} of {count}", file=sys.stderr)
        line = "".join(mark(len(marks) + 1 + offset) for offset in range(MARKS_PER_LINE))
        with path.open("a", newline="\n") as file:
            file.write(line + "\n")
        marks += line
    print(f"{path.name}: {found} winnable among deals 1 to {len(marks)}", file=sys.stderr)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.catalogue", description="Grow the catalogues.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"{', '.join(RECIPES)} (default: all)")
    parser.add_argument("--count", type=int, help="winnable deals wanted (default: as shipped)")
    parser.add_argument("--folder", type=Path, default=catalogue.FOLDER)
    args = parser.parse_args()
    for name in set(args.names) - set(RECIPES):
        parser.error(f"there is no catalogue called {name}")
    args.folder.mkdir(parents=True, exist_ok=True)
    try:
        for name in args.names or RECIPES:
            grow(args.folder / name, RECIPES[name].mark, args.count or RECIPES[name].deals)
    except KeyboardInterrupt:
        print("Stopped. The next run carries on from here.", file=sys.stderr)
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
