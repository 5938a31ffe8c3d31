"""Measures FreeCell's solver beside Freecell Solver: python -m tools.bench.freecell [--quick] [--only PART ...]

The exit status is 1 if any verdict is wrong. A missed target is only reported.
"""

import argparse
import shutil
import sys
from collections.abc import Iterator, Sequence
from statistics import mean, median, quantiles

from game.catalogue import GRADES
from game.definition import Options
from game.freecell import solver
from game.freecell.definition import FREECELL
from game.freecell.lines import effort
from game.search import Verdict
from tools.bench.freecell import peer
from tools.bench.freecell.runs import line_run, start, verdict_run
from tools.bench.targets import Row, faults, note

IMPOSSIBLE = (11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948)
"""The only deals of the first million that cannot be won with four cells."""
PEER_STATES = 200_000
FEW_CELLS_STATES = 50_000


def deals(scale: float) -> Iterator[Row]:
    numbers = range(1, round(32_000 * scale) + 1)
    ours, theirs = [], []
    for number in numbers:
        ours.append(verdict_run(number))
        theirs.append(peer.solve(start(number), peer.FAST, PEER_STATES))
        if number % 1000 == 0:
            print(f"    deal {number}", file=sys.stderr)
    wrong = sum(
        verdict != Verdict.UNKNOWN and (verdict == Verdict.UNWINNABLE) != (number in IMPOSSIBLE)
        for number, (verdict, _) in zip(numbers, ours, strict=True)
    )
    yield faults("Four cells: wrong verdicts", wrong, len(numbers))
    decided = _share_in_a_second(ours)
    yield Row(f"Deals 1 to {numbers[-1]} decided in 1 s", f"{decided:.2%}", "at least 99.8%", decided >= 0.998)
    note(f"{_times([seconds for _, seconds in ours])}; {sum(one == Verdict.UNKNOWN for one, _ in ours)} unknown")
    note(f"fc-solve: {_share_in_a_second([one[:2] for one in theirs]):.2%}; {_times([one.seconds for one in theirs])}")


def impossible(scale: float) -> Iterator[Row]:
    for number in IMPOSSIBLE[: max(1, round(len(IMPOSSIBLE) * scale))]:
        verdict, seconds = verdict_run(number)
        other = peer.solve(start(number), peer.EXHAUSTIVE, solver.MOST_STATES)
        figure = f"{verdict} in {seconds:.1f} s (fc-solve {other.seconds:.2f} s)"
        is_met = verdict == Verdict.UNWINNABLE and seconds <= 60
        yield Row(f"Deal {number}", figure, "lost in 60 s", is_met, is_fault=verdict == Verdict.WINNABLE)


def cells(scale: float) -> Iterator[Row]:
    for count in (1, 2, 3):
        pairs = [
            (
                verdict_run(number, count, FEW_CELLS_STATES)[0],
                peer.solve(start(number, count), peer.EXHAUSTIVE, PEER_STATES)[0],
            )
            for number in range(1, round(200 * scale) + 1)
        ]
        both = [(ours, theirs) for ours, theirs in pairs if Verdict.UNKNOWN not in (ours, theirs)]
        yield faults(f"Cells {count}: verdicts unlike fc-solve's", sum(a != b for a, b in both), len(both))
        lost = sum(ours == Verdict.UNWINNABLE for ours, _ in both)
        unknown = [sum(verdict == Verdict.UNKNOWN for verdict in side) for side in zip(*pairs, strict=True)]
        note(f"{lost} of them lost; of {len(pairs)} deals, {unknown[0]} unknown to us and {unknown[1]} to fc-solve")


def lines(scale: float) -> Iterator[Row]:
    numbers = range(1, round(300 * scale) + 1)
    for name, wider, sample in (("Hints' line", (), numbers), ("solve --short", solver.WIDER, numbers[::15])):
        runs = [line_run(number, wider) for number in sample]
        length = mean(effort(moves) for moves, _ in runs)
        yield Row(f"{name}: mean moves, of {len(runs)}", f"{length:.1f}", "at most 40", length <= 40)
        theirs = mean(peer.solve(start(number), peer.FAST, PEER_STATES).moves for number in sample)
        note(f"{_times([seconds for _, seconds in runs])}; fc-solve's quick preset takes {theirs:.1f} moves")


def grades(scale: float) -> Iterator[Row]:
    """Grading never asks whether a deal can be won with fewer cells, so that is an outside check on it."""
    shares = []
    for grade in GRADES:
        numbers = FREECELL.winnable_numbers(Options(cells=4), grade, {})[: round(150 * scale)]
        answers = [peer.solve(start(number, 1), peer.EXHAUSTIVE, PEER_STATES) for number in numbers]
        shares.append(mean(answer.verdict is Verdict.WINNABLE for answer in answers))
    figure = ", ".join(f"{share:.0%}" for share in shares)
    yield Row("Easy, medium, hard: fc-solve wins with 1 cell", figure, "falling", shares[0] > shares[1] > shares[2])


PARTS = {part.__name__: part for part in (impossible, cells, lines, grades, deals)}


def _share_in_a_second(runs: Sequence[tuple[str, float]]) -> float:
    return mean(verdict != Verdict.UNKNOWN and seconds <= 1 for verdict, seconds in runs)


def _times(seconds: Sequence[float]) -> str:
    slow = quantiles(seconds, n=100, method="inclusive")[-1]
    return f"median {1000 * median(seconds):.0f} ms, 99% in {1000 * slow:.0f} ms, longest {max(seconds):.1f} s"


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.bench.freecell")
    parser.add_argument("--quick", action="store_true", help="a tenth of each sample")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS, metavar="PART", help=", ".join(PARTS))
    args = parser.parse_args()
    if not shutil.which(peer.PROGRAM):
        parser.error(f"{peer.PROGRAM} is not installed. Debian's package is freecell-solver-bin")
    status = 0
    for name in args.only:
        for row in PARTS[name](0.1 if args.quick else 1):
            row.show()
            status |= row.is_fault
    return status


if __name__ == "__main__":
    sys.exit(main())
