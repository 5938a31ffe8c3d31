"""Slow presses, bursts, small screens and second tabs, on the built site."""

import math
import re
import time
from collections import Counter

import pytest
from playwright.sync_api import expect

from game.klondike import rules
from game.links import parse_link
from tests.browser.table import DEAL, HAS_MADE, PHONE, Table
from tests.deals import DRAW_1, DRAW_3, PAT_HAND, RUNS, tapping_line, winning_line

LOOK = 0.45
"""Seconds from a move to a tap on the card that it showed: the card turns over, and the player reads it."""
# Notes whether each new history entry was made in a gesture that came after the last Back.
WATCH_ENTRIES = """
window.entries = [];
let hasGesture = false;
addEventListener("pointerup", () => (hasGesture = true), true);
addEventListener("popstate", () => (hasGesture = false), true);
const { pushState } = history;
history.pushState = function (...values) { entries.push(hasGesture); pushState.apply(this, values) };
"""


def test_slow_presses_count_during_show_me(visit):
    table = visit(PAT_HAND)
    table.page.keyboard.type("p")
    for control, held in (("stop", 0.15), ("stop", 0.5), ("undo", 0.5), ("menu", 0.5)):
        table.page.keyboard.type("p")
        expect(table["stop"]).to_be_attached()
        table.press(control, held=held)
        expect(table["stop"]).to_have_count(0, timeout=2000)
    table.expect_phase("menu")


def cards_in_view(position):
    return {*position.waste, *(card for pile in range(rules.PILES) for card in position.face_up(pile))}


@pytest.mark.parametrize(("by_touch", "looks"), [(True, True), (False, False)], ids=["looking", "blind"])
def test_a_game_is_won_by_real_taps_at_three_a_second(visit, by_touch, looks):
    """A player who looks at a new card before tapping it loses no tap on it. A blind one may lose only those."""
    link = "?game=klondike&draw=1&deal=2"
    table, line = visit(link, **(PHONE if by_touch else {})), tapping_line(link)
    position = parse_link(link).deal.start()
    first_shown = dict.fromkeys(cards_in_view(position), -math.inf)
    table.page.wait_for_timeout(2 * DEAL)
    dropped, last_moved, began = Counter(), "", time.monotonic()
    when, made_at = began, {}
    for number, move in enumerate(line, 1):
        card = move[:2]
        if move == "draw":
            excuse = None if position.stock else "turning the waste over"
        elif number - first_shown[card] <= 2:
            excuse = None if looks else "a card just uncovered or drawn"
            if looks:
                when = max(when, made_at[first_shown[card]] + LOOK)
        else:
            pile = next((pile for pile in position.piles if card in pile), ())
            excuse = "where a card had just gone" if last_moved in pile else None
        while True:
            table.tap_at(table.centre("stock" if move == "draw" else card), when, by_touch)
            when = max(when + 1 / 3, time.monotonic() + 0.2)
            if table.page.evaluate(HAS_MADE, number):
                break
            assert excuse, f"the tap for move {number}, {move}, was lost"
            dropped[excuse] += 1
        made_at[number] = time.monotonic()
        position, last_moved = rules.play(position, move), card
        first_shown = dict.fromkeys(cards_in_view(position), number) | first_shown
    table.expect_phase("won")
    rate = (len(line) + dropped.total()) / (time.monotonic() - began)
    print(f"\n{len(line)} moves at {rate:.1f} taps a second; dropped {dropped.total()}: {dict(dropped)}")


def test_a_triple_click_is_one_move_but_the_stock_repeats(visit):
    table = visit("?game=klondike&deal=3")
    table.page.wait_for_timeout(DEAL)
    table.burst("AH", 3)
    table.burst("stock", 3)
    table.expect_moves(4)
    expect(table["3D"]).to_have_attribute("data-in", re.compile("pile"))


