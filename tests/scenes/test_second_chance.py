"""Second chance, links to a position, and what a win says."""

from functools import reduce

import pytest

from game.klondike import rules
from game.klondike.solver import solve
from game.links import parse_link
from game.search import Verdict, finish
from game.ui.events import Paste
from game.ui.geometry import Viewport
from tests.deals import DEAD_END, DRAW_1, PAT_HAND, winning_line
from tests.scenes.games import MOVES, after
from tests.scenes.harness import Player

PHONE = Viewport(360, 640)


def make(player, moves):
    """Without a picture of each."""
    *first, last = moves
    player.session.play(first)
    player.scene.play(last)
    player.send()
    player.rest()


def at_second_chance(number=32):
    player = after(number, viewport=PHONE)
    player.tap("second-chance")
    return player


@pytest.mark.parametrize("number", [31, 32, 34])
def test_it_goes_back_to_the_last_position_that_can_be_won(number):
    player = at_second_chance(number)
    kept = len(player.moves)
    assert player.moves == MOVES[number][:kept] and player.host.phase == "playing"
    assert finish(solve(player.position)).verdict is Verdict.WINNABLE
    assert finish(solve(rules.play(player.position, MOVES[number][kept]))).verdict is Verdict.UNWINNABLE
    assert player.targets["coach"].label.startswith("You can still win. Try another move. You ")


def test_the_name_of_a_card_in_the_stock_lies_over_the_stocks_count():
    player = after(32, viewport=Viewport(320, 568), text_size=200)
    player.activate("second-chance")
    assert player.painted(player.targets["stock"].box.grown(-4))[-2:] == ["6", "K♦"]


def test_a_win_from_there_is_a_rescue_and_the_game_still_counts_as_lost():
    player = at_second_chance()
    make(player, finish(solve(player.position)).moves)
    assert "Rescued!" in player.painted() and "counts as practice" in player.words
    player = player.reloaded()
    assert "Rescued!" in player.painted()
    assert (player.stats("draw-3").won, player.stats("draw-3").lost) == (0, 1)


def test_a_deal_that_never_had_a_win_says_so_and_offers_no_second_chance():
    player = Player(DEAD_END)
    player.play(["draw"] * 8 + ["AS>F"])
    assert "nobody could have won this deal" in player.words and "second-chance" not in player.targets


def test_a_friend_gets_the_same_position_and_keeps_it_over_a_reload():
    player = at_second_chance()
    player.activate("hint-more", "send-position")
    dare, link = player.host.shared[-1].split("\n")
    assert dare == "I lost from here. Can you save it?"
    friend = Player(link[link.index("?") :])
    assert friend.position == player.position and "starts at move 11" in friend.words
    friend.press("d")
    assert friend.reloaded().moves == [*player.moves, "draw"]


@pytest.mark.parametrize("link", [DRAW_1, PAT_HAND])
def test_a_pasted_position_opens_beside_the_players_own_game_of_that_deal(link):
    line, deal = winning_line(link), parse_link(link).deal
    player = Player(link)
    player.play(line[:1])
    own = player.session
    player.activate("more", "pick")
    player.send(Paste(f"Can you win from here? https://example.org/{deal.link_after(line[:9])}"))
    player.activate("pick-play")
    assert player.position == reduce(player.session.game.play, line[:9], deal.start())
    player.session.play(line[9:10])
    assert player.reloaded(link).session.id == own.id


def test_a_link_that_makes_every_move_wins_nothing():
    player = Player(parse_link(DRAW_1).deal.link_after(winning_line(DRAW_1)))
    assert "The link made every move" in player.words and player.stats("draw-1").won == 0


def test_an_illegal_move_in_a_link_is_refused_by_its_number():
    player = Player(f"{DRAW_1}&moves=draw.draw.KS-F")
    assert "Move 3 of the link" in player.words and player.session is None


def test_a_win_names_its_best_move_without_moving_the_buttons():
    player = Player(DRAW_1, viewport=PHONE)
    *first, last = winning_line(DRAW_1)
    player.session.play(first)
    player.scene.play(last)
    player.scene.settle()
    assert "Looking for your best move…" in player.words
    place = player.targets["banner-new"].box
    player.send()
    assert "Your best move was move" in player.words and player.targets["banner-new"].box == place


def test_a_game_that_hints_played_earns_one_star_and_no_praise():
    player = Player(PAT_HAND, viewport=PHONE._replace(density=0.2))
    while player.host.phase == "playing":
        player.press("h", "j")
    assert "1 star of 3" in player.words and "best move" not in player.words
