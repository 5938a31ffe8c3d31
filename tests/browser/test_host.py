"""The browser's side of game/host/base.py, on a site with its owner's own settings."""

import json
import re

import pygame
import pytest
from playwright.sync_api import expect

from tests.browser.owners_site import BareHost, copy_project, personalise, without_the_game
from tests.browser.site import SUB_PATH
from tests.browser.table import PHONE
from tools.site.build import build_site

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Version/18.0 Safari/604.1"
ANDROID = "Mozilla/5.0 (Linux; Android 14; K) AppleWebKit/537.36 Chrome/130.0.0.0 Mobile Safari/537.36"
MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) {} Safari/605.1.15"
# As on iOS, the context runs only once `release()` stands in for a tap. `sounding` has the sources that it would play.
HELD_AUDIO = """
window.sounding = new Set();
const released = new Promise((resolve) => (window.release = resolve));
window.AudioContext = class extends AudioContext {
  constructor() { super(); this.suspend(); window.audio = this }
  resume() { return released.then(() => super.resume()) }
};
const { connect, disconnect } = AudioNode.prototype;
AudioNode.prototype.connect = function (to) { sounding.add(this); return connect.call(this, to) };
AudioNode.prototype.disconnect = function () { sounding.delete(this); disconnect.call(this) };
"""
SHARE_SHEET = """
navigator.canShare = ({ files }) => files.length === 1;
navigator.share = async ({ files }) => {
  if (window.refusal) throw new DOMException("refused", refusal);
  window.shared = files[0];
};
"""
PRESS = """fields => {
  const card = document.querySelector("[data-id=card]");
  const common = { bubbles: true, clientX: 50, clientY: 350, pointerId: 1, ...fields };
  card.dispatchEvent(new PointerEvent("pointerdown", { buttons: 1, ...common }));
  card.dispatchEvent(new PointerEvent("pointerup", common));
  card.dispatchEvent(new PointerEvent("click", { detail: 1, ...common }));
}"""
MOUSE_WITHOUT_PRESSURE = {"pointerType": "mouse", "width": 1, "height": 1, "pressure": 0}
SET_HIDDEN = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture(scope="module")
def owners_build(tmp_path_factory):
    source = tmp_path_factory.mktemp("owner")
    copy_project(source)
    personalise(source)
    build_site(source / "site", source)
    return source / "site"


@pytest.fixture
def bare(chromium, site, owners_build):
    site.folders[SUB_PATH] = owners_build
    boot = without_the_game(next(owners_build.glob("js-*/boot.js")).read_text())
    contexts = []

    def bare(link="", script="", **options):
        contexts.append(context := chromium.new_context(service_workers="block", **options))
        context.set_default_timeout(60_000)
        context.route("**/boot.js", lambda route: route.fulfill(body=boot, content_type="text/javascript"))
        context.add_init_script(script)
        page = context.new_page()
        page.goto(site.url + link)
        return BareHost(page)

    yield bare
    for context in contexts:
        context.close()


def phases(host):
    return [event[1] for event in host.heard("Pointer", "Activate") if event[1] != "move"]


def test_a_screen_readers_press_activates_and_a_real_one_does_not(bare):
    host = bare().show()
    host.page.mouse.click(50, 350)
    assert phases(host) == ["down", "up"]
    for fields in (MOUSE_WITHOUT_PRESSURE, {"pointerType": "touch", "width": 1 / 3, "height": 1 / 3, "pressure": 0}):
        host.page.evaluate(PRESS, fields)
        assert phases(host) == ["card"]
    for size, pressure in ((40, 0), (0, 0.5)):
        host.page.evaluate(PRESS, {"pointerType": "touch", "width": size, "height": size, "pressure": pressure})
        assert phases(host) == ["down", "up"]
    host.page.mouse.click(50, 350, button="right")
    assert [event[-1] for event in host.heard("Pointer") if event[1] != "move"] == [True, True]


