"""The coach at the table: hints with plans, and reviews."""

from functools import reduce

import pytest

from game.card_names import Signed, sign
from game.host.base import COACH
from game.klondike import rules
from game.klondike.hints import reason_for
from game.table.klondike.plans import plan_in_words
from game.ui.events import Arrived, Key, News
from game.ui.geometry import Viewport
from tests.deals import DEAD_END, DRAW_1, DRAW_3, PAT_HAND, position, winning_line
from tests.scenes.harness import Player

PHONE = Viewport(320, 568)


def test_a_plan_is_put_into_words():
    start = position(["2D | 5S", "KD 9D 8D | 3C"], stock="9H 4H")
    reason = reason_for(start, ["draw", "draw", "4H>1", "3C>1"])
    expected = "Draw to the 4♥ and put it on the 5♠. That frees the 3♣ and turns a card in the longest pile."
    assert plan_in_words(start, reason, Signed) == expected


@pytest.mark.parametrize("link", [DRAW_1, DRAW_3])
def test_one_press_plays_each_plan_and_every_hint_has_a_reason(link):
    player, hints = Player(link, viewport=PHONE._replace(density=0.2)), 0
    while player.host.phase == "playing":
        player.press("h")
        text, plan, made = player.window.notices.shown()["toast"].text, player.scene.pointed, len(player.moves)
        assert sign(next(move for move in plan if move != "draw")[:2]) in text and text.count(".") >= 2
        player.activate("play-hint")
        assert player.moves[made:] == list(plan)
        hints += 1
    assert player.host.phase == "won" and hints < len(player.moves) * 0.7


def first_overruled():
    """A deal, and the moves up to where the coach's favourite would lose it."""
    for number in range(1, 60):
        player = Player(f"?game=klondike&draw=3&deal={number}", viewport=PHONE._replace(density=0.1))
        player.press("h")
        while player.session.record.grade and sum(player.position.hidden) > 12:
            if "could not have known" in player.status:
                return player
            player.press("j", "h")
    raise AssertionError("the solver never overruled the coach")


def test_the_solver_overrules_a_losing_plan_unless_hints_never_peek():
    player = first_overruled()
    checked = player.scene.pointed
    player.activate("more", "settings", "set-never-peek", "close", "close", "hint")
    assert player.scene.pointed != checked and "known" not in player.status
    player.press("j", "v")
    assert "cannot be won" in player.status
    player.activate("review")
    assert (
        any(words in player.words for words in ("was sound", "No clearly better plan"))
        and "Mistake" not in player.words
    )


def test_under_a_pass_limit_the_game_says_that_the_solver_serves_alone():
    player = Player("?game=klondike&passes=1")
    player.press("h")
    assert "The coach needs unlimited passes" in player.status and player.scene.pointed


def test_the_live_indicator_can_show_the_coachs_chance():
    player = Player(DRAW_1, live_verdict=True)
    player.activate("more", "settings", "set-live-chance", "close", "close")
    player.send()
    assert player.targets["outlook"].label.startswith("Chance: ") and player.targets["outlook"].label.endswith("%")


def test_a_slow_answer_says_thinking_and_can_be_cancelled():
    player = Player(DRAW_1, host={"absent": {COACH}})
    player.press("h")
    assert "cancel" not in player.targets
    player.wait(0.5)
    assert "Thinking…" in player.painted()
    player.tap("cancel")
    player.send(Arrived(COACH))
    assert (player.scene.pointed, player.session.is_clean) == ((), True)


@pytest.mark.parametrize(
    ("event", "words"), [(Arrived(COACH), "Hint: "), (News("not-fetched", COACH), "could not be fetched")]
)
def test_a_hint_waits_for_the_coach_to_arrive(event, words):
    player = Player(DRAW_1, host={"absent": {COACH}})
    player.press("h")
    player.send(event)
    assert words in player.status and not player.scene.help.is_thinking


def reviewing(link, moves, **options):
    player = Player(link, viewport=PHONE, **options)
    player.play(moves)
    player.activate("review")
    return player


def test_the_chart_the_keys_and_the_buttons_move_the_real_table():
    line = winning_line(DRAW_3)
    player = reviewing(DRAW_3, line)
    chart = player.targets["review-chart"].box
    player.drag((chart.x + 5, chart.cy), (chart.cx, chart.cy))
    middle = round(len(line) / 2)
    assert player.scene.index == middle and f"Move {middle} of {len(line)}" in player.status
    player.press("ArrowRight", "ArrowRight")
    player.tap("review-back")
    expected = reduce(rules.play, line[: middle + 1], player.session.history.positions[0])
    assert all(
        dict(player.targets[pile[-1]].data)["in"] == f"pile-{n}" for n, pile in enumerate(expected.piles, 1) if pile
    )
    player.press("Home")
    assert dict(player.targets["review-chart"].data)["now"] == "0"
    assert 0 < sum(identity.startswith("moment-") for identity in player.targets) <= 3
    player.press("Escape")
    assert (player.host.phase, player.session.is_clean, len(player.moves)) == ("won", True, len(line))


def test_bad_luck_shows_the_hidden_card():
    player = Player("?game=klondike&deal=4345", viewport=PHONE)
    player.play("TD>6 JC>5 5D>4")
    player.activate("more", "can-win", "review")
    assert "Bad luck: move 3 was sound" in player.words and "where the 5 of hearts lay hidden" in player.words
    assert player.scene._view.cards.image("5H") in [sprite.image for sprite in player.window.sprites()]


def test_a_review_appears_before_it_is_finished():
    player = Player(DRAW_3, viewport=PHONE)
    player.play(winning_line(DRAW_3))
    player.window.focus.id = "review"
    player.frame(Key("Enter"))
    assert "Looking through your game…" in player.words and "review-chart" in player.targets
    player.send()
    assert player.status.startswith("You won")


def test_playing_on_from_a_lost_game_takes_it_up_again_as_helped():
    player = reviewing(DEAD_END, ["draw"] * 8 + ["AS>F"])
    identity = player.session.id
    player.press("End", "ArrowLeft")
    player.activate("review-play")
    assert (player.session.id, len(player.moves), player.session.is_clean) == (identity, 8, False)
    assert player.host.phase == "playing" and "counts as help" in player.words


def test_playing_on_from_a_won_game_leaves_its_result_standing():
    player = reviewing(PAT_HAND, winning_line(PAT_HAND))
    assert "The coach's grid" in player.words and "That " in player.words
    player.press("ArrowRight")
    player.activate("review-play")
    assert (len(player.moves), player.session.is_clean) == (26, False)
    player.play(winning_line(PAT_HAND)[26:])
    assert (player.host.phase, player.stats("pat-hand")[:3]) == ("won", (1, 1, 1))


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


def test_pat_hands_table_says_what_to_do_and_its_hints_say_why():
    player = Player(PAT_HAND, viewport=PHONE)
    assert {"Straight", "Flush", "Full house"} <= set(player.painted()) and "each row" in " ".join(player.painted())
    player.press("h")
    assert "a row of its own" in player.status and "Full house" in player.painted()
    player.play(winning_line(PAT_HAND)[:11])
    assert player.painted(player.targets["row-2"].box) == ["Flush?"]
    player.play(winning_line(PAT_HAND)[11:25])
    player.press("h")
    assert " in row " in player.status