@pytest.mark.parametrize(("by_touch", "gap", "aside"), [(False, 0.35, 0), (True, 0.1, 22)])
def test_a_slow_or_stray_double_press_plays_no_hidden_card_and_turns_no_waste_over(visit, by_touch, gap, aside):
    table = visit("?game=klondike&deal=3", **(PHONE if by_touch else {}))
    table.page.wait_for_timeout(DEAL)
    table.burst("AH", 2, by_touch, gap=gap, aside=aside)
    table.burst("stock", 25, by_touch, held=0.06)
    table.expect_moves(25)
    expect(table["stock"]).to_have_attribute("data-hidden", "0")
    table.press("3D", "stock")
    table.expect_moves(27)


def test_large_text_keeps_its_control_in_view_and_its_words_scroll_under_a_finger(visit):
    table = visit(PAT_HAND, **{**PHONE, "viewport": {"width": 390, "height": 664}})
    width = table["cell-a1"].bounding_box()["width"]
    table.press("more", "settings", "tab-look", "set-text-size-200")
    expect(table["new"]).to_have_count(0)
    expect(table["set-text-size-200"]).to_be_in_viewport(ratio=0.99)
    table.press("close", "close")
    assert table["cell-a1"].bounding_box()["width"] >= width - 0.1
    words = table.page.locator('[data-layer="primer"]')
    box = words.bounding_box()
    table.touch("Start", (box["x"] + 90, box["y"] + 90))
    for step in range(1, 9):
        table.touch("Move", (box["x"] + 90, box["y"] + 90 - 10 * step))
    table.touch("End")
    table.page.wait_for_function("element => element.scrollTop > 30", arg=words.element_handle())
    table.press("next", "by-suit")
    expect(table["swaps"]).to_have_text("Swaps: 0")


def test_a_double_tap_on_a_phone_stays_on_its_own_screen(visit):
    table = visit(**PHONE)
    table.burst("daily", 2, by_touch=True)
    expect(table["play-today"]).to_be_attached()
    table.press("close")
    table.burst("pat-hand", 2, by_touch=True, held=0.15)
    table.page.wait_for_timeout(500)
    expect(table["left"]).to_have_text("Left: 25")


def test_a_right_click_on_the_felt_sends_cards_up(visit):
    table = visit(RUNS)
    table.page.mouse.click(550, 560, button="right", delay=150)
    expect(table["AH"]).to_have_attribute("data-in", "foundation-H")


def test_a_link_parks_the_game_and_a_slip_can_be_taken_back_after_a_reload(visit):
    table = visit(DRAW_1)
    table.play(["draw", "draw"])
    table.open(DRAW_3.replace("&", "&amp;") + ").").play(["draw"])
    assert table.page.url.endswith(DRAW_3)
    table.press("menu")
    expect(table["draw-1"]).to_have_attribute("aria-pressed", "true")
    table.page.get_by_role("button", name="Resume: Klondike").last.click()
    table.expect_moves(2)
    table.press("replay")
    table.reload().press("go-back")
    table.expect_moves(2)


def test_a_dialog_left_open_does_not_undo_another_tabs_moves(visit):
    first, line = visit(DRAW_1), winning_line(DRAW_1)
    first.play(line[:1])
    first.press("more")
    second = Table(first.page.context.new_page(), first.base).open(DRAW_1)
    second.play(line[1:10])
    first.page.bring_to_front()
    first.press("can-win", "take-help")
    first.hear("can still be won")
    for table in (first, second.reload()):
        table.expect_moves(10)


def test_plans_win_a_game_whose_review_follows_a_finger(visit):
    table = visit(DRAW_3, **{**PHONE, "viewport": {"width": 320, "height": 568}}, reduced_motion="reduce")
    table.press("hint", "take-help", "hint-more", "play-plan")
    while table.page.get_attribute("html", "data-game") == "playing":
        table.page.keyboard.type("hj", delay=30)
    table.press("review", "review-more")
    chart = table["review-chart"].bounding_box()
    y, moves = chart["y"] + 30, int(table["review-chart"].get_attribute("aria-valuemax"))
    table.touch("Start", (chart["x"] + 10, y))
    for share in (0.2, 0.35, 0.5):
        table.touch("Move", (chart["x"] + chart["width"] * share, y))
    table.touch("End")
    expect(table["review-chart"]).to_have_attribute(
        "aria-valuetext", re.compile(f"Move ({moves // 2}|{(moves + 1) // 2}) ")
    )
    table.page.keyboard.press("Home")
    expect(table["stock"]).to_have_attribute("data-hidden", "24")
    table.page.go_back()
    expect(table["banner-share"]).to_be_attached()


