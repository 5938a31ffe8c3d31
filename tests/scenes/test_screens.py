"""Past games, a daily deal that is already won, Pat Hand's first minute, and the small things that screens say."""

from datetime import timedelta

import pytest

from game.cards import RANK
from game.klondike.fair import is_fair
from game.player.daily import daily_deal
from game.ui.events import Back
from game.ui.geometry import Viewport
from tests.deals import DRAW_1, DRAW_3, PAT_AS_DEALT, PAT_HAND, winning_line
from tests.scenes.harness import TODAY, Player

PHONE = Viewport(390, 844, 0.5)
FIVE_ROWS = sorted("12345" * 5)
DAILY = daily_deal("pat-hand", TODAY).link
DAY = timedelta(days=1)


def with_daily_won(**options):
    player = Player(DAILY, **options)
    player.play(winning_line(DAILY))
    return player


def test_past_games_need_no_scrolling_and_their_rows_tell_them_apart():
    player = with_daily_won(viewport=PHONE)
    won = player.session.id
    player = player.reloaded(DRAW_3)
    player.press("d", "n", "s")
    assert "Past games" in player.painted(player.window.layers()[-1].scroll.window)
    player.activate("close", "more", "past-games")
    player.window.notices.clear_toast()
    painted = player.painted()
    assert {"Pat Hand · Daily, 25 December · Easy", "Klondike · Deal 617 · Draw 3 · Easy"} <= set(painted)
    assert painted.count("Try again") == painted.count("Review") == 2 and f"review-{won}" in player.targets


@pytest.mark.parametrize("route", ["menu stats past-games", "more past-games", "more stats past-games"])
def test_a_review_of_a_past_game_returns_to_the_list(route):
    player = Player(PAT_AS_DEALT)
    player.press(*FIVE_ROWS)
    won = player.session.id
    player.press("n")
    player.activate(*route.split())
    depth = player.app.navigator.depth
    player.activate(f"review-{won}")
    player.send(Back())
    assert (player.window.dialog.title, player.window.focus.id) == ("Past games", f"review-{won}")
    assert player.app.navigator.depth == depth
    if route == "more past-games":
        player.activate("close", "by-suit")
        assert not player.scene.animation.position.undealt


def test_no_review_is_offered_of_a_game_that_ended_too_soon():
    player = Player(PAT_HAND)
    lost = player.session.id
    player.press("1", "n")
    player.activate("more", "past-games")
    assert f"retry-{lost}" in player.targets and f"review-{lost}" not in player.targets


@pytest.mark.parametrize("route", ["today-pat-hand", "daily daily-pat-hand day-2026-12-25"])
def test_a_won_daily_shows_its_result_and_can_be_shared_or_played_again(route):
    player = with_daily_won()
    player.activate("menu", *route.split())
    assert f"Swaps: {len(winning_line(DAILY)) - 25}" in player.words and "3 stars of 3" in player.words
    player.activate("share-result", "play-again")
    assert "&beat=" in player.host.shared[0] and (player.host.link, player.moves) == (DAILY, [])
    player.press("1")
    player.activate("menu", *route.split())
    assert player.moves == ["a1"] and not player.window.dialog


@pytest.mark.parametrize("days_later", [0, 9])
def test_a_friends_link_to_a_won_daily_shows_both_results(days_later):
    swaps = len(winning_line(DAILY)) - 25
    player = with_daily_won().reloaded(f"{DAILY}&beat=12", date=TODAY + days_later * DAY)
    assert {f"{swaps} swaps", "You", "12 swaps", "Your friend"} <= set(player.painted())
    assert "You beat your friend!" in player.status
    player.activate("play-again")
    assert "Beat 12 swaps" in player.targets["deal"].label


def test_today_turns_over_at_midnight():
    player = with_daily_won(host={"seconds_to_midnight": lambda: 7})
    player.activate("menu")
    player.rest()
    assert player.frame() == 7
    player.host.date += DAY
    player.frame()
    assert "26 December" in player.targets["today"].label and "Won" not in player.targets["today-pat-hand"].label


