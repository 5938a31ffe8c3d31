"""Deal numbers that are proved winnable. tools/catalogue.py makes the files.

A file has one mark for each deal number from 1 up, so it grows only at its end.
"""

from collections.abc import Sequence
from datetime import date
from functools import cache
from itertools import compress, count
from typing import Literal

from game.resources import ASSETS

FOLDER = ASSETS / "deals"
PAT_HAND_FILE = "pat-hand.txt"
GRADES = ("easy", "medium", "hard")
GRADE_MARKS = dict(zip(GRADES, "emh", strict=True))
WINNABLE_MARK = "w"
"""Proved winnable, but not graded."""
UNPROVED_MARK = "."

# Daily deals are the same for everyone only as long as these two never change.
DAILY_DEALS = 5000
_DAILY_STRIDE = 3091
"""It shares no factor with DAILY_DEALS, so each deal has its day before any comes again."""


def deals_in(file: str, grade: str | None) -> Sequence[int]:
    """The winnable deals of one grade, or of all."""
    return _numbers(file, _marks(grade))


def klondike_file(draw: int, passes: int | None) -> str:
    return f"klondike-draw-{draw}.txt" if passes is None else f"klondike-draw-{draw}-passes-{passes}.txt"


def klondike_deals(draw: int, passes: int | None, grade: str | None) -> Sequence[int]:
    """The winnable deals of one grade, or of all. `passes` is None, or at most the Vegas limit."""
    return deals_in(klondike_file(draw, passes), grade)


def pat_hand_deals(grade: str | None = None) -> Sequence[int]:
    """The winnable deals of one grade, or of all."""
    return deals_in(PAT_HAND_FILE, grade)


def daily_deal(game: Literal["klondike", "pat-hand"], draw: int, day: date) -> int:
    """The winnable deal of a calendar date. Pat Hand ignores `draw`."""
    deals = klondike_deals(draw, None, None) if game == "klondike" else pat_hand_deals()
    # Without an offset, both draw modes would often have the same cards within a few days.
    offset = draw * DAILY_DEALS // 4 if game == "klondike" else 0
    return deals[(day.toordinal() * _DAILY_STRIDE + offset) % DAILY_DEALS % len(deals)]


def _marks(grade: str | None) -> str:
    return "".join(GRADE_MARKS.values()) + WINNABLE_MARK if grade is None else GRADE_MARKS[grade]


@cache
def _numbers(name: str, wanted: str) -> tuple[int, ...]:
    """The menu asks for tens of thousands of these, so no Python loop runs over the marks."""
    marks = b"".join((FOLDER / name).read_bytes().split())
    is_wanted = bytes(chr(code) in wanted for code in range(256))
    return tuple(compress(count(1), marks.translate(is_wanted)))
