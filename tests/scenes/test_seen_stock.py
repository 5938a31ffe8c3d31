"""A player can look back at the stock cards that they have seen, and at no others."""

import pytest

from game.card_names import bare_name
from game.links import parse_link
from game.ui.geometry import Viewport
from tests.deals import DRAW_1, DRAW_3
from tests.scenes.harness import Player, at

PHONE = Viewport(360, 640)


def cards_named(player):
    labels = [target.label for name, target in player.targets.items() if name.startswith("dialog-text")]
    return [label.split(",")[0] for label in labels if label.endswith(("away", "reach", "top of the waste"))]


@pytest.mark.parametrize("link", [DRAW_1, DRAW_3])
def test_the_eye_names_the_cards_that_were_drawn_and_is_no_help(link):
    player = Player(link, viewport=PHONE)
    assert "stock-look" not in player.targets
    player.press("d", "d")
    player.tap("stock-look")
    assert cards_named(player) == [bare_name(card) for card in player.position.waste] != []
    assert player.session.is_clean and len(player.moves) == 2


def test_the_picture_does_not_depend_on_cards_that_were_never_drawn():
    def picture(stock):
        player = at(start._replace(stock=stock), viewport=PHONE)
        player.press("d", "k")
        return player.pixels()

    start = parse_link(DRAW_3).deal.start()
    assert picture(start.stock) == picture(start.stock[:3] + start.stock[:2:-1]) != picture(start.stock[::-1])


def test_after_a_whole_pass_every_card_is_known_and_two_in_three_are_out_of_reach():
    player = Player(DRAW_3)
    player.press(*"d" * 9)
    player.activate("more", "more-stock-look")
    assert len(cards_named(player)) == 24 and player.words.count(", out of reach") == 16