@pytest.mark.parametrize("fair", [True, False])
def test_a_daily_that_is_not_fair_says_so_before_it_is_opened(fair):
    days = (TODAY + count * DAY for count in range(999))
    day = next(
        day for day in days if all(bool(is_fair(n, daily_deal(f"draw-{n}", day).number)) == fair for n in (1, 3))
    )
    player = Player(host={"date": day})
    assert ("a guess" in player.targets["today-draw-3"].label) == ("a guess" in " ".join(player.painted())) != fair
    player.activate("daily", "daily-draw-3")
    assert any("a guess" in target.label for target in player.window.layers()[-1].targets()) != fair


@pytest.mark.parametrize(("has_keyboard", "verb"), [(False, "Tap"), (True, "Click")])
def test_pat_hand_says_what_to_press(has_keyboard, verb):
    player = Player(PAT_HAND, viewport=PHONE, host={"has_keyboard": has_keyboard})
    assert f"{verb} a cell" in " ".join(player.painted())
    player.play(winning_line(PAT_HAND)[:10])
    player.tap("next")
    assert f"{verb} a cell" in " ".join(player.painted())
    player.tap("by-suit")
    assert f"{verb} two cards" in " ".join(player.painted()) and "Now swap" in " ".join(player.host.said)


def test_placing_the_rest_by_suit_is_no_help_and_is_undone_as_one():
    player = Player(PAT_HAND)
    player.press("1", "b")
    assert len(player.moves) == 25 and player.session.is_clean
    player.activate("more")
    assert "by-suit" not in player.targets
    player.press("Escape", "b", "u")
    assert player.moves == ["a1"]


def test_no_row_is_labelled_before_its_cards_arrive():
    player = Player(PAT_HAND, reduced_motion=False)
    player.press("b")
    assert "5 empty cells" in player.targets["row-5"].label
    player.rest()
    assert "empty" not in player.targets["row-5"].label


def test_a_won_grid_is_shown_sorted_and_its_cells_keep_their_cards():
    hands = ["5C AD 3H 2S 4C", "AH QS TD KC JC", "9C 8C 9D 8D 9H", "KS AS 3S 9S 6S", "7H 2H KH 4H JH"]
    player = Player("?game=pat-hand&cards=" + ",".join(" ".join(hands).split()))
    player.press(*FIVE_ROWS)
    spots = sorted(player.scene.layout.spots, key=lambda spot: (spot.y, spot.x))
    assert "".join(spot.card[0] for spot in spots) == "A2345" + "TJQKA" + "99988" + "369KA" + "247JK"
    first = player.targets["cell-a1"]
    assert RANK[dict(first.data)["card"]] == 5 and first.box[:2] == spots[4][1:3]


@pytest.mark.parametrize("size", [(1280, 720), (1440, 900)])
def test_the_result_stands_clear_of_a_desktops_edge(size):
    player = Player(PAT_AS_DEALT, viewport=Viewport(*size, 0.5))
    player.press(*FIVE_ROWS)
    assert next(layer.cover for layer in player.window.layers() if layer.name == "banner").x >= 32


def test_a_double_tap_flips_a_switch_once():
    player = Player()
    player.activate("settings", "tab-look")
    player.activate("set-four-colour")
    player.window.focus.move("set-four-colour", True)
    player.burst("set-four-colour", 2)
    assert not player.profile.settings["four_colour"]


@pytest.mark.parametrize("link", [DRAW_1, PAT_HAND])
@pytest.mark.parametrize("size", [(844, 390), (390, 664)])
def test_stop_holds_still_during_show_me(link, size):
    player, places = Player(link, viewport=Viewport(*size, 0.25)), set()
    player.press("p")
    while "stop" in player.targets:
        places.add(player.targets["stop"].box)
        player.frame(seconds=0.5)
    assert len(places) == 1


def test_a_run_of_wins_is_not_called_clean_and_no_swaps_can_only_be_matched():
    player = Player(PAT_AS_DEALT)
    player.press("h", *FIVE_ROWS)
    player = player.reloaded(PAT_AS_DEALT.replace("2C,4C", "4C,2C"))
    player.press(*FIVE_ROWS)
    assert player.status.endswith("You won without help. That makes 2 wins in a row.")
    player.activate("banner-share")
    assert "Can you match it?" in player.host.shared[0]


def test_a_figure_that_is_still_being_worked_out_is_not_read_aloud():
    player = Player(DRAW_1)
    player.scene.play(*winning_line(DRAW_1))
    player.frame()
    assert "Congratulations" in player.status and "…" not in player.status
