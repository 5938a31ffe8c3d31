"""Playing without sight or a pointer."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.table import PHONE
from tests.deals import DEAD_END, DRAW_3, PAT_AS_DEALT, PAT_HAND, RUNS
from tools.common import ROOT

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"


def names_to_press(hint):
    """The accessible names that the first step of a spoken hint leads to."""
    advice = hint.partition("Hint: ")[2]
    if advice.startswith(("Draw", "Turn the waste")):
        return ["Stock, "]
    if cells := re.findall(r"on ([a-e][1-5])", advice.partition(". ")[0]):
        return [f"{cell}, " for cell in cells]
    card, suit, place = re.match(r"\w+ the (\w+ of (\w+)) .*?(pile \d|foundation)", advice).groups()
    return [f"{card}, ", f"{suit} foundation, " if place == "foundation" else f"{place}, "]


@pytest.mark.parametrize("link", [DRAW_3, PAT_HAND])
def test_a_game_is_won_from_names_and_announcements_alone(visit, link):
    table = visit(link, reduced_motion="reduce")
    page = table.page
    page.keyboard.press("h")
    table.hear("sets no record")
    for turn in range(300):
        # A hint that goes on unasked is not said again, so each turn listens afresh.
        page.evaluate("heard = heard.filter(text => text.includes('Congratulations'))")
        page.keyboard.press("h")
        heard = page.wait_for_function("heard.find(text => /Hint: |Congratulations/.test(text))").json_value()
        if "Congratulations" in heard:
            break
        for name in names_to_press(heard):
            button = page.get_by_role("button", name=re.compile(f"^{name}", re.IGNORECASE))
            # In turn as a keyboard does it, and as a screen reader does.
            button.press("Enter") if turn % 2 else button.evaluate("button => button.click()")
    table.expect_phase("won")


def test_focus_follows_keys_cards_and_dialogs(visit):
    table = visit(RUNS)
    press = table.page.keyboard.press
    for key, focused in (("Tab", "stock"), ("ArrowDown", "KD"), ("ArrowRight", "QS"), ("Space", "QS")):
        press(key)
        expect(table[focused]).to_be_focused()
    expect(table["QS"]).to_have_attribute("aria-pressed", "true")
    press("ArrowLeft")
    expect(table["KD"]).to_be_focused()
    press("Enter")
    expect(table["QS"]).to_have_attribute("data-in", "pile-1")
    press("o")
    expect(table["tab-game"]).to_be_focused()
    table["set-sound"].focus()
    expect(table["set-sound"]).to_be_in_viewport()
    press("Space")
    expect(table["set-sound"]).to_have_attribute("aria-checked", "false")
    table["set-show-clock"].click()
    press("Escape")
    expect(table["KD"]).to_be_focused()
    expect(table["clock"]).to_have_count(0)


def test_a_dialog_scrolls_under_a_finger(visit):
    table = visit(**{**PHONE, "viewport": {"width": 390, "height": 660}})
    table["settings"].tap()
    x, y = table.centre("set-show-score")
    table.touch("Start", (x, y))
    for step in range(1, 9):
        table.touch("Move", (x, y - 30 * step))
    table.touch("End")
    table.page.wait_for_function("document.querySelector('[role=dialog] .scroller').scrollTop > 20")
    table["set-sound"].tap()
    expect(table["set-sound"]).to_have_attribute("aria-checked", "false")
    expect(table["set-show-score"]).to_have_attribute("aria-checked", "true")


def violations(table):
    table.page.evaluate(AXE.read_text())
    found = table.page.evaluate("axe.run().then(report => report.violations)")
    return [(violation["id"], [node["html"] for node in violation["nodes"]]) for violation in found]


@pytest.mark.parametrize("options", [{}, PHONE], ids=["desktop", "phone"])
def test_axe_finds_nothing_on_any_screen(visit, options):
    table = visit(DEAD_END, reduced_motion="reduce", **options)

    def walk(identities):
        for identity in identities.split():
            table[identity].press("Enter")
            assert violations(table) == [], f"after {identity}"

    table.play(["draw"] * 8 + ["AS>F"])
    walk("review review-more review-back review-close")
    walk("more pick close daily close rules close keys close settings tab-look")
    walk("tab-language tab-data close close new stock menu stats stats-draw-3 past-games close reset close close")
    walk("difficulty-pat-hand close today-pat-hand cell-a1 hint take-help")
    table.open(PAT_AS_DEALT).page.keyboard.type("".join(sorted("12345" * 5)))
    walk("more close review review-close menu freecell hint hint-more close menu practice puzzles-fc hint")


def test_axe_finds_nothing_on_the_error_screen(visit, site):
    site.interfere = lambda path: 500 if path.endswith(".apk") else None
    assert violations(visit(state="error")) == []
