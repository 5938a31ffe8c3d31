"""Runs inside the page's Python: times the real loop's steps and slices, and sets scenes up."""

import gc
from collections.abc import Callable
from time import perf_counter
from typing import Any

from game.app import App
from game.cards import shuffled
from game.klondike import rules
from game.klondike.solver import solve
from game.player.profile import Profile
from game.search import Search, finish

app: Any = next(thing for thing in gc.get_objects() if isinstance(thing, App))
frames: list[float] = []
"""Milliseconds of work in each step that painted, from taking its events to presenting its pixels."""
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
    if _painted:
        frames.append(milliseconds)
    _painted.clear()


app.host.present = _timed(app.host.present, _painted.append)
app.jobs.run_slice = _timed(app.jobs.run_slice, slices.append)
app.step = _timed(app.step, _note_step)
app.host.on_urgent(app.step)


def take(samples: list[float]) -> list[float]:
    taken = samples[:]
    samples.clear()
    return taken


def play_to_a_run() -> str:
    """Follow a winning line until a run of five lies on the table; the card at its head."""
    for move in finish(solve(app.scene.position)).moves:
        app.scene.play(move)
        for pile in range(rules.PILES):
            if len(cards := app.scene.position.face_up(pile)) >= 5:
                return str(cards[-5])
    raise AssertionError("this game builds no run of five")


def win() -> None:
    app.scene.play(*finish(solve(app.scene.position)).moves)


def keep_solving() -> None:
    def deal_after_deal() -> Search[None]:
        for number in range(1, 10_000):
            yield from solve(rules.deal(shuffled(number), 3))

    app.jobs.start("benchmark", deal_after_deal(), print)


def _save_ten_times() -> None:
    for _ in range(10):
        app.profile.save(app.scene.session)


def costs_at(moves: int) -> list[float]:
    """Median milliseconds of a move, an undo (each with its save and frame), and a save alone."""
    while app.scene.history.cursor < moves:
        app.scene.session.play(rules.DRAW)
    actions = (lambda: app.scene.play(rules.DRAW), app.scene.undo)
    samples: list[list[float]] = [[], [], []]
    for _ in range(60):
        for action, times in zip(actions, samples, strict=False):
            _timed(lambda act: (act(), app.step()), times.append)(action)
        # Ten at a time, because the browser's timer counts in tenths of a millisecond.
        _timed(_save_ten_times, lambda milliseconds: samples[2].append(milliseconds / 10))()
    return [sorted(times)[len(times) // 2] for times in samples]


def resume_milliseconds() -> float:
    times: list[float] = []
    _timed(lambda: app.go.resume(Profile(app.host.storage).current("klondike")) or app.step(), times.append)()
    return times[0]
