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
from tools.puzzles.find import Find
from tools.puzzles.shelving import Shelver


class Seam(NamedTuple):
    finds: Callable[[int], Iterable[Find]]
    first_deal: int
    """Far from the other kinds, the catalogues, and the deals that the coach and the course are measured on."""
    deals: int


SEAMS = {
    "k1": Seam(partial(klondike.finds, 1), 5_000_001, 20_000),
    "k3": Seam(partial(klondike.finds, 3), 6_000_001, 15_000),
    "ph": Seam(pat_hand.finds, 7_000_001, 8000),
}
PER_LEVEL = 210
_DEALS_PER_REPORT = 1000


def grow(path: Path, kind: str, deals: int, per_level: int) -> None:
    old = path.read_text().splitlines() if path.exists() else []
    first = max((int(line.split()[0]) + 1 for line in old), default=SEAMS[kind].first_deal)
    finds: list[Find] = []
    for done, number in enumerate(range(first, first + deals)):
        if done % _DEALS_PER_REPORT == 0:
            print(f"{kind}: {done} of {deals} deals played, {len(finds)} puzzles found", file=sys.stderr)
        finds += SEAMS[kind].finds(number)
    shelver = Shelver(kind, finds)
    lessons = () if old else GAMES[puzzles.KINDS[kind].game].puzzle_rules.lessons
    chosen = [find for idea in lessons for find in shelver.lesson(idea)] + shelver.stock(per_level)
    with path.open("a", newline="\n") as file:
        file.writelines(map(shelver.line, chosen))
    print(f"{kind}: {len(chosen)} puzzles added", file=sys.stderr)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.puzzles", description="Mine more puzzles.")
    parser.add_argument("kinds", nargs="*", metavar="KIND", help=f"{', '.join(SEAMS)} (default: all)")
    parser.add_argument("--deals", type=int, metavar="N", help="games to play (default: as shipped)")
    parser.add_argument("--per-level", type=int, default=PER_LEVEL, metavar="N", help="puzzles to add at each level")
    parser.add_argument("--folder", type=Path, default=puzzles.FOLDER)
    args = parser.parse_args()
    for kind in set(args.kinds) - set(SEAMS):
        parser.error(f"there is no kind of puzzle called {kind}")
    args.folder.mkdir(parents=True, exist_ok=True)
    try:
        for kind in args.kinds or SEAMS:
            grow(args.folder / f"{kind}.txt", kind, args.deals or SEAMS[kind].deals, args.per_level)
    except KeyboardInterrupt:
        print("Stopped. Nothing was added for the kind in hand.", file=sys.stderr)
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
