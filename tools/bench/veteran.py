"""The results of a player who has played for years. They are made up, but as varied as real ones."""

import json
from collections import Counter
from collections.abc import Sequence
from datetime import UTC, datetime
from random import Random
from typing import Any

from game.catalogue import GRADES
from game.player.results import LOST, WON, Result

CHROMIUM_CHARACTERS = 5_242_880
"""What one site may keep in localStorage, keys included."""
MODES = ("draw-1", "draw-1", "draw-3", "vegas-1", "vegas-3", "pat-hand")
IDEAS = ("look-first", "deepest-pile", "regroup", "ladder", "keep-low-cards", "which-king", "which-twin")
FIRST_STAMP = 1_500_000_000_000
YEARS_PLAYED = 9


def results_of_a_veteran(count: int) -> list[Result]:
    """Oldest first. Every game has been reviewed, which makes its result as large as results get."""
    chance, stamp, results = Random(count), FIRST_STAMP, []
    runs: Counter[str] = Counter()
    for _ in range(count):
        stamp += chance.randrange(1, 2 * YEARS_PLAYED * 365 * 86_400_000 // max(count, 5000))
        mode, outcome = chance.choice(MODES), chance.choice((WON, LOST))
        run = runs[mode] + 1 if outcome == WON else runs[mode]
        runs[mode] = run if outcome == WON else 0
        day = datetime.fromtimestamp(stamp // 1000, UTC).date().isoformat()
        results.append(
            Result(
                id=chance.randbytes(6).hex(),
                mode=mode,
                deal=chance.randbytes(4).hex(),
                outcome=outcome,
                order=stamp,
                day=day,
                clean=chance.random() < 0.6,
                seconds=chance.randrange(30, 900),
                daily=day if not mode.startswith("vegas") and chance.random() < 0.15 else "",
                grade=chance.choice(GRADES),
                stars=chance.randint(1, 3) if outcome == WON else 0,
                run=run,
                here=outcome,
                here_order=stamp,
                **(_of_pat_hand(chance) if mode == "pat-hand" else _of_klondike(chance, mode, outcome)),
            )
        )
    return results


def as_version_1(results: Sequence[Result]) -> dict[str, str]:
    """The two documents in which the release before version 2 of the format would have stored them."""
    columns = "id mode deal order outcome clean seconds moves scoring score vegas daily"
    rows = [[getattr(result, name) for name in columns.split()] for result in results]
    facts = {
        result.id: {
            "at": result.order,
            "revised": 1,
            **result.targets,
            **{
                name: value
                for name in ("grade", "stars", "mistakes", "start", "luck")
                if (value := getattr(result, name))
            },
            "costs": result.costs,
        }
        for result in results
    }
    documents = {"results": rows, "facts": facts}
    return {key: json.dumps({"version": 1, key: value}, separators=(",", ":")) for key, value in documents.items()}


def _of_pat_hand(chance: Random) -> dict[str, Any]:
    par, wasted = chance.randrange(8), chance.randrange(6)
    return {
        "moves": par + wasted,
        "targets": {"par": par, "target": chance.randrange(7)},
        "mistakes": wasted,
        "costs": {},
    }


def _of_klondike(chance: Random, mode: str, outcome: str) -> dict[str, Any]:
    winnings, ideas = 5 * chance.randrange(53) - 52, chance.sample(IDEAS, chance.randrange(4))
    is_vegas = mode.startswith("vegas")
    return {
        "moves": chance.randrange(20, 200),
        "scoring": "vegas" if is_vegas else "standard",
        "score": winnings if is_vegas else 5 * chance.randrange(150),
        "vegas": winnings if is_vegas else 0,
        "targets": {"short": chance.randrange(80, 140)} if outcome == WON else {},
        "mistakes": len(ideas),
        "costs": {idea: chance.randrange(50, 900) for idea in ideas},
        "start": chance.randrange(200, 950),
        "luck": chance.randrange(-600, 600),
    }
