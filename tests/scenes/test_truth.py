"""Every figure and message is true."""

import pytest

from game import catalogue
from game.games import GAMES
from game.klondike import fair, rules
from game.klondike.solver import solve
from game.search import Verdict, finish
from tests.deals import DEAD_END, DRAW_1, PAT_HAND, RUNS, winning_line
from tests.scenes.harness import MemoryStorage, Player

HOPELESS = "?game=klondike&draw=3&deal=2"


def test_a_loss_waits_until_the_stock_has_been_seen():
    player = Player(HOPELESS)
    for _ in range(8):
        assert player.host.phase == "playing"
        player.press("d")
    assert player.host.phase == "lost"


@pytest.mark.parametrize(("question", "never_peek"), [("h", False), ("v", False), ("p", False)])
def test_a_loss_is_told_to_a_player_who_asks(question, never_peek):
    player = Player(HOPELESS, never_peek=never_peek)
    player.press(question)
    assert player.host.phase == "lost"


@pytest.mark.parametrize(("draw", "passes"), [(3, 1), (3, 2), (3, 7), (1, 2)])
@pytest.mark.parametrize("asked_by", ["link", "setting"])
def test_a_deal_under_a_pass_limit_is_winnable_under_it_and_new_keeps_it(draw, passes, asked_by):
    if asked_by == "link" or passes > 3:
        player = Player(f"?game=klondike&draw={draw}&passes={passes}")
    else:
        player = Player("?game=klondike", draw=draw, passes=passes)
    for _ in range(2):
        deal = player.session.deal
        assert (deal.options, player.session.record.scoring) == ({"draw": draw, "passes": passes}, "standard")
        assert finish(solve(rules.deal(deal.cards, draw, passes))).verdict is Verdict.WINNABLE
        player = player.reloaded()
        player.press("n")


def test_new_after_a_friends_deal_follows_the_settings():
    player = Player("?game=klondike&draw=3&deal=9&passes=2")
    player.press("n")
    assert player.session.deal.options == {"draw": 1, "passes": None}


def test_the_vegas_total_takes_the_score_on_the_screen():
    link = f"?game=klondike&draw=1&deal={catalogue.klondike_deals(1, 1, None)[0]}&passes=1"
    player = Player(link, scoring="vegas", vegas_total=True)
    player.press("d", "u")
    player.play(winning_line(link))
    assert player.targets["total"].label == "Total: $208"
    player = player.reloaded(RUNS + "&passes=1")
    player.play("AH>F")
    player.press("h", "n")
    assert player.reloaded().profile.saves.running_total("klondike") == 208 - 47


def test_deals_do_not_repeat_until_none_is_left_and_then_the_game_says_so(monkeypatch):
    numbers = {"medium": (11, 12, 13), None: (11, 12, 13, 14)}
    monkeypatch.setattr(GAMES["klondike"], "winnable_numbers", lambda options, grade, choices: numbers.get(grade, ()))
    player, dealt = Player("?game=klondike", scoring="vegas", difficulty="medium"), []
    for _ in range(4):
        dealt.append((player.session.deal.number, "No untried deal" in player.status))
        player.press("d", "n")
    assert sorted(dealt) == [(11, False), (12, False), (13, False), (14, True)]
    assert "second try" in player.status


def test_the_statistics_add_up():
    player = Player(DRAW_1)
    player.play(winning_line(DRAW_1))
    player = player.reloaded(DEAD_END.replace("draw=3", "draw=1"))
    player.press("d", "s")
    assert all(
        words in player.words for words in ("Played: 2", "Won: 1", "Lost: 0", "In progress: 1", "Win rate: 100%")
    )


@pytest.mark.parametrize(("game", "closes"), [("klondike", "close"), ("pat-hand", "menu")])
def test_a_change_of_deals_before_the_first_move_takes_effect_at_once(game, closes):
    player = Player(f"?game={game}", deals="any")
    assert not player.session.record.grade
    player.activate(
        *(["more", "settings"] if closes == "close" else ["menu", "settings"]), "set-deals-winnable", "close"
    )
    if closes == "menu":
        player.activate(game)
    assert player.session.record.grade == "easy"


def test_a_deal_that_the_player_chose_survives_a_change_of_settings():
    player = Player(PAT_HAND)
    player.activate("more", "settings", "set-deals-any")
    assert player.host.link == PAT_HAND


@pytest.mark.parametrize("game", GAMES)
def test_a_newcomer_starts_on_easy_and_can_choose_beside_play(game):
    player = Player(storage=MemoryStorage())
    player.activate(game)
    assert player.session.record.grade == "easy"
    assert game != "klondike" or fair.is_fair(1, player.session.deal.number)
    player.activate("menu", f"difficulty-{game}", "grade-hard", game)
    assert player.session.record.grade == "hard"


@pytest.mark.parametrize("is_fair", [True, False])
def test_a_deal_that_is_winnable_but_not_fair_says_so(is_fair):
    number = next(one for one in catalogue.klondike_deals(3, None, None) if fair.is_fair(3, one) == is_fair)
    player = Player(f"?game=klondike&draw=3&deal={number}")
    assert ("may need a guess or an undo" in player.status) != is_fair
    player.activate("more")
    assert ("may need a guess or an undo" in player.words) != is_fair


def test_pat_hands_first_card_is_announced():
    assert Player(PAT_HAND).status.endswith("Next: 4 of spades.")


def test_the_cost_of_an_undo_is_said_once():
    player = Player(DRAW_1, told_cost_of_undo=False)
    player.press("d", "u")
    assert "set no record" in player.status
    player.press("n", "d", "u")
    assert "set no record" not in player.status
