"""Which results can be removed when the storage is full."""

from operator import attrgetter

from game.games import GAMES
from game.player.result_log import ResultLog
from game.player.results import LOST, OPEN, Result
from game.player.statistics import current_run

LEAST_RESULTS = 1000
"""With fewer than this, it is something else that fills the storage."""
SHARE_REMOVED = 0.1


def removable_results(results: ResultLog) -> list[Result]:
    """The oldest tenth of the results, passing over those that a record, a streak or the calendar rests on."""
    if len(results.by_id) < LEAST_RESULTS:
        return []
    spare = []
    for mode in (mode for game in GAMES.values() for mode in game.modes):
        kept = {result.id for result in _holding_records(results.counted(mode))}
        spare += [one for one in results.of_mode(mode) if not (one.id in kept or one.daily or one.outcome == OPEN)]
    return sorted(spare, key=attrgetter("order"))[: int(SHARE_REMOVED * len(results.by_id))]


def _holding_records(counted: list[Result]) -> list[Result]:
    clean = [win for result in counted for win in result.wins if win.clean]
    holders = current_run(counted)
    # Without the last loss, the wins before it would join the current run.
    holders += sorted(counted, key=lambda result: (result.here == LOST, result.here_order))[-1:]
    holders += sorted(counted, key=attrgetter("run"))[-1:]
    holders += sorted(clean, key=attrgetter("seconds"))[:1] + sorted(clean, key=attrgetter("moves"))[:1]
    best_by_scoring = {win.scoring: win for win in sorted(clean, key=attrgetter("score"))}
    return [*holders, *best_by_scoring.values()]
