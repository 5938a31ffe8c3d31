"""What a player gives away in a game, from the results that can show it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import sqrt
from typing import NamedTuple

from game.analysis import LuckAndSkill
from game.player.result_log import ResultLog
from game.player.results import LOST, MILLE, WON

WINDOW = 30
"""The figure is of so many of the latest games."""
LEAST_GAMES = 3
LEAST_SPREAD = 0.15
"""No player's games vary less, so a few that happen to agree prove nothing."""


class Sample(NamedTuple):
    given_away: float
    grade: str
    costs: Mapping[str, int]


class Estimate(NamedTuple):
    mean: float
    margin: float
    """Two standard errors."""


def samples(results: ResultLog, mode: str, most: int) -> list[Sample]:
    """The latest, oldest first. Only first tries with no help and no undo past a reveal count."""
    found: list[Sample] = []
    for result in reversed(results.counted(mode)):
        if result.start is not None and result.luck is not None and result.clean and result.outcome in (WON, LOST):
            split = LuckAndSkill(result.start / MILLE, result.luck / MILLE, result.outcome == WON)
            found.append(Sample(split.given_away, result.grade, result.costs or {}))
        if len(found) == most:
            break
    return found[::-1]


def estimate(games: Sequence[Sample]) -> Estimate:
    mean = sum(game.given_away for game in games) / len(games)
    variance = sum((game.given_away - mean) ** 2 for game in games) / (len(games) - 1)
    return Estimate(mean, 2 * max(sqrt(variance), LEAST_SPREAD) / sqrt(len(games)))


def trend(games: Sequence[Sample]) -> list[Estimate]:
    """The figure as it stood after each game, from the first that gave one."""
    return [estimate(games[max(0, end - WINDOW) : end]) for end in range(LEAST_GAMES, len(games) + 1)]


def costliest(games: Sequence[Sample]) -> list[str]:
    """The ideas that were overlooked, the one that cost most first."""
    totals: Counter[str] = sum((Counter(game.costs) for game in games), Counter())
    return [idea for idea, _ in totals.most_common()]
