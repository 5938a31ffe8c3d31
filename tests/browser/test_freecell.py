"""FreeCell in the built site: whole games by taps and by keys, and a loss while offline."""

import time

from playwright.sync_api import expect

from game.freecell import rules
from game.freecell.autoplay import send_safe_cards_up
from game.moves import Move
from game.piles.rules import pile_of
from tests.browser.table import HAS_MADE, PHONE
from tests.freecell.support import DEAL, LOSING_MOVES, dealt, tapping_line

SMALLEST_PHONE = {**PHONE, "viewport": {"width": 320, "height": 568}, "device_scale_factor": 2}


def winning_steps():
    """Each position of a win, the move from it, and how many moves that makes, with the safe cards."""
    position, count = dealt(1), 0
    for move in tapping_line(position):
        after, safe = send_safe_cards_up(rules.play(position, move))
        count += 1 + len(safe)
        yield position, Move.parse(move), count
        position = after


def test_a_game_is_won_by_real_taps_on_the_smallest_phone(visit):
    table = visit(DEAL, reduced_motion="reduce", **SMALLEST_PHONE)
    for _, move, count in winning_steps():
        # A tap where a card has just gone only confirms that move, so a second may be needed.
        for _ in range(2):
            if not table.page.evaluate(HAS_MADE, count):
                table.tap_at(table.centre(move.card), time.monotonic() + 0.25, by_touch=True)
        table.expect_moves(count)
    assert "You won without help." in table.hear("Congratulations!")
    table.expect_phase("won")


def test_a_game_is_won_by_keyboard_alone(visit):
    table = visit(DEAL, reduced_motion="reduce")
    keyboard = table.page.keyboard
    for position, move, count in winning_steps():
        if move.card in position.cells:
            keyboard.type("w" * (1 + rules.held_cards(position).index(move.card)))
        else:
            keyboard.type(str(pile_of(position, move.card) + 1))
        keyboard.type({"C": "0", "F": "f"}.get(move.to, move.to))
        table.expect_moves(count)
    table.expect_phase("won")


def test_offline_a_loss_gets_its_reason_and_a_second_chance(visit, site):
    table = visit(**PHONE)
    table.page.get_by_text("Ready to play offline.").first.wait_for(state="attached")
    site.stop()
    table.open(DEAL)
    for move in LOSING_MOVES.split():
        table.press(Move.parse(move).card)
    table.expect_phase("lost")
    table.press("second-chance")
    table.expect_moves(3)
    expect(table["coach"]).to_contain_text("the last free cell")
