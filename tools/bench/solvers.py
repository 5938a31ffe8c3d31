"""Measures the solvers against their targets: python -m tools.bench.solvers [--quick] [--data DIR] [--only PART ...]

The exit status is 1 if any answer is wrong. A missed speed target is only reported.
"""

import argparse
import csv
import platform
import sys
from pathlib import Path

from game import catalogue
from game.klondike.rules import VEGAS_PASSES
from tools.bench import solver_checks, solver_runs
from tools.bench.solver_runs import Figures, Progress
from tools.bench.targets import Row, faults, note

DEFAULT_DATA = Path(__file__).resolve().parents[3] / "shared" / "data"
KLONDIKE_DATA, PAT_HAND_DATA = "klondike-verdicts.tsv", "pat-hand-verdicts.tsv"
DECIDED_TARGETS = {(1, None): 99, (3, None): 94, (1, 1): 80, (3, 3): 80}
DRAW_3_AIM = 97
SHORTEST_DATA = "klondike-shortest.tsv"
SHORT_RATIO = 1.10
PARTS = ("klondike", "short", "midgame", "loss", "finishes", "pat_hand", "par", "grades")


class Bench:
    def __init__(self, data: Path | None, quick: bool) -> None:
        self.data = data
        self.quick = quick
        self.wrong = 0

    def size(self, full: int) -> int:
        return full // 10 if self.quick else full

    def deals(self, file: str, count: int, draw: int | None = None) -> tuple[list[str], list[str] | None]:
        """Reference deals with their verdicts, or else this many numbered ones."""
        if self.data is None:
            return solver_runs.numbered_deals(self.size(count)), None
        rows = _rows(self.data / file, draw)
        rows = rows[: self.size(len(rows))]
        return [row["cards"] for row in rows], [row["verdict"] for row in rows]

    def klondike(self) -> None:
        for (draw, passes), target in DECIDED_TARGETS.items():
            name = _mode_name(draw, passes)
            deals, expected = self.deals(KLONDIKE_DATA, 500, draw)
            run = solver_runs.klondike_run(deals, draw, passes, expected, progress=_progress(name))
            decided = run["decided_percent"]
            _row(f"{name}: decided in 1 s", f"{decided:.1f}%", f"at least {target}%", decided >= target)
            if (draw, passes) == (3, None):
                _row(f"{name}: further aim", f"{decided:.1f}%", f"{DRAW_3_AIM}%", decided >= DRAW_3_AIM)
            self.faults(f"{name}: wrong answers", run["wrong"], run["deals"])
            note(f"{_verdicts(run)}; {_times(run)}; {run['mean_moves']:.0f} moves a win")
        run = solver_runs.slice_run(solver_runs.numbered_deals(self.size(100)), 3, _progress("Slices"))
        note(f"work between yields: {_times(run)}")

    def short(self) -> None:
        for draw in VEGAS_PASSES:
            name = f"Short lines, draw {draw}"
            deals, fewest = solver_runs.numbered_deals(self.size(100)), None
            if self.data and (self.data / SHORTEST_DATA).is_file():
                rows = _rows(self.data / SHORTEST_DATA, draw)[: len(deals)]
                deals, fewest = [row["cards"] for row in rows], [int(row["fewest_moves"]) for row in rows]
            run = solver_runs.short_run(deals, draw, fewest, progress=_progress(name))
            if fewest:
                ratio = run["short_ratio"]
                _row(f"{name}: over the minimum", f"{ratio:.3f}", f"at most {SHORT_RATIO:.2f}", ratio <= SHORT_RATIO)
                note(f"the median ratio; the worst is {run['short_worst_ratio']:.2f}; plain {run['plain_ratio']:.3f}")
            self.faults(f"{name}: lines that fail", run["wrong"], run["deals"])
            note(f"{_verdicts(run)}; {_times(run)}; {run['short_moves']:.0f} moves, plain {run['plain_moves']:.0f}")

    def finishes(self) -> None:
        name = "Finishes with a needless turn-over"
        check = solver_checks.finish_check(self.size(400), 5000, _progress(name))
        self.faults(name, check["disagreed"], check["finishes"])
        note(f"{check['turning']} turn the waste over, {check['skipped']} of them too big to check; {_times(check)}")

    def midgame(self) -> None:
        name = "Mid-game against exhaustive search"
        check = solver_checks.midgame_check(self.size(3000), 1500, _progress(name))
        self.faults(name, check["disagreed"], check["compared"])
        note(f"{check['lost']} of them lost; {check['skipped']} more were too big to search exhaustively")

    def loss(self) -> None:
        check = solver_checks.loss_check(self.size(400), _progress("Loss search"))
        settled = check["settled_percent"]
        _row("Loss search: settled", f"{settled:.1f}%", "at least 99%", settled >= 99)
        self.faults("Loss search against unbounded search", check["disagreed"], check["positions"])
        note(f"{check['games']} stuck games, {check['lost']} lost positions; during play {_times(check)}")

    def pat_hand(self) -> None:
        deals, expected = self.deals(PAT_HAND_DATA, 1000)
        run = solver_runs.pat_hand_run(deals, expected, _progress("Pat Hand"))
        _row("Pat Hand: decided", f"{run['decided_percent']:.1f}%", "100%", not run["unknown"])
        _row("Pat Hand: median time", f"{run['median_ms']:.1f} ms", "under 5 ms", run["median_ms"] < 5)
        self.faults("Pat Hand: wrong answers", run["wrong"], run["deals"])
        note(f"{_verdicts(run)}; {_times(run)}")

    def par(self) -> None:
        for hinted, name in ((False, "Par, random layouts"), (True, "Par, hinted layouts")):
            deals = solver_runs.numbered_deals(self.size(1000))
            run = solver_runs.par_run(deals, hinted, progress=_progress(name))
            found = run["decided_percent"]
            _row(f"{name}: found in 1 s", f"{found:.1f}%", "at least 99%", found >= 99)
            self.faults(f"{name}: lines that fail", run["wrong"], run["deals"])
            note(f"{_times(run)}; mean par {run['mean_moves']:.1f}")
        check = solver_checks.par_check(self.size(90), self.size(20), _progress("Par against brute force"))
        self.faults("Par against brute force", check["disagreed"], check["compared"])

    def grades(self) -> None:
        print("Catalogues, and how simple play does in fresh games")
        for draw, limit in VEGAS_PASSES.items():
            for passes in (None, limit):
                for grade, result in solver_checks.grade_check(draw, passes, self.size(200)).items():
                    note(
                        f"{_mode_name(draw, passes)}, {grade}: {result['deals']} deals, "
                        f"{result['won_percent']:.1f}% won, {result['mean_score']:.1f} cards up"
                    )
        for grade in catalogue.GRADES:
            numbers = catalogue.pat_hand_deals(grade)
            deals = [str(number) for number in numbers[: self.size(500)]]
            in_order, coached = (solver_runs.par_run(deals, hinted)["mean_moves"] for hinted in (False, True))
            note(f"Pat Hand, {grade}: {len(numbers)} deals, par {in_order:.2f} as dealt, {coached:.2f} coached")

    def faults(self, name: str, count: int, among: int) -> None:
        self.wrong += count
        faults(name, count, among).show()


