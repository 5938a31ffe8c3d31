"""How long the game takes to start, and how much it downloads."""

import gzip
from collections import defaultdict
from statistics import median

from playwright.sync_api import Page

from tools.bench.rig import KLONDIKE, Rig, load, report, served
from tools.common import SITE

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
    for _ in range(1 if rig.quick else 11):
        for name, seconds in _one_round(rig).items():
            rounds[name].append(seconds)
    baseline = median(rounds["baseline"])
    for name, measure, limit in (
        ("first", "First visit, to a table that takes input", 0.6),
        ("return", "Return visit, offline", 0.5),
        ("first paint", "Loading screen painted", 0.05),
        ("return paint", "A returning player's own table painted", 0.05),
    ):
        seconds = median(rounds[name])
        figure = f"{seconds:.2f} s against {baseline:.2f} s: {seconds / baseline:.3f}"
        report(measure, figure, f"at most {limit}", seconds / baseline <= limit)
    size = sum(len(gzip.compress(file.read_bytes(), 6)) for file in SITE.rglob("*") if file.is_file()) / 1e6
    report("First visit's download (every file), gzipped", f"{size:.2f} MB", "at most 6.0 MB", size <= 6)