def test_keys_mean_the_same_on_any_layout_and_text_can_be_pasted(bare):
    host = bare(permissions=["clipboard-read", "clipboard-write"]).show()
    for key, code, held, name in (
        ("в", "KeyD", "", "d"),
        ("я", "KeyZ", "ctrlKey", "z"),
        ("z", "KeyW", "ctrlKey", "z"),
        ("a", "KeyQ", "", "a"),
        ("d", "KeyH", "", "d"),
        ("é", "Digit2", "", "2"),
        ("?", "Digit7", "shiftKey", "?"),
        ("?", "KeyM", "shiftKey", "?"),
        ("؟", "Slash", "shiftKey", "?"),
    ):
        fields = {"key": key, "code": code, held: True}
        host.page.evaluate("fields => dispatchEvent(new KeyboardEvent('keydown', fields))", fields)
        assert host.heard("Key") == [("Key", name, held == "ctrlKey", held == "shiftKey")]
    host.page.evaluate("navigator.clipboard.writeText('617')")
    host.page.keyboard.press("ControlOrMeta+v")
    assert host.hear("Paste") == [("Paste", "617")]
    host.run("host.paste()")
    assert host.hear("Paste") == [("Paste", "617")]
    host.page.evaluate("delete Navigator.prototype.clipboard")
    host.run("host.paste()")
    assert host.hear("News") == [("News", "not-pasted", "")]


def test_each_layer_scrolls_by_itself_and_zoom_scales_it(bare):
    host = bare().show("scrolling('menu', 0), scrolling('panel', 220, offset=50)", zoom=2)
    page, offsets = host.page, "[...document.querySelectorAll('.scroller')].map(each => each.scrollTop)"
    assert page.locator("[data-id=panel-row]").bounding_box() == {"x": 440, "y": -60, "width": 200, "height": 80}
    assert host.hear("Scrolled") == [("Scrolled", 100, "panel")]
    page.mouse.move(300, 300)
    page.mouse.wheel(0, 120)
    page.wait_for_function(f"{offsets}[0] === 120")
    assert host.hear("Scrolled")[-1][2] == "menu"
    host.show("scrolling('menu', 0, offset=60), scrolling('dialog', 100, True, 30)", zoom=2)
    assert page.evaluate(offsets) == [120, 60]
    host.show("scrolling('menu', 0, offset=60), scrolling('panel', 220, offset=50)")
    assert page.evaluate(offsets) == [60, 50]
    assert page.locator("[data-id=menu-row]").bounding_box()["width"] == 100


def test_announcements_come_from_inside_a_dialog(bare):
    host = bare().show()
    host.run("host.mirror('playing', [table, scrolling('dialog', 0, True)], None); host.announce('Opened')")
    expect(host.page.get_by_role("dialog").get_by_role("status")).to_have_text("Opened")
    host.show("table, scrolling('dialog', 0, True, 10, 1)")
    expect(host.page.get_by_role("dialog").get_by_role("status")).to_have_text("Opened")
    host.show().run("host.announce('Closed')")
    expect(host.page.locator("[role=status]")).to_have_text(["Closed"])


def test_on_android_a_touch_with_no_size_is_a_finger_and_talkback_is_not(bare):
    host = bare(**PHONE, user_agent=ANDROID).show()
    host.page.evaluate(PRESS, {"pointerType": "touch", "width": 0, "height": 0, "pressure": 0})
    assert phases(host) == ["down", "up"]
    host.page.evaluate(PRESS, MOUSE_WITHOUT_PRESSURE)
    assert phases(host) == ["card"]


def test_a_phone_exports_through_its_share_sheet(bare):
    host = bare(**PHONE, user_agent=IPHONE, script=SHARE_SHEET).show()
    export = "host.save_file('games.json', '{\"é\": 1}')"
    host.run(export)
    assert host.hear("News") == [("News", "exported", "games.json")]
    assert host.page.evaluate("async () => [shared.name, await shared.text()]") == ["games.json", '{"é": 1}']
    host.page.evaluate("window.refusal = 'AbortError'")
    host.run(export)
    assert host.heard("News") == []
    host.page.evaluate("window.refusal = 'NotAllowedError'")
    with host.page.expect_download():
        host.run(export)
    assert host.hear("News") == [("News", "exported", "games.json")]
    host.page.evaluate("navigator.standalone = true")
    host.run(export)
    assert host.hear("News") == [("News", "not-exported", "refused")]


