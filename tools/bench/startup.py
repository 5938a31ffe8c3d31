"""How long the game takes to start, and how much it downloads."""

import gzip
from collections import defaultdict
from pathlib import Path
from statistics import median

from playwright.sync_api import Page

from tools.bench.rig import KLONDIKE, Rig, load, report, served
from tools.common import SITE
from tools.languages.catalogues import TRANSLATED

NEEDED_TO_START = ("index.html", "favicon", "manifest", "js-", "pyodide-", "stdlib-", "pygame-", "solitaire-")
FIRST_PAINT = "performance.getEntriesByName('first-contentful-paint')[0].startTime"


def _times(page: Page) -> tuple[float, float]:
    return page.evaluate("window.readyAt") / 1000, page.evaluate(FIRST_PAINT) / 1000


def _one_round(rig: Rig) -> dict[str, float]:
    with rig.page(rig.baseline) as page:
        times = {"baseline": page.evaluate("window.readyAt") / 1000}
    profile = rig.new_profile()
    with served(SITE) as url, rig.browser(profile=profile) as context:
        page = load(context, url + KLONDIKE)
        times["first"], times["first paint"] = _times(page)
        page.get_by_text("Ready to play offline.").first.wait_for(state="attached")
        page.click("[data-id=stock]")
        page.wait_for_timeout(8000)
        page.goto("about:blank")
    with rig.browser(profile=profile) as context:
        page = load(context, url)
        times["return"], times["return paint"] = _times(page)
        assert "own-table" in (page.get_attribute("#cover", "class") or ""), "the player's table was not shown"
    return times


def run(rig: Rig) -> None:
    rounds: dict[str, list[float]] = defaultdict(list)
    for _ in range(rig.rounds):
        for name, seconds in _one_round(rig).items():
            rounds[name].append(seconds)
    baseline = median(rounds["baseline"])
    for name, measure, limit in (
        ("first", "First visit, to a table that takes input", 0.48),
        ("return", "Return visit, offline", 0.38),
        ("first paint", "Loading screen painted", 0.05),
        ("return paint", "A returning player's own table painted", 0.05),
    ):
        seconds = median(rounds[name])
        figure = f"{seconds:.2f} s against {baseline:.2f} s: {seconds / baseline:.3f}"
        report(measure, figure, f"at most {limit}", seconds / baseline <= limit)
    sizes = {file.relative_to(SITE).as_posix(): _gzipped_megabytes(file) for file in SITE.rglob("*") if file.is_file()}
    # The largest language, since a player needs at most one.
    language = max(size for name, size in sizes.items() for code in TRANSLATED if name.startswith(f"part-{code}-"))
    first = language + sum(size for name, size in sizes.items() if name.startswith(NEEDED_TO_START))
    for measure, size, most in (("before the table takes input", first, 4.8), ("in all", sum(sizes.values()), 6.7)):
        report(f"Gzipped, {measure}", f"{size:.2f} MB", f"at most {most} MB", size <= most)


def _gzipped_megabytes(file: Path) -> float:
    return len(gzip.compress(file.read_bytes(), 6)) / 1e6
