"""How the benchmarks that need no browser print a figure beside its target."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple


class Row(NamedTuple):
    name: str
    value: str
    target: str
    is_met: bool
    is_fault: bool = False
    """Whether it shows a wrong answer, which fails the run. A missed target is only reported."""

    def show(self, prefix: str = "") -> None:
        verdict = "met" if self.is_met else "MISSED"
        print(f"{prefix + self.name:50}{self.value:>38}   target {self.target:14}{verdict}", flush=True)


def faults(name: str, count: int, among: int) -> Row:
    return Row(name, f"{count} of {among}", "0", is_met=not count, is_fault=bool(count))


def share(name: str, cases: Sequence[bool], least: int = 0, most: int = 100) -> Row:
    """How many of the cases are true, with Wilson's 95% interval, against a target in percent."""
    count, size = sum(cases), max(1, len(cases))
    middle = (count + 1.92) / (size + 3.84)
    half = 1.96 * sqrt(count * (size - count) / size + 0.96) / (size + 3.84)
    value = f"{count} of {len(cases)}, {count / size:.1%} ({max(0, middle - half):.1%} to {middle + half:.1%})"
    target = f"at least {least}%" if least else f"at most {most}%"
    return Row(name, value, target, least <= 100 * count / size <= most)


def note(text: str) -> None:
    print(f"    {text}", flush=True)
