"""The servers, browsers and report that the browser benchmarks share."""

import shutil
import statistics
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import BrowserContext, Page, Playwright

from tools.common import PYODIDE, SITE
from tools.programs import program
from tools.serve import make_server
from tools.wheel.obtain import pygame_wheel

Screen = tuple[int, int, int]
"""Width, height and pixel density."""
DESKTOP, PHONE = (1440, 900, 2), (390, 844, 3)
SCREENS = {"1440x900 (2x)": DESKTOP, "390x844 (3x)": PHONE}
KLONDIKE = "?game=klondike&draw=1&deal=617"
HERE = Path(__file__).parent
NOTE_READY = """
new MutationObserver(() => {
  if (document.documentElement.dataset.state === "ready") window.readyAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });
"""


def report(measure: str, figure: str, target: str = "", met: bool | None = None) -> None:
    verdict = {True: "met", False: "MISSED", None: ""}[met]
    print(f"{measure:<52} {figure:<50} {target:<22} {verdict}".rstrip(), flush=True)


def percentile(values: Sequence[float], rank: int) -> float:
    return statistics.quantiles(values, n=100, method="inclusive")[rank - 1]


@contextmanager
def served(folder: Path, port: int = 0) -> Iterator[str]:
    with make_server(folder, port) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


class Rig:
    def __init__(self, playwright: Playwright, scratch: Path, quick: bool, rounds: int) -> None:
        self.playwright, self.scratch, self.quick, self.rounds = playwright, scratch, quick, rounds
        self._profiles = 0
        self.baseline = scratch / "baseline"
        shutil.copytree(PYODIDE, self.baseline)
        wheel = Path(shutil.copy(pygame_wheel(), self.baseline))
        page = (HERE / "baseline.html").read_text().replace("@@wheel@@", wheel.name)
        (self.baseline / "index.html").write_text(page)
        # The shipped game has no hooks, so what is inside it is measured on a copy that hands out its Python.
        self.opened = scratch / "opened"
        shutil.copytree(SITE, self.opened)
        boot = next(self.opened.glob("js-*/boot.js"))
        boot.write_text(boot.read_text().replace("  pyodide.runPython(", "  (window.pyodide = pyodide).runPython("))
        (self.opened / "sw.js").unlink()

    def new_profile(self) -> Path:
        self._profiles += 1
        return self.scratch / f"profile-{self._profiles}"

    @contextmanager
    def browser(self, screen: Screen = DESKTOP, profile: Path | None = None) -> Iterator[BrowserContext]:
        """A newly started Chromium, with nothing cached unless a used profile is given."""
        width, height, density = screen
        with self.playwright.chromium.launch_persistent_context(
            profile or self.new_profile(),
            executable_path=program("chromium"),
            viewport={"width": width, "height": height},
            device_scale_factor=density,
        ) as context:
            context.add_init_script(NOTE_READY)
            # Chromium is busy with its own start for a moment.
            context.pages[0].wait_for_timeout(1500)
            yield context

    @contextmanager
    def page(self, folder: Path, query: str = "", screen: Screen = DESKTOP) -> Iterator[Page]:
        with served(folder) as url, self.browser(screen) as context:
            yield load(context, url + query)

    @contextmanager
    def probed(self, query: str = KLONDIKE, screen: Screen = DESKTOP) -> Iterator[Page]:
        """The game, with probe.py loaded into its Python."""
        with self.page(self.opened, query, screen) as page:
            self.probe(page)
            yield page
            assert page.get_attribute("html", "data-state") == "ready", page.text_content("#detail")

    def probe(self, page: Page) -> None:
        page.wait_for_function("window.readyAt", timeout=120_000, polling=250)
        python(page, (HERE / "probe.py").read_text())
        page.wait_for_timeout(2500)


def load(context: BrowserContext, url: str) -> Page:
    page = context.pages[0]
    page.goto(url, wait_until="commit")
    page.wait_for_function("window.readyAt", timeout=120_000, polling=250)
    return page


def slow_down(page: Page, times: int) -> None:
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": times})


def python(page: Page, code: str) -> Any:
    """Run code in the page's Python; the value of its last expression."""
    return page.evaluate("code => { const value = pyodide.runPython(code); return value?.toJs?.() ?? value }", code)
