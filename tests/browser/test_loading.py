"""Loading, and what the player sees when it fails."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PLAIN_HOST
from tests.deals import DRAW_1

NOTE_PROGRESS = """
window.shares = [];
new MutationObserver(([{ target }]) => shares.push(+target.getAttribute("aria-valuenow")))
  .observe(document, { subtree: true, attributeFilter: ["aria-valuenow"] });
"""
FOREIGN_ERRORS = """
setInterval(() => { window.ethereum.selectedAddress = undefined }, 200);
setInterval(() => Promise.reject(new Error("an extension's")), 200);
Promise.reject("no error at all");
"""


def test_progress_is_real_and_a_returning_player_sees_their_table(visit):
    table = visit(DRAW_1, script=NOTE_PROGRESS)
    shares = table.page.evaluate("shares")
    assert shares == sorted(shares) and len(set(shares)) > 4
    expect(table.page.locator("#cover")).not_to_have_class("own-table")
    expect(table.reload().page.locator("#cover")).to_have_class("own-table")


@pytest.mark.parametrize(
    ("file", "trouble"),
    [(".wasm", "cut"), ("stdlib-", 404), (".apk", "cut"), ("pyodide.asm.js", 503), ("boot.js", 404)],
)
def test_an_interrupted_first_load_says_so_and_recovers(visit, site, file, trouble):
    site.interfere = lambda path: trouble if file in path else None
    table = visit(DRAW_1, state="error")
    expect(table.page.get_by_role("alert")).to_contain_text("could not be loaded")
    site.interfere = lambda path: None
    with table.page.expect_navigation():
        table["retry"].click()
    table.loaded().play(["draw"])


@pytest.mark.parametrize(
    "sabotage",
    [
        "CanvasRenderingContext2D.prototype.putImageData = () => { throw new Error('no paint') }",
        "setTimeout(() => { throw new WebAssembly.RuntimeError('no paint') })",
        "Object.defineProperty(KeyboardEvent.prototype, 'code', { get() { throw new Error('no paint') } })",
    ],
    ids=["through Python", "in the runtime", "in our scripts"],
)
def test_an_error_in_play_shows_a_message_and_loses_nothing(visit, sabotage):
    table = visit(DRAW_1)
    table.play(["draw"])
    table.page.evaluate(f"() => {{ {sabotage} }}")
    table.page.keyboard.press("h")
    expect(table.page.get_by_role("alert")).to_contain_text("no paint")
    expect(table.page.locator("html")).to_have_attribute("data-state", "error")
    with table.page.expect_navigation():
        table["retry"].click()
    table.loaded().expect_moves(1)


def test_errors_in_other_scripts_do_not_stop_it(visit):
    table = visit(DRAW_1, script=FOREIGN_ERRORS)
    table.page.add_script_tag(content=FOREIGN_ERRORS)
    table.play(["draw"])
    expect(table.page.locator("html")).to_have_attribute("data-state", "ready")


@pytest.mark.parametrize("lack", ["delete window.WebAssembly", "WebAssembly.validate = () => false"])
def test_an_old_browser_is_told_so(visit, site, lack):
    table = visit(state="error", script=lack)
    expect(table.page.get_by_role("alert")).to_contain_text("too old")
    assert not [path for path in site.requests if "pyodide" in path]


def test_it_survives_chromiums_heap_profiler(visit):
    """Chromium turns it on at random. It crashes the tab if it takes a sample on a switched stack."""
    table = visit()
    table.page.context.new_cdp_session(table.page).send("Memory.startSampling", {"samplingInterval": 20_000})
    table.open(DRAW_1).play(["draw"] * 3)
    expect(table["clock"]).not_to_have_text("Time: 0:00")


def test_it_plays_without_service_workers(visit, site):
    table = visit(site.url.replace("127.0.0.1", PLAIN_HOST) + DRAW_1)
    assert table.page.evaluate("navigator.serviceWorker") is None
    table.play(["draw"])
    table["more"].click()
    table["share"].click()
    table.hear("Copied")
    table.reload().expect_moves(1)
