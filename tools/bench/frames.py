"""The work in a frame, and what the solver does to it."""

import math
from collections import defaultdict
from statistics import median

from playwright.sync_api import Page

from tools.bench.rig import DESKTOP, SCREENS, Rig, Screen, percentile, python, report, slow_down

DRAG_LIMIT, SHOW_LIMIT = 0.33, 0.7
# The quickest way to blit smooth-cornered cards, so as not to flatter the game.
FULL_REPAINT = """
import time
width = min(screen.width // 8, screen.height // 6)
card = pygame.Surface((width, width * 7 // 5), pygame.SRCALPHA)
pygame.draw.rect(card, "ivory", card.get_rect(), border_radius=width // 13)
card.set_alpha(255, pygame.RLEACCEL)
def repaint():
    started = time.perf_counter()
    screen.fill("darkgreen")
    for index in range(52):
        screen.blit(card, (index % 7 * (width + 9), index // 7 * width // 2))
    pygame.display.flip()
    return 1000 * (time.perf_counter() - started)
"""
WATCH_ANSWERS = """() => {
  window.answers = [];
  let pressedAt;
  addEventListener("keydown", (event) => (pressedAt = event.timeStamp), true);
  addEventListener("focusin", () => answers.push(performance.now() - pressedAt));
}"""


def full_repaint_milliseconds(rig: Rig, screen: Screen, slowdown: int = 1) -> float:
    with rig.page(rig.baseline, screen=screen) as page:
        python(page, FULL_REPAINT)
        slow_down(page, slowdown)
        return float(median([python(page, "repaint()") for _ in range(90)][30:]))


def _drag(page: Page) -> list[float]:
    card = python(page, "play_to_a_run()")
    page.keyboard.press("ArrowLeft")
    page.wait_for_timeout(1500)
    box, size = page.locator(f'[data-id="{card}"]').bounding_box(), page.viewport_size
    assert box and size
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.mouse.down()
    python(page, "take(frames)")
    for step in range(240):
        x, y = 0.5 + 0.38 * math.sin(step / 20), 0.33 + 0.18 * math.sin(step / 13)
        page.mouse.move(x * size["width"], y * size["height"])
    frames: list[float] = python(page, "take(frames)")
    page.keyboard.press("Escape")
    page.mouse.up()
    return frames


def _cascade(page: Page) -> list[float]:
    python(page, "win()")
    page.keyboard.press("ArrowLeft")
    page.wait_for_timeout(3500)
    python(page, "take(frames)")
    page.wait_for_timeout(5000)
    return list(python(page, "take(frames)"))


def _deal(page: Page) -> list[float]:
    frames: list[float] = []
    for _ in range(4):
        page.keyboard.press("n")
        page.wait_for_timeout(1300)
        frames += python(page, "take(frames)")
    return frames


def run(rig: Rig) -> None:
    for name, screen in SCREENS.items():
        baselines: list[float] = []
        slowest: dict[str, list[float]] = defaultdict(list)
        for _ in range(rig.rounds):
            baselines.append(full_repaint_milliseconds(rig, screen))
            with rig.probed(screen=screen) as page:
                for what, play in (("Dragging five cards", _drag), ("Cascade", _cascade), ("Deal", _deal)):
                    slowest[what].append(percentile(play(page), 95))
        baseline = median(baselines)
        for what, rounds in slowest.items():
            slow = median(rounds)
            spread = f"{min(rounds):.1f} to {max(rounds):.1f}"
            figure = f"{slow:.1f} ms ({spread}) against {baseline:.1f} ms: {slow / baseline:.2f}"
            limit = DRAG_LIMIT if what.startswith("Drag") else SHOW_LIMIT if screen == DESKTOP else None
            target = (f"at most {limit}", slow <= baseline * limit) if limit else ("", None)
            report(f"{what}, {name}, 95th percentile", figure, *target)


def run_solver(rig: Rig) -> None:
    with rig.probed() as page:
        page.evaluate(WATCH_ANSWERS)
        python(page, "keep_solving(); take(slices)")
        for press in range(40 if rig.quick else 200):
            page.keyboard.press("ArrowUp" if press % 2 else "ArrowDown")
            page.wait_for_timeout(100)
        slices, answers = python(page, "take(slices)"), page.evaluate("answers")
    slow = percentile(slices, 99)
    report("Solver slice, 99th percentile", f"{slow:.1f} ms of {len(slices)}", "at most 10 ms", slow <= 10)
    slow = percentile(answers, 95)
    figure = f"{slow:.1f} ms (median {median(answers):.1f})"
    report("Key to answer while solving, 95th percentile", figure, "a frame: 16.7 ms", slow <= 1000 / 60)
