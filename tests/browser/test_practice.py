"""Practice and the review in the built site."""

from playwright.sync_api import expect

from game import puzzles
from game.links import numbered
from tests.browser.table import PHONE
from tests.coach.test_review import GAMES
from tests.scenes.harness import targets_of

ON_THE_FOURTH_OF_JANUARY = "Date.now = () => Date.UTC(2027, 0, 4, 12) + performance.now()"
"""That day's puzzles are short, and there is one for each game."""


def solve(table):
    """By touch, with no draws: the stock lies open. An ending finishes by itself before its last moves."""
    puzzle = puzzles.find(table.page.url.partition("puzzle=")[2])
    for move in (move for move in puzzle.solution if move != "draw"):
        table.page.wait_for_timeout(600)
        if table.page.get_attribute("html", "data-game") == "playing":
            table.swipe(*targets_of(move))
    table.hear("Solved!")
    table.expect_phase("won")


def test_the_days_puzzles_are_solved_offline_and_a_second_tab_knows(visit, site):
    table = visit(script=ON_THE_FOURTH_OF_JANUARY, reduced_motion="reduce", **PHONE)
    table.page.get_by_text("Ready to play offline.").first.wait_for(state="attached")
    site.stop()
    table.reload().press("practice", "puzzle-day-1")
    for _ in range(3):
        table.expect_phase("playing")
        solve(table)
        table.press("puzzle-next")
    expect(table["puzzle-day-share"]).to_be_attached()
    other = type(table)(table.page.context.new_page(), table.base).open()
    other.press("practice")
    expect(other["puzzle-day-3"]).to_have_accessible_name("Hard: Solved")


def test_a_mistake_is_found_reviewed_and_tried_again(visit):
    table = visit(numbered("klondike", 4978, draw=3).link_after(GAMES[3, 4978][:20]), reduced_motion="reduce")
    table.play(GAMES[3, 4978][20:])
    table.press("hint", "second-chance")
    table.expect_moves(26)
    expect(table["coach"]).to_contain_text("You sent the ace of clubs to its foundation.")
    table.press("menu", "practice", "puzzles-due")
    table.hear("Find a better move")
    table.page.wait_for_timeout(600)
    table.drag("AC", "foundation-C")
    table.hear("Not this time")
