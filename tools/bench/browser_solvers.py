"""The solvers' figures again, and the time that Second chance takes, inside the browser."""

import json

from game.cards import shuffled
from game.klondike.definition import DRAWS
from game.klondike.rules import deal, is_won
from tools.bench.coach.runs import FIRST_DEAL, along
from tools.bench.rig import HERE, Rig, python, report
from tools.bench.solver_runs import Figures
from tools.bench.solvers import DECIDED_TARGETS, DEFAULT_DATA, KLONDIKE_DATA, PAT_HAND_DATA, Bench
from tools.simple_player import moves_played


def run(rig: Rig) -> None:
    bench = Bench(DEFAULT_DATA if (DEFAULT_DATA / KLONDIKE_DATA).exists() else None, rig.quick)
    with rig.page(rig.opened) as page:
        python(page, "import json\n" + (HERE / "solver_runs.py").read_text())

        def call(function: str, *arguments: object) -> Figures:
            figures: Figures = json.loads(python(page, f"json.dumps({function}(*{arguments!r}))"))
            return figures

        def show(name: str, figures: Figures) -> None:
            decided = f"{figures['decided_percent']:.1f}% of {figures['deals']}"
            report(name, f"{decided}; median {figures['median_ms']:.1f} ms; {figures['wrong']} wrong")

        for draw, passes in DECIDED_TARGETS:
            deals, expected = bench.deals(KLONDIKE_DATA, 500, draw)
            name = f"{'Vegas' if passes else 'Klondike'} draw {draw}, decided in 1 s"
            show(name, call("klondike_run", deals, draw, passes, expected))
        deals, expected = bench.deals(PAT_HAND_DATA, 1000)
        show("Pat Hand, decided", call("pat_hand_run", deals, expected))
        show("Par of random layouts, found in 1 s", call("par_run", deals[:300]))


def run_second_chance(rig: Rig) -> None:
    with rig.page(rig.opened) as page:
        python(page, "import json\n" + (HERE / "solver_runs.py").read_text())
        for draw in DRAWS:
            games = _lost_games(draw, 10 if rig.quick else 100)
            figures = json.loads(python(page, f"json.dumps(second_chance_run({games!r}))"))
            median, most = figures["median_ms"] / 1000, figures["p95_ms"] / 1000
            times = f"median {median:.2f} s; 95% within {most:.2f}; longest {figures['max_ms'] / 1000:.1f}"
            report(
                f"Second chance, {len(games)} games of draw {draw}", times, "0.5 s; 3 s", median <= 0.5 and most <= 3
            )
            counts = (f"{figures.get(name, 0)} {name}" for name in ("winnable", "proved", "reasons", "unknown"))
            report("  what it found", ", ".join(counts))


def _lost_games(draw: int, count: int) -> list[tuple[int, int, tuple[str, ...]]]:
    """The simple player's, each as far as it got."""
    games: list[tuple[int, int, tuple[str, ...]]] = []
    number = FIRST_DEAL
    while len(games) < count:
        start = deal(shuffled(number), draw)
        moves = moves_played(start, number)
        if not is_won(along(start, moves)[-1]):
            games.append((number, draw, moves))
        number += 1
    return games