@pytest.mark.parametrize(("width", "text_size"), [(195, 100), (390, 200)])
def test_every_corner_can_be_pressed_at_twice_the_size(visit, width, text_size):
    table = visit(DRAW_1, **{**PHONE, "viewport": {"width": width, "height": width * 2}})
    table.press(
        "more", "settings", "tab-look", f"set-text-size-{text_size}", "close", "close", "stock", "stock", "undo"
    )
    table.expect_moves(1)
    for identity in ("stock", "pile-7", "undo", "menu"):
        expect(table[identity]).to_be_in_viewport(ratio=0.99)


def test_the_language_changes_offline_and_the_page_follows(visit, site):
    table = visit(f"{DRAW_1}&lang=de")
    expect(table["undo"]).to_have_text("Rückgängig")
    table.hear("offline")
    site.stop()
    table.press("more", "settings", "tab-language", "set-language-ru")
    expect(table.page.locator("html")).to_have_attribute("lang", "ru")
    expect(table.reload()["undo"]).to_have_text("Отменить")


def test_a_press_straight_after_a_scroll_lands_on_what_is_now_there(visit):
    table = visit(viewport={"width": 390, "height": 400})
    table["pat-hand"].evaluate("""button => {
      button.scrollIntoView({ block: "center" });
      const { x, y, width, height } = button.getBoundingClientRect();
      const press = { clientX: x + width / 2, clientY: y + height / 2, width: 20, height: 20, pressure: 0.5 };
      for (const type of ["pointerdown", "pointerup"]) {
        button.dispatchEvent(new PointerEvent(type, { ...press, pointerType: "touch", bubbles: true }));
      }
    }""")
    expect(table["left"]).to_have_text("Left: 25", timeout=10_000)


def test_a_resting_thumb_costs_no_tap_and_no_drag(visit):
    table = visit(RUNS, **PHONE)
    table.page.wait_for_timeout(DEAL)
    thumb, stock, queen, king = (3, 600), table.centre("stock"), table.centre("QS"), table.centre("KD")

    def fingers(phase, *points):
        listed = [{"id": finger, "x": x, "y": y} for finger, (x, y) in points]
        table._devtools.send("Input.dispatchTouchEvent", {"type": f"touch{phase}", "touchPoints": listed})
        table.page.wait_for_timeout(50)

    fingers("Start", (1, stock))
    fingers("Start", (1, stock), (0, thumb))
    fingers("End", (1, stock))
    table.expect_moves(1)
    fingers("Start", (0, thumb), (1, queen))
    for step in range(1, 6):
        fingers("Move", (0, thumb), (1, (queen[0] + (king[0] - queen[0]) * step / 5, queen[1] + 20 * step)))
    fingers("Move", (0, thumb), (1, king))
    fingers("End", (1, king))
    expect(table["QS"]).to_have_attribute("data-in", "pile-1", timeout=5000)


def test_back_retraces_every_screen_and_each_history_entry_is_made_in_a_gesture(visit):
    table = visit(script=WATCH_ENTRIES, reduced_motion="reduce")
    table.press("practice")
    for _ in range(2):
        table.press("puzzles-k1", "puzzle-next")
        table.page.evaluate("history.back()")
        expect(table["puzzles-k1"]).to_be_attached()
    table.page.evaluate("history.back()")
    expect(table["puzzles-k1"]).to_have_count(0)
    table.press("klondike", "stock")
    assert table.page.evaluate("entries") == [True] * 4
    table.page.evaluate("history.back()")
    table.expect_phase("menu")
    table.press("klondike")
    assert table.open("").page.evaluate("entries") == []
    table.press("stock")
    assert table.page.evaluate("entries") == [True]
