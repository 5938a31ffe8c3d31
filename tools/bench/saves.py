"""What a long history costs: each measure for a player with many results, beside the same for a new player."""

from collections import defaultdict
from statistics import median

from playwright.sync_api import BrowserContext, Page

from game.player.profile import Profile
from game.player.storage.store import MemoryStorage
from tools.bench.rig import PHONE, Rig, load, python, report, served
from tools.bench.veteran import CHROMIUM_CHARACTERS, results_of_a_veteran

MANY, MOST = 5000, 50_000
VEGAS = "?game=klondike&draw=1&passes=1&deal=617"
START, STATISTICS, MOVE, NEW_DEAL = "Start-up", "Opening Statistics", "A move in Vegas, with the total on", "New deal"
MEMORY = "Memory"
TARGETS = {NEW_DEAL: 1.2, MOVE: 1.2, START: 1.5, STATISTICS: 1.5}
"""The most that each may take with MANY results, as a multiple of a new player's time."""
FILL_STORAGE = """documents => {
  localStorage.clear();
  for (const [key, text] of Object.entries(documents)) localStorage.setItem(`solitaire:/:${key}`, text);
}"""

Samples = dict[str, list[float]]


def run(rig: Rig) -> None:
    storages = {count: _storage_with(count) for count in (0, MANY, MOST)}
    samples: dict[int, Samples] = {count: defaultdict(list) for count in storages}
    with served(rig.opened) as url, rig.browser(PHONE) as context:
        load(context, url)
        # The players take turns, so that a change in the machine's speed falls on them alike.
        for _ in range(rig.rounds):
            for count, storage in storages.items():
                page = _open(rig, context, url, storage)
                assert python(page, "len(app.profile.results.by_id)") == count
                _measure(page, samples[count])
    new, many, most = ({name: median(values) for name, values in samples[count].items()} for count in storages)
    for name, target in TARGETS.items():
        figure = f"{many[name]:.1f} ms against {new[name]:.1f} ms: {many[name] / new[name]:.2f}"
        report(f"{name}, {MANY} results", figure, f"at most {target}", many[name] / new[name] <= target)
    for name, unit in (*((name, "ms") for name in TARGETS), (MEMORY, "MB")):
        figure = f"{most[name]:.1f} {unit}: {most[name] - new[name]:+.1f}, and {many[name] - new[name]:+.1f} at {MANY}"
        report(f"{name}, {MOST} results", figure)
    used = sum(len(f"solitaire:/:{key}{text}") for key, text in storages[MOST].items())
    report(f"Characters stored, {MOST} results", str(used), f"under {CHROMIUM_CHARACTERS}", used < CHROMIUM_CHARACTERS)


def _storage_with(count: int) -> MemoryStorage:
    profile = Profile(storage := MemoryStorage())
    profile.change(scoring="vegas", vegas_total=True, offered_install=True)
    profile.results.add(results_of_a_veteran(count))
    return storage


def _open(rig: Rig, context: BrowserContext, url: str, storage: MemoryStorage) -> Page:
    # The storage is filled from a page where the game is not running, so that nothing else writes to it.
    context.pages[0].goto(f"{url}manifest.webmanifest")
    context.pages[0].evaluate(FILL_STORAGE, dict(storage))
    page = load(context, url + VEGAS)
    rig.probe(page)
    return page


def _measure(page: Page, samples: Samples) -> None:
    samples[START].append(page.evaluate("window.readyAt"))
    samples[MEMORY].append(python(page, "megabytes_of_results()"))
    # The dialogs' code is fetched when the first of them opens, which is no cost of the results.
    python(page, "milliseconds_to('more')")
    page.wait_for_selector("[data-id=close]")
    python(page, "milliseconds_to('close')")
    for _ in range(5):
        # A first move changes the results, so each opening of Statistics works its figures out afresh.
        for _ in range(4):
            samples[MOVE].append(python(page, "milliseconds_of(lambda: window.scene.play(rules.DRAW))"))
        samples[STATISTICS].append(python(page, "milliseconds_of(lambda: app.navigator.open('stats'))"))
        python(page, "milliseconds_to('close')")
        samples[NEW_DEAL].append(python(page, "milliseconds_of(lambda: app.navigator.new_deal('klondike'))"))
        page.wait_for_timeout(1200)
