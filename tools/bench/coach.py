"""Measures the Klondike coach against its targets: python -m tools.bench.coach [PART ...] [--quick]

The exit status is 1 if anything is wrong. A missed target is only reported.
"""

import argparse
import json
import platform
import shutil
import sys
import tempfile
from functools import cache
from importlib.util import find_spec
from math import sqrt
from pathlib import Path
from random import Random
from statistics import mean
from typing import TYPE_CHECKING, Any

from game.klondike.coach import play_out, rank_plans, view_of
from game.klondike.fair import fair_deals
from game.klondike.rules import DRAW, is_won
from game.klondike.unknown import redeals
from game.search import finish
from tools.bench.coach_runs import along, deals, timings
from tools.common import PYODIDE, ROOT
from tools.site.runtime import in_pyodide

if TYPE_CHECKING:
    from tools.bench.coach_checks import CompiledCoach

WIN_TARGETS = {1: (75, 77), 3: (50, 53)}
"""By cards drawn: the least share of deals to win, and a further aim."""
REVIEW_SECONDS = {1: 4, 3: 6}
HAS_NUMBA = find_spec("numba") is not None


class Bench:
    def __init__(self, draw: int, quick: bool) -> None:
        self.draw = draw
        self.quick = quick
        self.wrong = 0

    def size(self, full: int) -> int:
        return full // 10 if self.quick else full

    def wins(self) -> None:
        twin = _compiled_coach(self.draw)
        records = twin.play(deals(self.draw, self.size(20_000)))
        share = 100 * mean(won for won, _ in records)
        least, aim = WIN_TARGETS[self.draw]
        self.row(f"won, of {len(records)}", _interval(share, len(records)), f"at least {least}%", share >= least)
        self.row("further aim", f"{share:.1f}%", f"{aim}%", share >= aim)
        bands = twin.calibration(records)
        gap = 100 * max(abs(band.stated - band.won) for band in bands)
        self.row("stated chance, worst band", f"{gap:.1f} points", "within 5", gap <= 5)
        _note("stated/won: " + " ".join(f"{100 * band.stated:.0f}/{100 * band.won:.0f}" for band in bands))
        fair = len(fair_deals(self.draw, None))
        self.row("fair deals", str(fair), "at least 2500", fair >= 2500)

    def shipped(self) -> None:
        starts = deals(self.draw, self.size(1000))
        results = [finish(play_out(start)) for start in starts]
        games = [along(start, moves) for start, (_, moves) in zip(starts, results, strict=True)]
        wins = [moves for won, moves in results if won]
        _note(f"the game's own Python won {_interval(100 * len(wins) / len(starts), len(starts))} of {len(starts)}")
        _note(
            f"a win takes {mean(map(len, wins)):.0f} moves, {mean(win.count(DRAW) for win in wins):.0f} of them draws"
        )
        false_wins = sum(won != is_won(game[-1]) for game, (won, _) in zip(games, results, strict=True))
        self.faults("results that the rules deny", false_wins, len(games))

        chance = Random(1)
        sample = [chance.choice(game[:60]) for game in games[: self.size(300)]]
        changed = sum(
            finish(rank_plans(view_of(position))) != finish(rank_plans(view_of(next(redeals(position)))))
            for position in sample
        )
        self.faults("decisions changed by a redeal", changed, len(sample))
        if HAS_NUMBA:
            from tools.bench.coach_checks import same_game

            agreed = sum(map(same_game, _compiled_coach(self.draw).play(starts), games, (won for won, _ in results)))
            self.faults("games that the twin plays otherwise", len(games) - agreed, len(games))

    def review(self) -> None:
        from tools.bench.review import rows

        for row in rows(_compiled_coach(self.draw), deals(self.draw, self.size(300))):
            self.row(*row)

    def speed(self) -> None:
        self.show_timings("CPython", timings(self.draw, self.size(40)))

    def browser(self) -> None:
        if not (PYODIDE.exists() and shutil.which("node")):
            _note("skipped: Pyodide under Node is not installed")
            return
        with tempfile.TemporaryDirectory() as scratch:
            script = Path(scratch) / "timings.py"
            script.write_text(
                "import json, sys; sys.path.insert(0, '/work')\n"
                "from tools.bench.coach_runs import timings\n"
                f"print(json.dumps(timings({self.draw}, {self.size(40)})))\n"
            )
            figures = json.loads(in_pyodide(ROOT, script))
        self.show_timings("Pyodide under Node", figures)
        for name, limit in (("hints", 0.2), ("charts", 1), ("reviews", REVIEW_SECONDS[self.draw])):
            median = figures[name]["median"]
            self.row(f"{name} in Pyodide, median", f"{median:.2f} s", f"{limit} s", median <= limit)

    def show_timings(self, where: str, figures: dict[str, dict[str, Any]]) -> None:
        hints = figures["hints"]
        self.faults("winnable games lost by hints", hints["broken"], hints["promised"])
        _note(f"the solver overruled the coach in {hints['overruled']} of {hints['count']} hints")
        for name, run in figures.items():
            whole = "median {median:.3f} s, 95% within {p95:.3f}, longest {longest:.3f}".format(**run)
            middle, most, longest = (1000 * run[f"slice_{part}"] for part in ("median", "p999", "longest"))
            slices = f"median {middle:.2f} ms, 99.9% within {most:.2f}, longest {longest:.1f}"
            _note(f"{where}, {run['count']} {name}: {whole}; slices: {slices}")

    def faults(self, name: str, count: int, among: int) -> None:
        self.wrong += count
        self.row(name, f"{count} of {among}", "0", count == 0)

    def row(self, name: str, value: str, target: str, met: bool) -> None:
        print(f"Draw {self.draw}: {name:36}{value:>13}   target {target:14}{'met' if met else 'MISSED'}", flush=True)


PARTS = {part.__name__: part for part in (Bench.wins, Bench.shipped, Bench.review, Bench.speed, Bench.browser)}
_COMPILED_PARTS = ("wins", "review")


@cache
def _compiled_coach(draw: int) -> "CompiledCoach":
    from tools.bench.coach_checks import CompiledCoach

    return CompiledCoach(draw)


def _interval(percent: float, count: int) -> str:
    return f"{percent:.1f} ± {1.96 * sqrt(percent * (100 - percent) / count):.1f}%"


def _note(text: str) -> None:
    print(f"    {text}", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.bench.coach", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; default: all")
    parser.add_argument("--quick", action="store_true", help="a tenth of each sample")
    parser.add_argument("--draw", type=int, choices=WIN_TARGETS, help="default: both")
    args = parser.parse_args()
    if unknown := set(args.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    print(f"{platform.python_implementation()} {platform.python_version()}; intervals are 95%")
    benches = [Bench(draw, args.quick) for draw in WIN_TARGETS if args.draw in (None, draw)]
    try:
        for part in args.parts or PARTS:
            if part in _COMPILED_PARTS and not HAS_NUMBA:
                _note(f"{part}: skipped; pip install -r requirements/train.txt to measure it")
                continue
            for bench in benches:
                PARTS[part](bench)
    except KeyboardInterrupt:
        return 130
    return 1 if any(bench.wrong for bench in benches) else 0


if __name__ == "__main__":
    sys.exit(main())
