"""The daily deals: which they are, which are won, and the streaks and trophies that follow."""

from collections import Counter
from collections.abc import Iterable
from datetime import date, timedelta
from enum import IntEnum
from typing import Any, NamedTuple

from game.definition import Rules
from game.games import GAMES
from game.links import Deal, numbered
from game.player.result_log import ResultLog
from game.player.results import Result
from game.player.session import fingerprint

DAY = timedelta(days=1)


class Manner(IntEnum):
    """How a win came about, from the least creditable."""

    SHOWN = 1
    HELPED = 2
    CLEAN = 3


class DailyWin(NamedTuple):
    manner: Manner
    extends_streak: bool
    result: Result
    """The best: most stars, then fewest moves, then the earliest."""


def daily_modes() -> dict[str, Rules[Any]]:
    return {mode: game for game in GAMES.values() for mode in game.dailies}


def daily_deal(mode: str, day: date) -> Deal:
    game = daily_modes()[mode]
    return numbered(game.name, game.daily_number(game.dailies[mode], day), **game.dailies[mode])


def recent_day_of(deal: Deal, today: date) -> str:
    """The date whose daily deal this is, if a friend anywhere on Earth could have sent it as theirs."""
    modes = [mode for mode, options in GAMES[deal.game].dailies.items() if options == deal.options]
    days = (today, today - DAY, today + DAY)
    return next((day.isoformat() for mode in modes for day in days if daily_deal(mode, day) == deal), "")


def is_late(daily: str, today: date) -> bool:
    """Whether a win of that day's deal would now be too late for the streak."""
    return bool(daily) and today - date.fromisoformat(daily) > DAY


def manner_of(win: Result) -> Manner:
    return Manner.CLEAN if win.clean else Manner.SHOWN if win.shown else Manner.HELPED


def stars_of(win: Result) -> int:
    """A win whose stars were never worked out has at least the one for winning."""
    return win.stars or 1


def daily_wins(results: ResultLog, mode: str) -> dict[date, DailyWin]:
    """Each day whose deal is won. A reset of the statistics leaves these."""

    def work_out() -> dict[date, DailyWin]:
        days: dict[str, list[Result]] = {}
        for result in (result for result in results.of_mode(mode) if result.daily or result.other_wins):
            for win in (win for win in result.wins if win.daily):
                days.setdefault(win.daily, []).append(win)
        return {date.fromisoformat(day): _day_won(wins) for day, wins in days.items()}

    return results.derived(mode, "daily wins", work_out)


def best_win(results: ResultLog, deal: Deal, day: str) -> Result | None:
    """Of these cards as a daily deal: that day's, or any day's if none is given."""
    modes = [mode for mode, options in GAMES[deal.game].dailies.items() if options == deal.options]
    wins = (win.result for mode in modes for win in daily_wins(results, mode).values())
    return next((win for win in wins if (win.daily == day if day else win.deal == fingerprint(deal))), None)


def _day_won(wins: list[Result]) -> DailyWin:
    best = min(wins, key=lambda win: (-stars_of(win), win.moves, win.order))
    return DailyWin(max(map(manner_of, wins)), any(not (win.shown or win.late) for win in wins), best)


def streak(results: ResultLog, modes: Iterable[str], today: date) -> int:
    """Days in a row with one of these deals won, up to today; or to yesterday, while today's is still to win."""
    days = {day for mode in modes for day, win in daily_wins(results, mode).items() if win.extends_streak}
    last = today if today in days else today - DAY
    length = 0
    while last - length * DAY in days:
        length += 1
    return length


def full_months(days: Iterable[date]) -> list[date]:
    """The first day of each month that has all its days here."""
    counts = Counter(day.replace(day=1) for day in days)
    return sorted(month for month, count in counts.items() if count == (month_after(month) - month).days)


def month_after(month: date) -> date:
    return (month + 31 * DAY).replace(day=1)
