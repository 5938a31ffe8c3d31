"""What is known of a result beyond its row, and how two copies of it become one. docs/save-format.md has the names."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from game.catalogue import GRADES
from game.player.storage.documents import LATEST_STAMP, MOST_MOVES, is_number

Facts = dict[str, Any]
AT = "at"
"""The stamp of the result that they belong to."""
REVISED = "revised"
"""How often they have been changed."""
RESET = "reset"
"""The stamp of the latest result that a reset of the statistics has taken out."""
MILLE = 1000
"""Chances are stored in thousandths."""
_MOST_CHANCE = 100 * MILLE


def _newer(_older: Any, newer: Any) -> Any:
    return newer


class Fact(NamedTuple):
    is_valid: Callable[[object], bool]
    merge: Callable[[Any, Any], Any] = _newer
    """Is given the value of the copy that was revised less often, then the other's."""
    outlives_result: bool = False
    """Whether it is true of the game however it ends. The others go when another result takes this one's place."""


def _number(most: int, least: int = 0) -> Callable[[object], bool]:
    return lambda value: is_number(value, most, least)


def _is_flag(value: object) -> bool:
    return isinstance(value, bool)


def _are_costs(value: object) -> bool:
    return isinstance(value, dict) and all(map(_number(_MOST_CHANCE), value.values()))


FACTS = {
    AT: Fact(_number(LATEST_STAMP)),
    REVISED: Fact(_number(LATEST_STAMP), max),
    RESET: Fact(lambda value: _is_flag(value) or is_number(value, LATEST_STAMP), max, outlives_result=True),
    "grade": Fact(("", *GRADES).__contains__, max, outlives_result=True),
    "shown": Fact(_is_flag, max),
    "late": Fact(_is_flag, max),
    "stars": Fact(_number(3), max),
    "par": Fact(_number(MOST_MOVES)),
    "target": Fact(_number(MOST_MOVES)),
    "short": Fact(_number(MOST_MOVES)),
    "mistakes": Fact(_number(MOST_MOVES)),
    "start": Fact(_number(MILLE)),
    "luck": Fact(_number(_MOST_CHANCE, -_MOST_CHANCE)),
    "costs": Fact(_are_costs),
}
_UNKNOWN = Fact(lambda value: True)
"""Such as a later release's, which is carried along."""


def faults(facts: Mapping[str, object]) -> list[str]:
    return [name for name, value in facts.items() if not FACTS.get(name, _UNKNOWN).is_valid(value)]


def mended(facts: Facts) -> Facts:
    wrong = faults(facts)
    return {name: value for name, value in facts.items() if name not in wrong}


def merged(at: int, *copies: Facts) -> Facts:
    """The facts of the result that is stamped `at`. Every tab and device comes to the same, in any order."""
    found: Facts = {}
    for copy in sorted(copies, key=lambda copy: (copy.get(REVISED, 0), repr(sorted(copy.items())))):
        for name, value in copy.items():
            fact = FACTS.get(name, _UNKNOWN)
            if fact.outlives_result or copy.get(AT) == at:
                found[name] = fact.merge(found[name], value) if name in found else value
    return found | {AT: at}
