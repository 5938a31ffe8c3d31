"""Rest, memory and very long games."""

from playwright.sync_api import Page

from tools.bench.rig import Rig, python, report

HIDE = """() => {
  Object.defineProperty(document, "hidden", { value: true, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
HEAP = "pyodide._module.HEAPU8.length / 1e6"
VAST = (3840, 2160, 1)
WINDOWS = ((1440, 900), (390, 844), (844, 390), (768, 1024), (1280, 720))


def _rest(page: Page, seconds: int) -> tuple[float, int]:
    """The share of a core that the page's process uses, and the frames it paints."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable")

    def processor_seconds() -> float:
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return float(next(metric["value"] for metric in metrics if metric["name"] == "ProcessTime"))

    python(page, "take(frames)")
    before = processor_seconds()
    page.wait_for_timeout(seconds * 1000)
    return (processor_seconds() - before) / seconds, len(python(page, "take(frames)"))


def run_idle(rig: Rig) -> None:
    seconds = 10 if rig.quick else 40
    with rig.probed() as page:
        page.keyboard.press("d")
        # Chromium tidies its heap once, in the first half minute.
        page.wait_for_timeout(40_000)
        for name, ticks in (("Idle, with the clock running", seconds + 1), ("Hidden", 0)):
            share, frames = _rest(page, seconds)
            figure = f"{share:.2%} of a core; {frames} frames in {seconds} s"
            report(name, figure, "under 2%, ticks only", share < 0.02 and frames <= ticks)
            page.evaluate(HIDE)
            page.wait_for_timeout(3000)


def run_memory(rig: Rig) -> None:
    games = 40 if rig.quick else 200
    heaps = []
    with rig.probed() as page:
        for game in range(games):
            if game % 4 == 0:
                width, height = WINDOWS[game // 4 % len(WINDOWS)]
                page.set_viewport_size({"width": width - game // 4, "height": height})
            page.keyboard.type("ndddh")
            page.wait_for_function("pyodide.runPython('not app.jobs.is_busy')")
            page.keyboard.press("j")
            heaps.append(page.evaluate(HEAP))
    early, last = heaps[games // 4], heaps[-1]
    figure = f"{early:.0f} MB after {games // 4} games, {last:.0f} MB after {games}"
    report(
        f"WebAssembly heap over {games} games, {games // 4} resizes", figure, "under 200 MB, flat", early == last < 200
    )
    _vast_screen(rig)


def _vast_screen(rig: Rig) -> None:
    with rig.probed(screen=VAST) as page:
        for step in (1, 2, 3, 4, 5, 0):
            page.set_viewport_size({"width": VAST[0] - 97 * step, "height": VAST[1] - 53 * step})
            page.wait_for_function("pyodide.runPython('is_all_painted')(innerWidth)", polling=500, timeout=120_000)
            page.keyboard.press("o")
            page.wait_for_timeout(500)
            page.keyboard.press("Escape")
        heap = page.evaluate(HEAP)
    report("WebAssembly heap at 3840x2160, after six resizes", f"{heap:.0f} MB", "under 200 MB", heap < 200)


def run_long_game(rig: Rig) -> None:
    with rig.probed() as page:
        python(page, "costs_at(0)")
        short, long = python(page, "costs_at(50)"), python(page, "costs_at(5000)")
        resume = python(page, "resume_milliseconds()")
    for name, early, late in zip(("A move", "An undo"), short, long, strict=True):
        report(
            f"{name} at move 5,000",
            f"{late:.2f} ms against {early:.2f} ms at move 50",
            "within 1.5 times",
            late <= 1.5 * early,
        )
    report("Resuming 5,000 moves", f"{resume:.0f} ms", "under 1 s", resume < 1000)
