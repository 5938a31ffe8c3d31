"""Runs inside the page's Python: times the real loop's steps and slices, and sets scenes up."""

import gc
import sys
from collections.abc import Callable
from time import perf_counter
from typing import Any

from game.app import App
from game.cards import DECK, shuffled
from game.history import Step
from game.klondike import rules
from game.klondike.solver import solve
from game.search import Search, finish

app: Any = next(thing for thing in gc.get_objects() if isinstance(thing, App))
window = app.window
frames: list[float] = []
"""Milliseconds of work in each step that painted, from taking its events to presenting its pixels."""
steps: list[float] = []
"""The same for every step, whether it painted or not."""
slices: list[float] = []
_painted: list[float] = []


def _timed(action: Callable[..., Any], record: Callable[[float], object]) -> Callable[..., Any]:
    def timed(*arguments: object) -> Any:
        started = perf_counter()
        result = action(*arguments)
        record(1000 * (perf_counter() - started))
        return result

    return timed


def _note_step(milliseconds: float) -> None:
    steps.append(milliseconds)
    if _painted:
        frames.append(milliseconds)
    _painted.clear()


app.host.present = _timed(app.host.present, _painted.append)
app.jobs.run_slice = _timed(app.jobs.run_slice, slices.append)
app.step = _timed(app.step, _note_step)
app.host.on_urgent(app.step)
app.profile.change(told_cost_of_help=True, told_cost_of_undo=True)


def take(samples: list[float]) -> list[float]:
    taken = samples[:]
    samples.clear()
    return taken


def play_to_a_run() -> str:
    """Follow a winning line until a run of five lies on the table; the card at its head."""
    for move in finish(solve(window.scene.position)).moves:
        window.scene.play(move)
        for pile in range(rules.PILES):
            if len(cards := window.scene.position.face_up(pile)) >= 5:
                return str(cards[-5])
    raise AssertionError("this game builds no run of five")


def win() -> None:
    window.scene.play(*finish(solve(window.scene.position)).moves)


def is_all_painted(width: int) -> bool:
    """Whether the table has taken this width, and has painted every card for it."""
    return round(window.viewport.width * window.viewport.zoom) == width and not window.scene.animation.cards.unpainted(
        DECK
    )


def keep_solving() -> None:
    def deal_after_deal() -> Search[None]:
        for number in range(1, 10_000):
            yield from solve(rules.deal(shuffled(number), 3))

    app.jobs.start("benchmark", deal_after_deal(), print)


def costs_at(moves: int) -> list[float]:
    """Median milliseconds of a move and of an undo, each with its save and its frame."""
    if missing := moves - window.scene.playing.history.cursor:
        # Only the last is saved, or this would take minutes.
        for _ in range(missing - 1):
            window.scene.playing.history.play(Step(rules.DRAW, 0))
        window.scene.play(rules.DRAW)
    actions = (lambda: window.scene.play(rules.DRAW), window.scene.undo)
    samples: list[list[float]] = [[], []]
    for _ in range(60):
        for action, times in zip(actions, samples, strict=True):
            _timed(lambda act: (act(), app.step()), times.append)(action)
    return [sorted(times)[len(times) // 2] for times in samples]


def resume_milliseconds() -> float:
    """A second game on the same storage, from reading it to its first frame."""
    times: list[float] = []
    _timed(lambda: App(app.host).step(), times.append)()
    return times[0]


def log_attempts(count: int) -> int:
    """As many as a keen player makes in years; how many characters they take."""

    day = app.profile.today().toordinal()
    log = (
        f"{1_700_000_000 + 900 * n:08x}{n * 40503 % 65536:04x}{day - (count - n) // 20:05x}r{n % 4 > 0:d}"
        f"{('k1', 'k3', 'ph')[n % 3]}-{1 + n * 7 % 1499}"
        for n in range(count)
    )
    app.profile.attempts.import_backup({"attempts": " ".join(log)})
    storage = app.host.storage
    return sum(len(storage.read(key)) for key in storage.names() if key.startswith(app.profile.attempts.keys))


def milliseconds_to(identity: str) -> float:
    """From pressing a control to presenting what it shows."""
    return milliseconds_of(lambda: window.activate(identity))


def milliseconds_of(action: Callable[[], object]) -> float:
    """An action and the steps up to the frame that shows it."""

    def act_and_paint() -> None:
        action()
        window.invalidate()
        app.step()
        while app._pauses:
            app.step()

    times: list[float] = []
    _timed(act_and_paint, times.append)()
    return times[0]


def megabytes_of_results() -> float:
    """The size of every object that the log of results holds, with the stored text that it remembers."""
    sizes: dict[int, int] = {}
    waiting = [*vars(app.profile.results).values(), *vars(app.profile.store).values()]
    while waiting:
        if id(thing := waiting.pop()) not in sizes:
            sizes[id(thing)] = sys.getsizeof(thing)
            if isinstance(thing, dict | list | set | tuple):
                waiting += gc.get_referents(thing)
    return sum(sizes.values()) / 1e6


def saving_milliseconds() -> float:
    """An attempt that is begun and solved, and all that is derived from the log after it."""
    profile, times = app.profile, list[float]()

    def save() -> None:
        profile.attempts.solve(profile.attempts.begin("k1-1", "r", profile.today()))
        profile.progress.rating("klondike")

    _timed(save, times.append)()
    return times[0]
