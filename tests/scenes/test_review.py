"""The review: its story, the better plan, and the chart and moves behind them."""

import re
from functools import reduce

import pytest

from game.klondike import rules
from game.klondike.review import review_of
from game.moves import Move
from game.ui.events import Key
from game.ui.geometry import Viewport
from tests.deals import DEAD_END, DRAW_1, PAT_HAND, position, winning_line
from tests.scenes.games import MOVES, after
from tests.scenes.harness import Player, at

PHONE = Viewport(320, 568)


def reviewing(link, moves, **options):
    player = Player(link, viewport=PHONE, **options)
    player.play(moves)
    player.activate("review")
    return player


def given_up(number, **options):
    player = after(number, **{"viewport": PHONE, **options})
    player.press("n")
    player.activate("review-left")
    return player


def test_the_story_comes_first_with_its_reason_both_cards_and_no_figures():
    player = given_up(32)
    story = player.scene.remark
    assert story.heading == "Move 11 lost the game" and player.scene.index == 10
    assert story.text.shown.startswith("You moved the K♣ to an empty pile. The K")
    assert (story.blamed, story.marked[0]) == ("KC>2", "K")
    controls = {"review-close", "review-play", "review-answer", "review-more", "send-position"}
    assert set(player.window.controls()) == controls and "%" not in player.words
    player.tap("review-more")
    assert {"review-chart", "review-next", "moment-1"} <= set(player.targets)


def test_show_me_plays_the_whole_better_plan_up_to_the_card_that_it_frees():
    player = given_up(31)
    player.activate("review-more", "moment-1")
    remark, start = player.scene.remark, player.scene.review.positions[11]
    assert remark.heading == "Move 12 was a mistake"
    player.activate("review-answer")
    shown = []
    while step := player.scene.plan_step:
        assert step.what.spoken in player.words
        shown += step.step
        player.activate("review-step")
    assert tuple(shown) == remark.plan
    assert sum(reduce(rules.play, shown, start).hidden) == sum(start.hidden) - 1
    assert (
        dict(player.targets[Move.parse(shown[-1]).card].data)["in"] != f"pile-{rules.pile_of(start, shown[-1][:2]) + 1}"
    )
    player.press("Escape")
    assert player.scene.remark == remark


def test_no_screen_has_two_figures_and_none_is_zero_before_the_loss():
    player = given_up(34)
    lost_at = player.scene.review.last_winnable
    for index in range(len(MOVES[34]) + 1):
        text = player.scene.review.remark(index).text.shown
        figures = re.findall(r"(\d+)%", text)
        assert len(figures) <= 1 and "0" not in figures
        assert not figures or lost_at is None or index <= lost_at


@pytest.mark.parametrize(("number", "is_lost"), [(938, False), (3478, True)])
def test_the_live_chance_is_zero_exactly_when_the_loss_is_proved(number, is_lost):
    player = after(number, live_verdict=True, live_chance=True)
    assert player.targets["outlook"].label.startswith("Chance: ")
    assert (player.targets["outlook"].label == "Chance: 0%") == is_lost


def test_the_chart_the_keys_and_the_buttons_move_the_real_table():
    line = ["draw", "JH>2", "TS>2", "TH>F", "TS>F", "JH>F", "JS>F", "QH>F", "QS>F", "KH>F", "KS>F"]
    player = at(position(["TH | TS", "KH QS", "KS QH JS"], stock="JH", foundations=(13, 13, 9, 9)), viewport=PHONE)
    player.play(line)
    player.activate("review")
    assert "Your best move" in player.words
    player.activate("review-more")
    chart = player.targets["review-chart"].box
    player.drag((chart.x + 5, chart.cy), (chart.cx, chart.cy))
    middle = round(len(line) / 2)
    assert player.scene.index == middle
    player.press("ArrowRight", "ArrowRight")
    player.tap("review-back")
    expected = reduce(rules.play, line[: middle + 1], player.session.history.positions[0])
    assert all(
        dict(player.targets[pile[-1]].data)["in"] == f"pile-{n}" for n, pile in enumerate(expected.piles, 1) if pile
    )
    player.press("Home")
    assert dict(player.targets["review-chart"].data)["now"] == "0"
    player.press("Escape")
    assert (player.host.phase, player.session.is_clean, len(player.moves)) == ("won", True, len(line))


def test_a_hidden_card_is_named_by_a_tag_and_stays_face_down():
    player = Player("?game=klondike&deal=4345", viewport=PHONE)
    player.play("TD>6 JC>5 5D>4")
    player.activate("more", "can-win", "review")
    assert "Move 3 was unlucky" in player.words and "you could not have known" in player.words
    assert "5♥" in player.painted() and "5H" not in player.targets
    assert player.scene._animation.cards.image("5H") not in [sprite.image for sprite in player.window.sprites()]


def test_a_review_appears_before_it_is_finished():
    player = Player(DRAW_1, viewport=PHONE)
    player.play("draw")
    player.press("n")
    # As after a reload, when the work of idle time is gone.
    review_of.cache_clear()
    player.window.focus.id = "review-left"
    player.frame(Key("Enter"))
    assert "Looking through your game…" in player.words
    player.send()
    assert "This game could still be won" in player.words
    player.activate("review-play")
    assert "no longer counts as lost" in player.status and player.stats("draw-1").lost == 0


def test_playing_on_from_a_lost_game_takes_it_up_again_as_helped():
    player = reviewing(DEAD_END, ["draw"] * 8 + ["AS>F"])
    identity = player.session.id
    player.press("End", "ArrowLeft")
    player.activate("review-play")
    assert (player.session.id, len(player.moves), player.session.is_clean) == (identity, 8, False)
    assert player.host.phase == "playing" and "counts as help" in player.words


def test_playing_on_from_a_won_game_leaves_its_result_standing():
    player = reviewing(PAT_HAND, winning_line(PAT_HAND))
    player.press("ArrowRight")
    assert "The coach's grid" in player.words and " is to become " in player.words
    player.activate("review-play")
    assert (len(player.moves), player.session.is_clean) == (26, False)
    player.play(winning_line(PAT_HAND)[26:])
    stats = player.stats("pat-hand")
    assert (player.host.phase, stats.played, stats.won, stats.clean) == ("won", 1, 1, 1)


def test_a_review_is_help_only_once_the_game_is_played_on():
    player = reviewing(PAT_HAND, winning_line(PAT_HAND))
    player.press("Escape", "u", "y")
    assert player.session.is_clean
    player.press("u")
    player.play(winning_line(PAT_HAND)[-1:])
    assert not player.session.is_clean


def test_a_win_keeps_its_moves_whatever_is_tried_afterwards():
    player, line = Player(PAT_HAND), winning_line(PAT_HAND)
    player.play(line)
    identity = player.session.id
    player.press("r", "5", "n")
    player = player.reloaded()
    player.activate("more", "stats", "past-games", f"review-{identity}")
    assert "fewest possible" in player.words


def test_a_desktop_lists_the_moves_with_their_marks():
    player = given_up(32, viewport=Viewport(1440, 900, 0.5))
    player.activate("review-more")
    assert any(text.startswith("K♣ across ") for text in player.painted()) and player.targets["move-11"].pressed
    player.tap("move-2")
    assert player.scene.index == 2
