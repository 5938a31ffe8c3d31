"""Fair deals, which players know as "No guessing needed": the coach wins them without seeing a face-down card.

tools/train/fair.py makes the files. A file has one mark for each deal number from 1 up.
It is made again whenever the coach changes.
"""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from game import catalogue

FAIR_MARK = "f"
UNFAIR_MARK = "."
GIVEN_AWAY_FILE = catalogue.FOLDER / "klondike-given-away.json"


def fair_file(draw: int) -> Path:
    return catalogue.FOLDER / f"klondike-fair-draw-{draw}.txt"


@cache
def fair_deals(draw: int, grade: str | None) -> Sequence[int]:
    """The catalogue's deals of one grade, or of all, that the coach wins with unlimited passes."""
    return tuple(number for number in catalogue.klondike_deals(draw, None, grade) if is_fair(draw, number))


def is_fair(draw: int, number: int) -> bool | None:
    """None for a deal beyond the file."""
    marks = _marks(draw)
    return marks[number - 1] == FAIR_MARK if 1 <= number <= len(marks) else None


@cache
def given_away() -> dict[str, dict[str, list[float]]]:
    """The chance that the coach and a casual player lose by their moves, by draw and grade, from tools/baselines.py."""
    table: dict[str, dict[str, list[float]]] = json.loads(GIVEN_AWAY_FILE.read_text())
    return table


@cache
def _marks(draw: int) -> str:
    return "".join(fair_file(draw).read_text().split())
