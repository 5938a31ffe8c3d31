"""The game in Chromium, seen only through the page's mirror."""

import time
from functools import cached_property

from playwright.sync_api import expect

from tests.scenes.harness import targets_of

expect.set_options(timeout=60_000)
PAUSE = 520
"""Milliseconds, after which a press is no part of a double click."""
DEAL = 1300
PHONE = {"viewport": {"width": 390, "height": 844}, "device_scale_factor": 3, "has_touch": True, "is_mobile": True}
CENTRE = """id => {
  const box = document.querySelector(`[data-id="${id}"]`)?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""
HAS_MADE = """number => document.documentElement.dataset.game === "won" ||
  document.querySelector("[data-id=moves]").textContent === `Moves: ${number}`"""
# Keeps every announcement, since one may replace another before a test looks.
LISTEN = """() => {
  const status = document.querySelector("[role=status]");
  window.heard = [status.textContent];
  new MutationObserver(() => heard.push(status.textContent)).observe(status, { childList: true });
}"""


class Table:
    def __init__(self, page, base):
        self.page, self.base = page, base

    def __getitem__(self, identity):
        return self.page.locator(f'[data-id="{identity}"]')

    def open(self, link="", state="ready"):
        self.page.goto(link if "://" in link else self.base + link)
        return self.loaded(state)

    def reload(self):
        self.page.reload()
        return self.loaded()

    def loaded(self, state="ready"):
        self.page.wait_for_function("document.documentElement.dataset.state !== 'loading'")
        assert self.page.get_attribute("html", "data-state") == state, self.page.text_content("#detail")
        self.page.evaluate(LISTEN)
        return self

    def expect_phase(self, phase):
        expect(self.page.locator("html")).to_have_attribute("data-game", phase)

    def expect_moves(self, count):
        expect(self["moves"]).to_have_text(f"Moves: {count}")

    def hear(self, words):
        """The first announcement with these words since the last one heard."""
        found = self.page.wait_for_function("words => heard.find(text => text.includes(words))", arg=words)
        self.page.evaluate("heard.length = 0")
        return found.json_value()

    def centre(self, identity):
        return self.page.wait_for_function(CENTRE, arg=identity).json_value()

    def drag(self, source, destination):
        mouse = self.page.mouse
        mouse.move(*self.centre(source))
        mouse.down()
        mouse.move(*self.centre(destination), steps=2)
        mouse.up()

    @cached_property
    def _devtools(self):
        return self.page.context.new_cdp_session(self.page)

    def press(self, *identities, held=0.1):
        """As a person does: after a look at the screen, and for a while."""
        for identity in identities:
            self[identity].scroll_into_view_if_needed()
            self.page.wait_for_timeout(PAUSE)
            self[identity].click(delay=1000 * held, force=True)

    def burst(self, identity, count, by_touch=False, held=0.1, gap=None, aside=0):
        """With its times stated, so that a busy machine cannot stretch it into separate presses."""
        self.page.wait_for_timeout(PAUSE)
        (x, y), start = self.centre(identity), time.time()
        for index in range(2 * count):
            is_down, when = index % 2 == 0, {"timestamp": start}
            y -= aside * (is_down and index > 0)
            if by_touch:
                touch = {"type": "touchStart" if is_down else "touchEnd", "touchPoints": [{"x": x, "y": y}] * is_down}
                self._devtools.send("Input.dispatchTouchEvent", touch | when)
            else:
                click = {"x": x, "y": y, "button": "left", "clickCount": 1 + index // 2}
                kind = "mousePressed" if is_down else "mouseReleased"
                self._devtools.send("Input.dispatchMouseEvent", {"type": kind} | click | when)
            start += held if is_down else gap or held
            time.sleep(max(0, start - time.time()))

    def tap_at(self, place, when, by_touch, held=0.08):
        """A real tap or click that starts at this time, or as soon after it as can be."""
        time.sleep(max(0, when - time.monotonic()))
        if by_touch:
            self.touch("Start", place)
        else:
            self.page.mouse.move(*place)
            self.page.mouse.down()
        time.sleep(max(0, when + held - time.monotonic()))
        if by_touch:
            self.touch("End")
        else:
            self.page.mouse.up()

    def touch(self, phase, *points):
        fingers = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        self._devtools.send("Input.dispatchTouchEvent", {"type": f"touch{phase}", "touchPoints": fingers})

    def swipe(self, source, destination):
        self.touch("Start", self.centre(source))
        self.touch("Move", self.centre(destination))
        self.touch("End")

    def play(self, moves, by_touch=False):
        """With real pointer events: a click or tap for one target, a drag for two."""
        for index, move in enumerate(moves):
            targets = targets_of(move)
            # A press takes no card before it shows, and turns no waste over in a burst of draws.
            if move == "draw" and self["stock"].get_attribute("data-hidden") == "0":
                self.page.wait_for_timeout(PAUSE)
            elif len(targets) == 2:
                self.page.wait_for_timeout(150 if index and set(moves[:index]) != {"draw"} else DEAL)
            self.page.evaluate("heard.length = 0")
            if len(targets) == 2:
                (self.swipe if by_touch else self.drag)(*targets)
            else:
                (self.page.touchscreen.tap if by_touch else self.page.mouse.click)(*self.centre(targets[0]))
            self.page.wait_for_function("heard.some(text => /Drew|turned over| to ([a-e][1-5]|pile|its)/.test(text))")