def test_an_iphone(bare):
    host = bare(**PHONE, user_agent=IPHONE).show()
    page = host.page
    assert host.value("[host.erases_unvisited_data, host.screen().has_keyboard]") == [True, False]
    page.evaluate(PRESS, MOUSE_WITHOUT_PRESSURE)
    assert phases(host) == ["down", "up"]

    page.evaluate("window.stopped = []; addEventListener('touchend', event => stopped.push(event.defaultPrevented))")
    devtools = page.context.new_cdp_session(page)

    def touch(kind, seconds, *places):
        points = [{"x": x, "y": 320} for x in places]
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": start + seconds})

    start = page.evaluate("Date.now() / 1000")
    for seconds in (0, 0.2):
        touch("touchStart", seconds, 50)
        touch("touchEnd", seconds + 0.05)
    page.wait_for_function("stopped.length === 2")
    assert page.evaluate("stopped") == [False, True] and phases(host) == ["down", "up"] * 2

    slider = page.get_by_role("slider", name="Move")
    states = [slider.get_attribute(f"aria-value{name}") for name in ("min", "max", "now", "text")]
    assert states == ["0", "40", "7", "Move 7"]
    for index, kind in enumerate(("touchStart", "touchMove", "touchMove")):
        touch(kind, 2 + index / 10, 120 + 60 * index)
    touch("touchEnd", 2.3)
    page.wait_for_function("stopped.length === 3")
    assert phases(host) == ["down", "up"]
    slider.press("ArrowLeft")
    assert host.heard("Key") == [("Key", "ArrowLeft", False, False)] and host.value("host.screen().has_keyboard")


@pytest.mark.parametrize(("browser", "erases"), [("Version/18.0", True), ("Chrome/130.0.0.0", False)])
def test_on_a_mac_only_safari_erases_data(bare, browser, erases):
    assert bare(user_agent=MAC.format(browser)).value("host.erases_unvisited_data") is erases


def test_a_sound_that_cannot_play_now_never_does(bare):
    host = bare(script=HELD_AUDIO).show()
    page = host.page
    page.mouse.click(50, 350)
    host.run("host.play('place'); host.play('draw')")
    page.wait_for_function("sounding.size === 0", timeout=5000)
    page.evaluate("release()")
    page.wait_for_function("audio.currentTime > 0")
    host.run("host.play('win')")
    page.wait_for_timeout(600)
    assert page.evaluate("sounding.size") == 1


def test_it_follows_the_browsers_text_size(bare):
    host = bare().show()
    assert host.value("[host.screen().text_scale, host.erases_unvisited_data]") == [1, False]
    host.hear("Resize")
    host.page.context.new_cdp_session(host.page).send("Page.setFontSizes", {"fontSizes": {"standard": 24}})
    assert host.hear("Resize")[-1][3] == 1.5


def test_history_entries_wait_for_a_gesture_and_are_reused(bare):
    host = bare().show()
    entries = host.page.evaluate("history.length")
    host.run("host.catch_back(1); host.set_link('?game=klondike&deal=1')")
    assert host.page.evaluate("history.length") == entries
    host.page.mouse.click(50, 350)
    for step, kind in (("back", "Back"), ("forward", "Forward")):
        host.page.evaluate(f"history.{step}()")
        host.hear(kind)
    host.run("host.catch_back(2)")
    assert host.page.evaluate("history.length") == entries + 1
    host.page.mouse.click(50, 350)
    assert host.page.evaluate("history.length") == entries + 2


