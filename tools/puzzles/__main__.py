"""Adds puzzles to assets/practice: python -m tools.puzzles [KIND ...] [--deals N] [--per-level N] [--folder DIR]

A run carries on from the highest deal in the file, and only appends. Budgets count positions, not seconds, so
an empty folder gets the shipped files again.
"""

import argparse
import sys
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game import puzzles
from game.games import GAMES
from tools.puzzles import klondike, pat_hand
from tools.puzzles.candidate import Candidate
from tools.puzzles.selection import Selector


class Source(NamedTuple):
    candidates: Callable[[int], Iterable[Candidate]]
    first_deal: int
    """Far from the other kinds, the catalogues, and the deals that the coach and the course are measured on."""
    deals: int


SOURCES = {
    "k1": Source(partial(klondike.candidates, 1), 5_000_001, 20_000),
    "k3": Source(partial(klondike.candidates, 3), 6_000_001, 15_000),
    "ph": Source(pat_hand.candidates, 7_000_001, 8000),
}
PER_LEVEL = 210
_DEALS_PER_REPORT = 1000


def grow(path: Path, kind: str, deals: int, per_level: int) -> None:
    old = path.read_text().splitlines() if path.exists() else []
    first = max((int(line.split()[0]) + 1 for line in old), default=SOURCES[kind].first_deal)
    candidates: list[Candidate] = []
    for done, number in enumerate(range(first, first + deals)):
        if done % _DEALS_PER_REPORT == 0:
            print(f"{kind}: {done} of {deals} deals played, {len(candidates)} puzzles found", file=sys.stderr)
        candidates += SOURCES[kind].candidates(number)
    selector = Selector(kind, candidates)
    lessons = () if old else GAMES[puzzles.KINDS[kind].game].puzzle_rules.lessons
    chosen = [candidate for idea in lessons for candidate in selector.lesson(idea)] + selector.stock(per_level)
    with path.open("a", newline="\n") as file:
        file.writelines(map(selector.line, chosen))
    print(f"{kind}: {len(chosen)} puzzles added", file=sys.stderr)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.puzzles", description="Mine more puzzles.")
    parser.add_argument("kinds", nargs="*", metavar="KIND", help=f"{', '.join(SOURCES)} (default: all)")
    parser.add_argument("--deals", type=int, metavar="N", help="games to play (default: as shipped)")
    parser.add_argument("--per-level", type=int, default=PER_LEVEL, metavar="N", help="puzzles to add at each level")
    parser.add_argument("--folder", type=Path, default=puzzles.FOLDER)
    args = parser.parse_args()
    for kind in set(args.kinds) - set(SOURCES):
        parser.error(f"there is no kind of puzzle called {kind}")
    args.folder.mkdir(parents=True, exist_ok=True)
    try:
        for kind in args.kinds or SOURCES:
            grow(args.folder / f"{kind}.txt", kind, args.deals or SOURCES[kind].deals, args.per_level)
    except KeyboardInterrupt:
        print("Stopped. Nothing was added for the kind in hand.", file=sys.stderr)
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
