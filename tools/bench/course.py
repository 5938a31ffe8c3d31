"""Measures what each Klondike lesson is worth: python -m tools.bench.course [--quick] [--draw N] [--first DEAL]

A simulated player who knows the first k lessons plays the same deals for each k. A missed target is only reported.
"""

import argparse
import sys
from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from game.cards import shuffled
from game.klondike.ideas import COURSE
from game.klondike.rules import deal
from tools.bench.coach.runs import FIRST_DEAL
from tools.course_player import play_out

DEALS = 5000
WIN_TARGETS = {1: (70, 73), 3: (37, 42)}
"""By cards drawn: the least share of deals that the whole course must win, and a further aim."""
NOISE = 3
"""In standard errors. Two would be passed by luck too often, with so many gains to test."""


class Share(NamedTuple):
    percent: float
    error: float

    @property
    def is_beyond_noise(self) -> bool:
        return self.percent > NOISE * self.error


def share_of(results: Sequence[int]) -> Share:
    return Share(100 * fmean(results), 100 * stdev(results) / sqrt(len(results)))


def gain(before: Sequence[bool], after: Sequence[bool]) -> Share:
    """Paired deal by deal."""
    return share_of([later - earlier for earlier, later in zip(before, after, strict=True)])


def measure(draw: int, numbers: range) -> set[str]:
    """Prints a row for each lesson, and gives those that help."""
    starts = [deal(shuffled(number), draw) for number in numbers]

    def wins(known: Sequence[str]) -> list[bool]:
        return [play_out(start, known, number)[0] for start, number in zip(starts, numbers, strict=True)]

    won, helpful = wins(()), set()
    print(f"Draw {draw}: {'no lesson':16}{share_of(won).percent:5.1f}%", flush=True)
    for count, lesson in enumerate(COURSE, 1):
        before, won = won, wins(COURSE[:count])
        step = gain(before, won)
        helpful |= {lesson} if step.is_beyond_noise else set()
        figures = f"{share_of(won).percent:5.1f}%   {step.percent:+5.1f} ± {step.error:.1f}"
        print(f"Draw {draw}: {lesson:16}{figures}", flush=True)
    whole = share_of(won)
    for name, target in zip(("target", "further aim"), WIN_TARGETS[draw], strict=True):
        verdict = "met" if whole.percent >= target else "MISSED"
        print(f"Draw {draw}: whole course {whole.percent:.2f} ± {whole.error:.1f}%; {name} {target}%: {verdict}")
    return helpful


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.bench.course", description=__doc__)
    parser.add_argument("--quick", action="store_true", help="a tenth of the deals")
    parser.add_argument("--draw", type=int, choices=WIN_TARGETS, help="default: both")
    parser.add_argument("--first", type=int, default=FIRST_DEAL, metavar="DEAL", help="tune on others than the default")
    args = parser.parse_args()
    numbers = range(args.first, args.first + (DEALS // 10 if args.quick else DEALS))
    print(f"{len(numbers)} deals from {numbers[0]}; ± is one standard error, paired for a lesson's gain")
    try:
        helpful = set().union(*(measure(draw, numbers) for draw in WIN_TARGETS if args.draw in (None, draw)))
    except KeyboardInterrupt:
        return 130
    idle = ", ".join(lesson for lesson in COURSE if lesson not in helpful)
    print(f"Lessons that gain no more than {NOISE} standard errors in any mode played: {idle or 'none'}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
