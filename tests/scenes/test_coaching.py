"""The solvers at the table."""

import pytest

from game import catalogue
from game.pat_hand.rules import CELLS
from tests.deals import DEAD_END, DRAW_1, DRAW_3, PAT_HAND, PAT_MISFIT, position
from tests.scenes.harness import Player, at

# With one pass and no room on the piles, drawing past the ace of hearts loses the game.
LAST_CHANCE = position(
    ["7H", "8H", "9H", "TH", "JH", "QH", "KH"], stock="AH 2H 3H 4H 5H 6H", foundations=(13, 13, 0, 13), passes=1
)


@pytest.mark.parametrize("number", [129, 314])
def test_the_way_forward_keeps_a_win_that_the_shortest_way_would_lose(number):
    player = Player(f"?game=klondike&draw=3&deal={number}")
    player.play(["draw"] * 9)
    player.activate("way-forward")
    for _ in range(60):
        player.frame(seconds=0.5)
    assert sum(player.position.hidden) + 52 - sum(player.position.foundations) in (71, 72)
    player.press("v")
    assert player.status.startswith("Yes")


def test_the_way_forward_is_shown_in_a_game_that_cannot_be_won_too():
    player = Player(DEAD_END)
    player.play(["draw"] * 8)
    player.activate("way-forward")
    player.rest()
    assert sum(player.position.foundations) == 1


def test_can_i_still_win_leads_back_to_the_losing_move():
    player = at(LAST_CHANCE)
    player.press("v")
    assert player.status.startswith("Yes")
    player.play("draw draw draw")
    player.press("v")
    assert "No. This game can no longer be won." in " ".join(player.host.said)
    player.activate("second-chance")
    assert player.position.waste == ("AH",) and player.scene.pointed == ["draw"]


def test_the_live_indicator_is_off_until_chosen_and_then_counts_as_help():
    assert "outlook" not in Player(DRAW_1).targets
    player = at(LAST_CHANCE, live_verdict=True)
    assert player.targets["outlook"].label == "Can win: Yes"
    player.play("draw draw draw")
    assert player.targets["outlook"].label == "Can win: No"
    assert not player.session.is_clean


@pytest.mark.parametrize("link", [DRAW_3, PAT_HAND])
def test_show_me_can_be_stopped_and_plays_to_the_win(link):
    player = Player(link)
    player.activate("more", "show-me")
    player.frame(seconds=1)
    player.tap("stop", pause=0)
    stopped_at = player.session.history.cursor
    player.frame(seconds=5)
    assert 0 < player.session.history.cursor == stopped_at
    player.press("p")
    for _ in range(300):
        player.frame(seconds=0.5)
    assert player.host.phase == "won"


def test_a_lost_pat_hand_deal_is_explained():
    player = Player(PAT_MISFIT)
    player.play(CELLS)
    assert player.host.phase == "lost"
    assert "The jack of spades fits no pat hand" in player.status


@pytest.mark.parametrize("scoring", ["standard", "vegas"])
@pytest.mark.parametrize("grade", catalogue.GRADES)
def test_new_deals_are_winnable_and_of_the_chosen_grade(scoring, grade):
    player = Player("?game=klondike&draw=3", scoring=scoring, difficulty=grade)
    deal = player.session.deal
    assert deal.passes == (3 if scoring == "vegas" else None)
    assert deal.number in catalogue.klondike_deals(3, deal.passes, grade)
    assert grade.title() in player.targets["deal"].label


def test_any_deal_is_not_limited_to_the_catalogue():
    numbers = [Player("?game=pat-hand", deals="any").session.deal.number for _ in range(3)]
    assert max(numbers) > max(catalogue.pat_hand_deals())
