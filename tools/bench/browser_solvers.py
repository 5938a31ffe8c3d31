"""The solvers' figures again, inside the browser."""

import json

from tools.bench.rig import HERE, Rig, python, report
from tools.bench.solver_runs import Figures
from tools.bench.solvers import DECIDED_TARGETS, DEFAULT_DATA, KLONDIKE_DATA, PAT_HAND_DATA, Bench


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
