"""FreeCell's solver and hints, inside the browser."""

import json
from pathlib import Path
from statistics import mean, median
from typing import Any

from game.freecell.solver import DEFAULT_STATES
from game.search import Verdict
from tools.bench.rig import Rig, percentile, python, report

LINK = "?game=freecell&deal=617"
TOO_HARD = (9, 2)
"""A deal and its cells that the table's budget cannot decide, so its search holds all the memory that one may."""


def run(rig: Rig) -> None:
    with rig.page(rig.opened, LINK) as page:
        page.wait_for_selector('[data-id="free-1"]', state="attached")
        python(page, "import json\n" + Path(__file__).with_name("runs.py").read_text())

        def value_of(code: str) -> Any:
            return json.loads(python(page, f"json.dumps({code})"))

        def megabytes() -> float:
            return float(page.evaluate("pyodide._module.HEAPU8.length")) / 1e6

        before = megabytes()
        verdict, seconds = value_of(f"verdict_run(*{TOO_HARD}, {DEFAULT_STATES})")
        assert verdict == Verdict.UNKNOWN
        grown = megabytes() - before
        figure = f"{grown:.0f} MB, from {before:.0f} MB; {seconds:.1f} s"
        report("FreeCell: heap's growth in the largest search", figure, "under 100 MB", grown < 100)

        step = 320 if rig.quick else 16
        runs = value_of(f"[verdict_run(n, 4, {DEFAULT_STATES}) for n in range({step}, 32001, {step})]")
        decided = mean(verdict != Verdict.UNKNOWN and seconds <= 1 for verdict, seconds in runs)
        figure = f"{decided:.2%} of {len(runs)}; median {1000 * median(seconds for _, seconds in runs):.0f} ms"
        report("FreeCell: decided in 1 s", figure, "at least 99.5%", decided >= 0.995)

        for name, taps in (("at the deal", "0"), ("after 1 to 12 taps", "1 + n % 12")):
            times = value_of(f"[hint_seconds(n, {taps}) for n in range(1, {30 if rig.quick else 200} + 1)]")
            middle, slow = median(times), percentile(times, 99)
            figure = f"median {middle:.3f} s, 99% in {slow:.2f} s, of {len(times)}"
            report(f"FreeCell: a hint {name}", figure, "0.1 s; 2 s", middle <= 0.1 and slow <= 2)
