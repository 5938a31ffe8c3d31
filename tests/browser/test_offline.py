"""Offline play and updates."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.owners_site import copy_project
from tests.browser.site import SUB_PATH
from tests.browser.table import Table
from tests.deals import DRAW_1, PAT_HAND
from tools.common import SITE
from tools.programs import program
from tools.site.build import build_site

READY = "Ready to play offline"


@pytest.fixture(scope="module")
def next_release(tmp_path_factory):
    """A build whose game code differs: its move counter has another name."""
    source = tmp_path_factory.mktemp("source")
    copy_project(source)
    words = source / "game" / "table" / "words.py"
    words.write_text(words.read_text().replace('"Moves"', '"Turns"'))
    build_site(source / "site", source)
    return source / "site"


def empty_http_cache(table):
    table.page.context.new_cdp_session(table.page).send("Network.clearBrowserCache")


def go_offline(table, site):
    site.stop()
    empty_http_cache(table)


def test_after_one_visit_it_plays_with_the_server_stopped(visit, site):
    table = visit(DRAW_1)
    table.hear(READY)
    assert len([path for path in site.requests if path.endswith(".wasm")]) == 1
    manifest = table.page.context.new_cdp_session(table.page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], site.url)
    table.play(["draw"])
    go_offline(table, site)
    table.reload().play(["draw"])
    table.expect_moves(2)
    table.open(PAT_HAND).play(["c3"])
    lengths = "Promise.all(Object.values(shell.build.parts).map(async path => (await (await fetch(path)).blob()).size))"
    assert len(table.page.evaluate(lengths)) == 8
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in table.page.evaluate("fetch('licences.txt').then(r => r.text())")


def test_a_return_visit_takes_the_browsers_copy_of_the_runtime_only_if_it_is_the_checked_one(chromium, site, tmp_path):
    """With that copy comes its machine code. A private window keeps no file so large, so this needs a profile."""
    with chromium.browser_type.launch_persistent_context(
        tmp_path / "profile", executable_path=program("chromium")
    ) as context:
        table = Table(context.pages[0], site.url).open(DRAW_1)
        table.hear(READY)
        wasm = table.page.evaluate("shell.build.pyodide") + "pyodide.asm.wasm"
        is_browsers_copy = "path => fetch(path).then(reply => reply.headers.has('Last-Modified'))"
        site.stop()
        assert table.reload().page.evaluate(is_browsers_copy, wasm)

        site.folders[SUB_PATH] = tmp_path
        (tmp_path / wasm).parent.mkdir()
        (tmp_path / wasm).write_text("damaged")
        site.start()
        devtools = context.new_cdp_session(table.page)
        devtools.send("Network.enable")
        devtools.send("Network.setBypassServiceWorker", {"bypass": True})
        assert table.page.evaluate("path => fetch(path, { cache: 'reload' }).then(r => r.text())", wasm) == "damaged"
        devtools.detach()
        site.stop()
        table.reload().play(["draw"])
        assert not table.page.evaluate(is_browsers_copy, wasm)


def test_an_update_keeps_the_game_and_the_runtime(visit, site, next_release):
    table = visit(DRAW_1)
    table.hear(READY)
    table.play(["draw"])
    empty_http_cache(table)
    site.folders[SUB_PATH] = next_release
    site.requests.clear()
    table.reload().expect_moves(1)
    with table.page.expect_navigation():
        table["reload"].click()
    expect(table.loaded()["moves"]).to_have_text("Turns: 1")
    fetched = {path.removeprefix(SUB_PATH).partition("-")[0] for path in site.requests}
    assert fetched == {"sw.js", "index.html", "solitaire"}
    go_offline(table, site)
    expect(table.reload()["moves"]).to_have_text("Turns: 1")


def test_the_build_that_is_kept_is_the_one_that_was_last_in_use(visit, site, tmp_path):
    site.folders[SUB_PATH] = shutil.copytree(SITE, tmp_path / "site")
    worker = tmp_path / "site" / "sw.js"

    def deploy(name):
        worker.write_text(re.sub(r'"id": "\w+"', f'"id": "{name}"', worker.read_text()))

    deploy("A")
    table = visit()
    table.hear(READY)
    for name, kept in (("B", "AB"), ("A", "AB"), ("C", "AC"), ("B", "BC")):
        deploy(name)
        caches = table.page.evaluate("""async () => {
          const { installing } = await (await navigator.serviceWorker.ready).update();
          while (installing.state !== "activated") await new Promise(done => installing.onstatechange = done);
          return caches.keys();
        }""")
        assert sorted(cache.split()[-1] for cache in caches) == list(kept)


def test_the_snapshot_of_an_earlier_release_is_deleted(visit):
    snapshot = f"solitaire-snapshot {SUB_PATH}"
    table = visit(script=f"caches.open({snapshot!r})")
    table.hear(READY)
    assert not table.page.evaluate("name => caches.has(name)", snapshot)


def test_a_half_downloaded_update_leaves_the_old_build_working(visit, site, next_release):
    table = visit(DRAW_1)
    table.hear(READY)
    site.folders[SUB_PATH] = next_release
    site.interfere = lambda path: "cut" if path.endswith(".apk") else None
    outcome = table.page.evaluate("""async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (installing.state === "installing") await new Promise(done => installing.onstatechange = done);
      return installing.state;
    }""")
    assert outcome == "redundant"
    go_offline(table, site)
    table.reload().play(["draw"])
    table.expect_moves(1)
    site.interfere = lambda path: None
    site.start()
    expect(table.reload()["reload"]).to_be_attached()


def test_copies_under_other_paths_and_other_sites_are_left_alone(visit, site, next_release):
    nested = f"{SUB_PATH}beta/"
    site.folders[nested] = next_release
    table = visit(DRAW_1)
    table.hear(READY)
    table.play(["draw"])
    table.page.evaluate("caches.open('a neighbour').then(cache => cache.put('/note', new Response('kept')))")
    table.open(f"beta/{DRAW_1}").hear(READY)
    go_offline(table, site)
    expect(table.reload()["moves"]).to_have_text("Turns: 0")
    table.open(DRAW_1).expect_moves(1)
    assert table.page.evaluate("caches.match('/note').then(reply => reply.text())") == "kept"
