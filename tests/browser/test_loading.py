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


def test_progress_is_real_and_a_returning_player_sees_their_table(visit):
    table = visit(DRAW_1, script=NOTE_PROGRESS)
    shares = table.page.evaluate("shares")
    assert shares == sorted(shares) and len(set(shares)) > 4
    expect(table.page.locator("#cover")).not_to_have_class("own-table")
    expect(table.reload().page.locator("#cover")).to_have_class("own-table")


@pytest.mark.parametrize(
    ("file", "trouble"),
    [(".wasm", "cut"), ("stdlib-", 404), (".apk", "cut"), ("pyodide.asm.js", 503), ("mirror.js", 404)],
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
    ],
    ids=["through Python", "in the runtime"],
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


SNAPSHOT = """async (change) => {
  const name = (await caches.keys()).find(name => name.includes("snapshot"));
  const cache = name && await caches.open(name);
  const [key] = cache ? await cache.keys() : [];
  if (!key) return null;
  const stored = await cache.match(key);
  const bytes = new Uint8Array(await stored.arrayBuffer());
  let checksum = stored.headers.get("checksum");
  if (change) bytes.fill(7, 1_000_000, 9_000_000);
  if (change === "unnoticed") checksum = new Uint32Array(await crypto.subtle.digest("SHA-256", bytes)).join("-");
  if (change) await cache.put(key, new Response(bytes, { headers: { checksum } }));
  return checksum;
}"""


def stored_snapshot(table, other_than=None):
    for _ in range(300):
        if (checksum := table.page.evaluate(SNAPSHOT)) not in (None, other_than):
            return checksum
        table.page.wait_for_timeout(100)
    raise AssertionError("no snapshot was stored")


def test_starts_from_one_snapshot_deal_different_games(visit):
    table = visit()
    checksum, links = stored_snapshot(table), set()
    for _ in range(3):
        table.open("?game=pat-hand")["new"].click()
        table.play(["a1"])
        links.add(table.page.url)
        table.page.goto(table.base + "licences.txt")
        table.page.evaluate("localStorage.clear()")
    assert len(links) > 1
    assert stored_snapshot(table) == checksum


@pytest.mark.parametrize("damage", ["noticed", "unnoticed"])
def test_a_damaged_snapshot_falls_back_to_a_plain_start(visit, damage):
    table = visit(DRAW_1)
    table.play(["draw"])
    stored_snapshot(table)
    spoilt = table.page.evaluate(SNAPSHOT, damage)
    table.page.reload(wait_until="commit")
    expect(table.page.locator("html")).to_have_attribute("data-state", "ready")
    table.expect_moves(1)
    assert (stored_snapshot(table, other_than=spoilt) == "retired") == (damage == "unnoticed")
