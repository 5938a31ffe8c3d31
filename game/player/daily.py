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
from game.player.results import WON, Result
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


def manner_of(ledger: ResultLog, win: Result) -> Manner:
    return Manner.CLEAN if win.clean else Manner.SHOWN if ledger.fact(win.id, "shown", bool) else Manner.HELPED


def stars_of(ledger: ResultLog, win: Result) -> int:
    return ledger.fact(win.id, "stars", int) or 1


def daily_wins(ledger: ResultLog, mode: str) -> dict[date, DailyWin]:
    """Each day whose deal is won. A reset of the statistics leaves these."""
    days: dict[str, list[Result]] = {}
    for result in ledger.by_id.values():
        if result.daily and result.mode == mode and result.outcome == WON:
            days.setdefault(result.daily, []).append(result)
    return {date.fromisoformat(day): _day_won(ledger, wins) for day, wins in days.items()}


def best_win(ledger: ResultLog, deal: Deal, day: str) -> Result | None:
    """Of these cards as a daily deal: that day's, or any day's if none is given."""
    modes = [mode for mode, options in GAMES[deal.game].dailies.items() if options == deal.options]
    wins = (win.result for mode in modes for win in daily_wins(ledger, mode).values())
    return next((win for win in wins if (win.daily == day if day else win.deal == fingerprint(deal))), None)


def _day_won(ledger: ResultLog, wins: list[Result]) -> DailyWin:
    manners = {win: manner_of(ledger, win) for win in wins}
    in_time = any(manners[win] != Manner.SHOWN and not ledger.fact(win.id, "late", bool) for win in wins)
    best = min(wins, key=lambda win: (-stars_of(ledger, win), win.moves, win.at))
    return DailyWin(max(manners.values()), in_time, best)


def streak(ledger: ResultLog, modes: Iterable[str], today: date) -> int:
    """Days in a row with one of these deals won, up to today; or to yesterday, while today's is still to win."""
    days = {day for mode in modes for day, win in daily_wins(ledger, mode).items() if win.extends_streak}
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
