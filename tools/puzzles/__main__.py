"""Mines, grades and audits the puzzles in assets/practice. docs/practice.md describes each command.

Mining is seeded, and its budgets count positions rather than seconds, so every machine finds the same puzzles.
"""

import argparse
import json
import sys
from collections.abc import Callable, Iterable
from datetime import date
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from game import puzzles
from game.puzzles import Goal
from tools.puzzles.candidate import Candidate
from tools.puzzles.freecell import lessons as freecell_lessons
from tools.puzzles.freecell import turning_points
from tools.puzzles.klondike import check, endings, lessons, traps, uncover
from tools.puzzles.pat_hand import swaps
from tools.puzzles.selection import Selector

FOUND = Path("build/puzzles")
KLONDIKE_LEVELS = (1.25, 2.0, 3.0, 4.0, 5.25, 6.75, 8.5)
PAT_HAND_LEVELS = (1.75, 3.0, 4.25, 5.5, 7.0, 8.5, 10.25)
"""The difficulty (see `Candidate.surprise`) at which each level after the first begins."""


class Miner(NamedTuple):
    candidates: Callable[[int], Iterable[Candidate]]
    """Plays the deal with this number, and yields the puzzles found in that game."""
    deals: range
    """The deal numbers that the shipped puzzles came from. No other miner, list of deals or benchmark uses them."""
    per_level: int
    level_steps: tuple[float, ...] = KLONDIKE_LEVELS
    explain: Callable[[Candidate], Candidate | None] = lambda candidate: candidate


def _choices(draw: int, number: int) -> Iterable[Candidate]:
    # Imported only when used, because it needs numba, as the audit does. The other commands work without numba.
    found: Iterable[Candidate] = import_module("tools.puzzles.klondike.choices").candidates(draw, number)
    return found


MINERS = {
    "k1-fewest": Miner(partial(uncover.candidates, 1), range(5_000_001, 5_020_001), 210),
    "k3-fewest": Miner(partial(uncover.candidates, 3), range(6_000_001, 6_015_001), 210),
    "ph-fewest": Miner(swaps.candidates, range(7_000_001, 7_008_001), 210, PAT_HAND_LEVELS),
    "k1-choose": Miner(partial(_choices, 1), range(8_000_001, 8_009_001), 170, explain=partial(traps.with_reasons, 1)),
    "k3-choose": Miner(partial(_choices, 3), range(9_000_001, 9_006_001), 120, explain=partial(traps.with_reasons, 3)),
    "k1-win": Miner(
        partial(endings.candidates, 1), range(8_100_001, 8_160_001), 120, explain=partial(traps.with_reasons, 1)
    ),
    "k3-win": Miner(
        partial(endings.candidates, 3), range(9_100_001, 9_140_001), 120, explain=partial(traps.with_reasons, 3)
    ),
    "fc-choose": Miner(turning_points.choices, range(10_000_001, 10_001_401), 80),
    "fc-win": Miner(turning_points.endings, range(10_100_001, 10_101_501), 30),
}


def found_so_far(path: Path) -> list[Candidate]:
    candidates = [Candidate(*json.loads(line)) for line in path.read_text().splitlines()] if path.exists() else []
    return [candidate._replace(goal=Goal(candidate.goal), traps=tuple(candidate.traps)) for candidate in candidates]


def mine(miner: Miner, path: Path, deals: int | None) -> None:
    """Appends each game's finds to a file as they come, so a run that is stopped carries on where it left off."""
    first = max((candidate.deal + 1 for candidate in found_so_far(path)), default=miner.deals.start)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a") as file:
        for number in range(first, miner.deals.stop if deals is None else first + deals):
            file.writelines([json.dumps(candidate) + "\n" for candidate in miner.candidates(number)])
            file.flush()


def add(miner: Miner, found: Path, target: Path) -> int:
    """Appends the best of the finds to a set's file, and returns how many. A deal gives a set only one puzzle."""
    used = {int(line.split()[0]) for line in target.read_text().splitlines()} if target.exists() else set()
    fresh = (candidate for candidate in found_so_far(found) if candidate.deal not in used)
    selector = Selector(miner.level_steps, filter(None, map(miner.explain, fresh)))
    chosen = selector.choose(miner.per_level)
    with target.open("a", newline="\n") as file:
        file.writelines(map(selector.line, chosen))
    return len(chosen)


def audit(first_day: date) -> None:
    """Retires each "Uncover a card" whose answer is not a good move."""
    fault_of = import_module("tools.puzzles.klondike.audit").fault_of
    entries = [entry for name in ("k1", "k3") for entry in puzzles.entries(name).values()]
    unchecked = [entry.id for entry in entries if entry.goal is Goal.FEWEST and puzzles.can_be_set(entry.id)]
    with (puzzles.FOLDER / "retired.txt").open("a", newline="\n") as file:
        for puzzle in map(puzzles.find, unchecked):
            if fault := fault_of(puzzle.position(), puzzle.solution):
                print(puzzle.id, first_day, fault, file=file, flush=True)


def choose_lessons() -> None:
    """Chooses Klondike's and FreeCell's lessons afresh, and keeps Pat Hand's."""
    chosen = {**puzzles.lessons(), **lessons.lessons(), **freecell_lessons.lessons()}
    lines = (f"{idea} {' '.join(ids)}\n" for idea, ids in chosen.items())
    (puzzles.FOLDER / "lessons.txt").write_text("".join(lines), newline="\n")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.puzzles", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    mining = commands.add_parser("mine", help=f"play games, and keep what is found in {FOUND}")
    mining.add_argument("miner", choices=MINERS)
    mining.add_argument("--deals", type=int, metavar="N", help="games to play (default: up to the last that shipped)")
    commands.add_parser("add", help="append the best of those finds to their set").add_argument("miner", choices=MINERS)
    auditing = commands.add_parser("audit", help="retire Klondike puzzles whose answers are bad moves")
    auditing.add_argument("first_day", type=date.fromisoformat, help="a day after the next release, as YYYY-MM-DD")
    commands.add_parser("lessons", help="choose the puzzles of Klondike's and FreeCell's courses")
    checking = commands.add_parser("check", help="put a sample of Klondike's answers before the game's own review")
    checking.add_argument("--sample", type=int, default=60, metavar="N", help="puzzles from each group")
    args = parser.parse_args()
    try:
        if args.command == "mine":
            mine(MINERS[args.miner], FOUND / f"{args.miner}.jsonl", args.deals)
        elif args.command == "add":
            target = puzzles.FOLDER / f"{puzzles.set_of(args.miner)}.txt"
            print(add(MINERS[args.miner], FOUND / f"{args.miner}.jsonl", target), "puzzles added", file=sys.stderr)
        elif args.command == "audit":
            audit(args.first_day)
        elif args.command == "check":
            check.check(args.sample)
        else:
            choose_lessons()
    except KeyboardInterrupt:
        print("Stopped. Run the same command to carry on.", file=sys.stderr)
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
