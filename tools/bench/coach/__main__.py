"""Measures the Klondike coach against its targets: python -m tools.bench.coach [PART ...] [--quick]

The exit status is 1 if anything is wrong. A missed target is only reported.
"""

import argparse
import json
import platform
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from pathlib import Path
from statistics import mean
from typing import Any

from game.klondike.definition import DRAWS
from game.klondike.rules import VEGAS_PASSES
from game.klondike.solver import solve
from game.search import Verdict, finish
from tools.bench.coach.runs import deals, describe_wins, follow_hints, timings
from tools.bench.targets import Row, faults, note
from tools.common import ROOT
from tools.site.runtime import in_pyodide

REVIEW_SECONDS = {1: 4, 3: 6}


def hints(draw: int, count: int) -> Iterator[Row]:
    """Follows the default hints, with unlimited passes and with Vegas's limit."""
    for passes in (None, VEGAS_PASSES[draw]):
        starts = [start._replace(passes=passes) for start in deals(draw, count)]
        games = [follow_hints(start, peek=True) for start in starts]
        lost = [(start, game) for start, game in zip(starts, games, strict=True) if not game.is_won]
        wrong = sum(game.was_winnable or finish(solve(start)).verdict is Verdict.WINNABLE for start, game in lost)
        yield faults(f"winnable {'Vegas ' if passes else ''}deals lost by hints", wrong, count - len(lost) + wrong)
        note(describe_wins(games))
    games = [follow_hints(start, peek=False) for start in starts]
    note(f"Vegas without peeking: {mean(game.cards_up for game in games):.1f} cards up, on average")


def speed(draw: int, count: int) -> Iterator[Row]:
    _show_timings("CPython", timings(draw, count))
    yield from ()


def browser(draw: int, count: int) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as scratch:
        script = Path(scratch) / "timings.py"
        script.write_text(
            "import json, sys; sys.path.insert(0, '/work')\n"
            "from tools.bench.coach.runs import timings\n"
            f"print(json.dumps(timings({draw}, {count})))\n"
        )
        figures = json.loads(in_pyodide(ROOT, script))
    _show_timings("Pyodide under Node", figures)
    for name, limit in (("hints", 0.2), ("stories", 1), ("reviews", REVIEW_SECONDS[draw])):
        median = figures[name]["median"]
        yield Row(f"{name} in Pyodide, median", f"{median:.2f} s", f"{limit} s", median <= limit)


def _with_numba(module: str, function: str, draw: int, count: int) -> Iterator[Row]:
    """These parts load late, so that the others run without numba."""
    try:
        part = getattr(import_module(f"tools.bench.coach.{module}"), function)
    except ModuleNotFoundError as error:
        note(f"skipped: {error}; pip install -r requirements/train.txt")
        return
    yield from part(draw, count)


PARTS: dict[str, tuple[Callable[[int, int], Iterator[Row]], int]] = {
    "wins": (partial(_with_numba, "compiled", "wins"), 20_000),
    "shipped": (partial(_with_numba, "compiled", "shipped"), 1000),
    "hints": (hints, 300),
    "never-peek": (partial(_with_numba, "compiled", "never_peek"), 2000),
    "review": (partial(_with_numba, "review", "rows"), 300),
    "speed": (speed, 40),
    "browser": (browser, 40),
}
"""Each with its number of deals."""


def _show_timings(where: str, figures: dict[str, dict[str, Any]]) -> None:
    for name, run in figures.items():
        whole = "median {median:.3f} s, 95% within {p95:.3f}, longest {longest:.3f}".format(**run)
        middle, most, longest = (1000 * run[f"slice_{part}"] for part in ("median", "p999", "longest"))
        slices = f"median {middle:.2f} ms, 99.9% within {most:.2f}, longest {longest:.1f}"
        note(f"{where}, {run['count']} {name}: {whole}; slices: {slices}")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.bench.coach", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; default: all")
    parser.add_argument("--quick", action="store_true", help="a tenth of each sample")
    parser.add_argument("--deals", type=int, metavar="N", help="this many deals in each sample")
    parser.add_argument("--draw", type=int, choices=DRAWS, help="default: both")
    args = parser.parse_args()
    if unknown := set(args.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    if args.deals is not None and args.deals < 2:
        parser.error("--deals must be at least 2")
    print(f"{platform.python_implementation()} {platform.python_version()}; intervals are 95%")
    is_wrong = False
    try:
        for part, count in (PARTS[name] for name in args.parts or PARTS):
            for draw in [args.draw] if args.draw else DRAWS:
                for row in part(draw, args.deals or (count // 10 if args.quick else count)):
                    row.show(f"Draw {draw}: ")
                    is_wrong |= row.is_fault
    except KeyboardInterrupt:
        return 130
    return 1 if is_wrong else 0


if __name__ == "__main__":
    sys.exit(main())
