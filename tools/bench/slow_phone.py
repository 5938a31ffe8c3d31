"""Scrolling, opening screens and the background review, on a phone whose processor is four times slower."""

import time
from collections import defaultdict
from statistics import median

from playwright.sync_api import Page

from tools.bench.frames import full_repaint_milliseconds
from tools.bench.rig import PHONE, Rig, percentile, python, report, slow_down

SLOWDOWN = 4
SCROLL_LIMIT, FREEZE_LIMIT = 0.5, 3
"""In full repaints."""
REVIEW_LIMIT = 0.25
"""As a share of one core."""
SETTLE_MS = 2500
# Each screen, with the control that opens it and the one that closes it, if any. They are opened in this order.
SCREENS = (
    ("the menu", "menu", ""),
    ("Settings", "settings", "close"),
    ("Rules", "rules", "close"),
    ("Statistics", "stats", "close"),
    ("the calendar", "daily", "close"),
    ("Pat Hand", "pat-hand", "menu"),
    ("Practice", "practice", ""),
    ("a puzzle", "puzzles-k1", "puzzle-close"),
)


def run(rig: Rig) -> None:
    baselines: list[float] = []
    scrolls: dict[str, list[float]] = defaultdict(list)
    freezes: dict[str, list[float]] = defaultdict(list)
    shares: list[float] = []
    for _ in range(min(rig.rounds, 3)):
        baselines.append(full_repaint_milliseconds(rig, PHONE, SLOWDOWN))
        with rig.probed(screen=PHONE) as page:
            slow_down(page, SLOWDOWN)
            for name, opener, closer in SCREENS:
                freezes[name].append(_longest_step_after(page, opener))
                if opener in ("settings", "rules"):
                    scrolls[name] += _scroll_frames(page)
                if closer:
                    _longest_step_after(page, closer)
        with rig.probed(screen=PHONE) as page:
            # Without the bouncing cards, the review is all that runs after the win.
            page.emulate_media(reduced_motion="reduce")
            page.wait_for_timeout(500)
            python(page, "win()")
            page.keyboard.press("ArrowLeft")
            page.wait_for_function("pyodide.runPython('not app.jobs.is_busy')", polling=250)
            slow_down(page, SLOWDOWN)
            shares.append(_busy_share(page))
            freezes["a review"].append(_longest_step_after(page, "review"))
    _report(median(baselines), scrolls, freezes, max(shares))


def _report(baseline: float, scrolls: dict[str, list[float]], freezes: dict[str, list[float]], share: float) -> None:
    def against_baseline(measure: str, milliseconds: float, limit: float, note: str = "") -> None:
        figure = f"{milliseconds:.0f} ms: {milliseconds / baseline:.2f}{note}"
        report(measure, figure, f"at most {limit}", milliseconds <= limit * baseline)

    report(f"Baseline: a full repaint at {SLOWDOWN}x", f"{baseline:.0f} ms")
    for name, frames in scrolls.items():
        note = f" (median {median(frames) / baseline:.2f} of {len(frames)})"
        against_baseline(f"Scrolling {name}, 95th percentile", percentile(frames, 95), SCROLL_LIMIT, note)
    for name, steps in freezes.items():
        against_baseline(f"Longest freeze on opening {name}", median(steps), FREEZE_LIMIT)
    report("The review after a game, unasked", f"{share:.0%} of a core", "at most 25%", share <= REVIEW_LIMIT)


def _longest_step_after(page: Page, control: str) -> float:
    """The page can answer nothing during a step of the game's loop."""
    python(page, "take(steps)")
    page.locator(f'[data-id="{control}"]').press("Enter")
    page.wait_for_timeout(SETTLE_MS)
    return float(max(python(page, "take(steps)")))


def _scroll_frames(page: Page) -> list[float]:
    """The open dialog is scrolled down and up again, about as far in each frame as a finger would take it."""
    page.mouse.move(8, 500)
    python(page, "take(frames)")
    for distance in ([20] * 8 + [-20] * 8) * 3:
        page.mouse.wheel(0, distance)
        page.wait_for_timeout(30)
    return list(python(page, "take(frames)"))


def _busy_share(page: Page) -> float:
    """The share of the time for which the page's thread is at work."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable")

    def busy_seconds() -> float:
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return float(next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration"))

    page.wait_for_timeout(1000)
    began, before = time.monotonic(), busy_seconds()
    page.wait_for_timeout(8000)
    share = (busy_seconds() - before) / (time.monotonic() - began)
    assert python(page, "app.jobs.has_work"), "the review ended before the measurement did"
    return share