def test_returning_to_the_page_repaints_and_renews_the_sound(bare):
    counted = "window.made = 0; window.AudioContext = class extends AudioContext { constructor() { super(); made++ } }"
    host = bare(script=counted).show()
    host.page.mouse.click(50, 350)
    host.run("host.play('draw'); host.play('draw'); host.events()")
    for hidden in (True, False):
        host.page.evaluate(SET_HIDDEN, hidden)
    host.run("host.play('draw')")
    assert host.heard("Exposed") and host.page.evaluate("made") == 2


def test_exporting_installing_and_keeping_storage(bare):
    host = bare(script="navigator.storage.persist = async () => (window.kept = true)").show()
    with host.page.expect_download():
        host.run("host.save_file('games.json', '{}'); host.keep_storage()")
    assert host.heard("News") == [("News", "exported", "games.json")] and host.page.evaluate("kept")
    assert not host.value("host.can_install()")
    host.page.evaluate("""dispatchEvent(
      Object.assign(new Event("beforeinstallprompt"), { prompt: async () => (window.prompted = true) }))""")
    assert host.value("[host.can_install(), host.install(), host.can_install()]") == [True, None, False]
    assert host.page.evaluate("prompted")
    host.page.reload()
    host = BareHost(host.page)
    host.run("host.keep_storage()")
    assert not host.page.evaluate("window.kept") and host.value("host.storage.names()") == []


def preferring(language):
    document = json.dumps({"version": 2, "settings": {"language": language}})
    return f"localStorage.setItem('solitaire:{SUB_PATH}:v2-settings', {document!r})"


@pytest.mark.parametrize(
    ("link", "setting", "locale"), [("?x=1&amp;lang=de", "fr", "ru"), ("?lang=xx", "de", "ru"), ("", "auto", "de-AT")]
)
def test_the_language_that_is_needed_is_there_from_the_start(bare, site, link, setting, locale):
    host = bare(link, preferring(setting), locale=locale)
    assert (host.page.get_attribute("html", "lang"), host.page.text_content("#retry")) == ("de", "Noch einmal")
    assert host.value("host.language('de').messages.gettext('Try again')") == "Noch einmal"
    assert host.value("host.languages[0]") == locale
    assert [path.split("-")[1] for path in site.requests if "part-" in path] == ["de"]


def test_other_languages_and_the_coach_come_later_or_are_reported(bare, site):
    host = bare()
    site.interfere = lambda path: "cut" if "part-ru" in path else None
    assert not host.value("had_coach_at_start") and not [path for path in site.requests if "part-" in path]
    assert host.show().value("[host.language('ru'), host.language('ru')]") == [None, None]
    assert host.hear("News") == [("News", "not-fetched", "ru")]
    site.interfere = lambda path: None
    host.run("host.language('ru')")
    assert host.hear("PartLoaded") == [("PartLoaded", "ru")]
    assert host.value("host.language('ru').calendar.days[4]") == "{day} мая"
    host.page.wait_for_function("pyodide.runPython(\"(ASSETS / 'coach').exists()\")")
    assert host.value("[host.has('coach'), (ASSETS / 'coach' / 'note.txt').read_text()]") == [True, "from the coach"]
    host.run("host.show_language('de')")
    assert (host.page.get_attribute("html", "lang"), host.page.title()) == (
        "de",
        "Ann's <Patience>: Pat Hand und Klondike",
    )


def test_the_owners_settings_reach_the_game_the_previews_and_the_rules(bare, owners_build):
    host = bare()
    assert host.value("[host.name, host.home]") == ["Ann's <Patience>", "https://example.org/"]
    assert json.loads((owners_build / "manifest.webmanifest").read_bytes())["short_name"] == "Ann's <Patience>"
    assert pygame.image.load(owners_build / "preview.jpg").size == (1200, 630)
    for page in ("index.html", "rules.html"):
        assert not re.search(r"\bSolitaire\b", (owners_build / page).read_text(encoding="utf-8").partition("<main")[0])
    host.page.get_by_role("link", name="Read the rules").click()
    expect(host.page.get_by_role("heading", name="Klondike").first).to_be_visible()
    assert host.page.get_attribute("[property='og:image']", "content") == "https://example.org/cards/preview.jpg"