def _rows(path: Path, draw: int | None) -> list[dict[str, str]]:
    with path.open(encoding="utf-8-sig", newline="") as lines:
        return [row for row in csv.DictReader(lines, delimiter="\t") if not draw or row["draw"] == str(draw)]


def _mode_name(draw: int, passes: int | None) -> str:
    return f"{'Vegas' if passes else 'Klondike'} draw {draw}"


def _verdicts(run: Figures) -> str:
    return ", ".join(f"{run[verdict]} {verdict}" for verdict in ("winnable", "unwinnable", "unknown"))


def _times(run: Figures) -> str:
    return f"median {run['median_ms']:.2f} ms, 99% within {run['p99_ms']:.2f}, longest {run['max_ms']:.2f}"


def _row(name: str, value: str, target: str, is_met: bool) -> None:
    Row(name, value, target, is_met).show()


def _progress(name: str) -> Progress:
    def show(done: int, total: int) -> None:
        text = f"  {name}: {done} of {total}" if done < total else ""
        if sys.stderr.isatty():
            print(f"\r{text:70}\r", end="", file=sys.stderr, flush=True)
        elif text and done % 250 == 0:
            print(text, file=sys.stderr, flush=True)

    return show


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.bench.solvers", description=__doc__)
    parser.add_argument("--quick", action="store_true", help="a tenth of each sample")
    parser.add_argument("--data", type=Path, metavar="DIR", help="reference verdicts (default: ../shared/data)")
    parser.add_argument("--only", dest="parts", nargs="+", choices=PARTS, metavar="PART", help=", ".join(PARTS))
    args = parser.parse_args()
    data = args.data or DEFAULT_DATA
    if missing := [file for file in (KLONDIKE_DATA, PAT_HAND_DATA) if not (data / file).is_file()]:
        if args.data:
            parser.error(f"{args.data} has no {missing[0]}")
        data = None
    source = f"the reference deals in {data}" if data else "numbered deals, which have no reference verdicts"
    print(f"{platform.python_implementation()} {platform.python_version()}, on {source}")
    bench = Bench(data, args.quick)
    try:
        for part in args.parts or PARTS:
            getattr(bench, part)()
    except KeyboardInterrupt:
        return 130
    return 1 if bench.wrong else 0


if __name__ == "__main__":
    sys.exit(main())
