"""The coach at the table: hints with plans, and reviews."""

from functools import reduce

import pytest

from game.card_names import sign
from game.host.base import COACH
from game.klondike import rules
from game.klondike.review import review_of
from game.player.skill import samples
from game.ui.events import Key, News, PartLoaded
from game.ui.geometry import Viewport
from tests.coach.test_review import GAMES
from tests.deals import DEAD_END, DRAW_1, DRAW_3, PAT_HAND, winning_line
from tests.scenes.harness import Player

PHONE = Viewport(320, 568)


@pytest.mark.parametrize("link", [DRAW_1, DRAW_3])
def test_one_press_plays_each_plan_and_every_hint_has_a_reason(link):
    player, hints = Player(link, viewport=PHONE._replace(density=0.2)), 0
    while player.host.phase == "playing":
        player.press("h")
        text, plan, made = player.window.notices.shown()["toast"].text, player.scene.pointed, len(player.moves)
        assert sign(next(move for move in plan if move != "draw")[:2]) in text and text.startswith(
            ("Free ", "Get ", "The natural")
        )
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
    player.send(PartLoaded(COACH))
    assert (player.scene.pointed, player.session.is_clean) == ((), True)


@pytest.mark.parametrize(
    ("event", "words"), [(PartLoaded(COACH), "Hint: "), (News("not-fetched", COACH), "could not be fetched")]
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
    assert "luck was worth" in player.words
    player.press("Escape")
    assert (player.host.phase, player.session.is_clean, len(player.moves)) == ("won", True, len(line))


def test_bad_luck_names_the_hidden_card_and_leaves_it_face_down():
    player = Player("?game=klondike&deal=4345", viewport=PHONE)
    player.play("TD>6 JC>5 5D>4")
    player.activate("more", "can-win", "review")
    assert "Bad luck: move 3 was sound" in player.words and "where the 5 of hearts lay hidden" in player.words
    assert "5♥" in player.painted() and "5H" not in player.targets
    assert player.scene._animation.cards.image("5H") not in [sprite.image for sprite in player.window.sprites()]


def test_a_review_appears_before_it_is_finished():
    player = Player(DRAW_3, viewport=PHONE)
    player.play(winning_line(DRAW_3))
    # As after a reload, when the work of idle time is gone.
    review_of.cache_clear()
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
    stages = []
    for _ in range(3):
        assert not player.scene.pointed
        player.activate("hint-more" if stages else "hint")
        stages.append(player.status)
    assert "these five hands" in stages[0] and "Break row" in stages[1] and " in row " in stages[2]
    player.press("j", "h")
    assert player.status.startswith("Hint: swap")


def test_a_hint_stays_and_advances_while_it_is_followed_and_warns_of_the_obvious_move():
    player = Player("?game=klondike&deal=1014")
    player.press("h", "j", "h", "j", "h")
    assert "Moving the king of hearts instead" in player.status and "only one king" in player.status
    assert {"1", "2"} <= set(player.painted())
    player.tap("stock")
    player.drag("7D", "pile-5")
    assert player.scene.pointed == ("KS>1",) and "2. Move the king of spades" in player.words
    player.drag("KH", "pile-1")
    assert not player.scene.pointed and "play-hint" not in player.targets


def given_up(draw, number, viewport):
    player = Player(f"?game=klondike&draw={draw}&deal={number}", viewport=viewport)
    player.play(GAMES[draw, number])
    player.press("n")
    player.rest()
    return player


def test_after_a_proved_loss_the_review_offers_only_the_last_winnable_spot():
    player = given_up(3, 31, PHONE)
    assert "luck was worth 0 points and your play −43" in player.words
    player.activate("review-left")
    assert player.scene.index == 14 and "before you had seen the whole stock" in player.words
    player.press("End")
    assert "No win was left" in player.words and "Reopen and play from here" in player.words
    player.activate("review-winnable", "review-answer")
    assert player.scene.index == 14 and "a card that you had not drawn yet" in player.words
    player.activate("review-play")
    assert "no longer counts as lost" in player.status and player.stats("draw-3").lost == 0


def test_a_desktop_lists_the_moves_with_their_marks():
    player = given_up(3, 4978, Viewport(1440, 900, 0.5))
    player.activate("review-left")
    assert "A♣ up ?" in player.painted() and player.targets["move-27"].pressed
    player.tap("move-19")
    assert player.scene.index == 19


def test_a_win_says_its_luck_and_skill_and_statistics_count_only_clean_games():
    player = Player(DRAW_1)
    player.play(winning_line(DRAW_1))
    player.rest()
    assert "luck was worth +" in player.words
    for number, keys in ((2, "dn"), (3, "dn"), (4, "dhn")):
        player = player.reloaded(f"?game=klondike&deal={number}")
        player.press(*keys)
    player.press("s")
    player.rest()
    games = samples(player.profile.results, "draw-1", 10)
    assert len(games) == 3 and f"You: {round(100 * sum(game.given_away for game in games) / 3)} ± " in player.words
    assert "last 3 games" in player.words and "A casual player: " in player.words
    player.activate("stats-vegas-1")
    assert "no coach" in player.words
