"""Every screen, card and share reads one record of a game, whatever tabs and devices it has been through."""

from datetime import date, timedelta

import pytest

from game.player import daily
from game.player.profile import Profile
from game.player.result_log import RESULTS
from game.player.saved_games import GAME, PAST
from game.player.settings import SETTINGS
from game.search import finish
from game.table import phrases
from game.ui.events import FileChosen, Key, StorageChanged
from tests.deals import DRAW_1, DRAW_3, PAT_AS_DEALT, PAT_HAND, winning_line
from tests.saves.support import easy_deal
from tests.scenes.harness import MemoryStorage, Player

DAY = timedelta(days=1)
WON_BY_SUIT = easy_deal().link
"""Its cards make five flushes, so "Place the rest by suit" wins it alone."""
FIVE_ROWS = sorted("12345" * 5)


def line_from(player):
    return finish(player.session.game.analysis.win_to_show(player.position)).moves


def stored_stars(player, identity):
    return Profile(MemoryStorage(player.storage)).results.by_id[identity].stars


def win(player, wasted=0):
    player.play([move for move in line_from(player) if "=" not in move])
    player.play(["a1=b1"] * wasted)
    player.play(line_from(player))


def streak(player):
    return daily.streak(player.profile.results, daily.daily_modes(), player.host.date)


def send_file(source, target):
    target.send(FileChosen(source.profile.export().encode()))


def test_every_stored_key_belongs_to_a_store():
    player = Player(PAT_AS_DEALT)
    player.press(*FIVE_ROWS, "n", "1")
    assert {GAME, PAST, RESULTS, SETTINGS} <= {key.rstrip("0123456789abcdef") for key in player.storage}
    assert all(sum(key.startswith(store.keys) for store in player.profile.stores) == 1 for key in player.storage)


def test_a_game_taken_up_after_a_reset_counts():
    player = Player(PAT_AS_DEALT)
    player.press("1", "n", "s")
    player.activate("reset", "reset-statistics", "close", "go-back")
    player.press(*FIVE_ROWS[1:])
    assert player.reloaded().stats("pat-hand")[:2] == (1, 1)


def test_the_calendar_shares_the_best_win_of_the_day():
    player = Player()
    for wasted in (2, 0, 4):
        player.press("c")
        player.activate("daily-pat-hand", "play-today")
        player.press("h")
        win(player, wasted)
    best = min(result.moves for result in player.profile.results.by_id.values())
    player.press("c")
    player.activate("share-daily")
    assert f"★★★ {best} swaps" in player.host.shared[0]


def test_a_later_win_is_practice_beside_the_one_that_counts():
    player, par = Player(PAT_HAND), len(winning_line(PAT_HAND)) - 25
    win(player, 2)
    player.press(*"u" * (par + 2))
    win(player)
    player.activate("banner-share")
    assert f"★☆☆ {par + 2} swaps" in player.host.shared[0] and stored_stars(player, player.session.id) == 1
    assert all(
        words in player.words for words in ("1 star of 3", f"Swaps: {par + 2}", f"practice win took {par} swaps")
    )


def test_show_me_is_judged_by_the_share_that_it_played():
    player = Player()
    player.activate("today-pat-hand")
    player.play(line_from(player)[:-1])
    player.press("p")
    player.wait(1)
    assert (player.host.phase, streak(player), stored_stars(player, player.session.id)) == ("won", 1, 3)


def test_show_me_says_first_that_it_would_cost_the_streak():
    player = Player()
    player.activate("today-pat-hand", "more", "show-me")
    player.wait(2)
    assert "one star and not extend your streak" in player.status
    assert (player.moves, player.session.is_clean) == ([], True)
    player.activate("take-help")
    player.wait(20)
    assert (player.host.phase, streak(player)) == ("won", 0)


def test_a_first_try_is_one_in_that_draw_mode_and_a_second_says_so():
    player = Player(DRAW_3)
    player.press("d", "n")
    player = player.reloaded(DRAW_1)
    assert player.session.is_clean and "no record" not in player.status
    player = player.reloaded(DRAW_3)
    assert not player.session.is_clean and "tried this deal before, so a win will set no record" in player.status
    assert "is on, so a win will set no record" in " ".join(Player(DRAW_1, live_verdict=True).host.said)


def test_a_missed_day_can_be_won_until_the_end_of_the_next():
    player = Player()
    for today, day in ((20, 20), (21, 21), (22, 22), (24, 23), (24, 24)):
        player.host.date = date(2026, 12, today)
        player.press("c")
        player.activate("daily-pat-hand", f"day-2026-12-{day}")
        assert "streak" not in player.status
        win(player)
    assert streak(player) == 5


def test_rates_are_of_finished_games_and_the_rows_add_up():
    player = Player(PAT_AS_DEALT)
    player.press(*FIVE_ROWS, "n", "1", "s")
    assert all(words in player.words for words in ("Win rate: 100%", "Ungraded: Won: 1/1", "All: Won: 1/1"))
    assert [phrases.proportion(share / 200) for share in (0, 0.5, 199.5, 200)] == ["0%", "1%", "99%", "100%"]


def test_two_ways_of_playing_one_game_are_both_listed_and_told_apart():
    here, there = Player(PAT_HAND), Player()
    here.press("1")
    send_file(here, there)
    there.activate("pat-hand")
    here.press("2", "2")
    there.press("3")
    send_file(there, here)
    assert (len(here.profile.saves.under_way()), here.stats("pat-hand").in_progress) == (2, 1)
    assert "Deal 617 (copy 1)" in here.words and "Deal 617 (copy 2)" in here.words


def test_stars_are_kept_when_new_follows_the_last_move_at_once():
    player = Player(PAT_AS_DEALT)
    player.press(*FIVE_ROWS[:-1])
    identity = player.session.id
    player.send(Key("5"), Key("n"))
    assert stored_stars(player, identity) == 3


def test_a_setting_that_is_saved_late_undoes_no_other():
    first = Player()
    second = Player("", first.storage)
    first.storage.full = True
    first.profile.change(table="blue")
    first.storage.full = False
    second.profile.change(sound=False)
    first.profile.retry()
    assert [first.reloaded().profile.settings[name] for name in ("table", "sound")] == ["blue", False]


@pytest.mark.parametrize("needs_show_me", [True, False])
def test_a_game_that_the_buttons_played_has_one_star_in_every_tab(needs_show_me):
    link = "?game=pat-hand&deal=93" if needs_show_me else WON_BY_SUIT
    player = Player(link)
    other = Player(link, player.storage)
    player.press("b")
    player.rest()
    assert player.session.is_won != needs_show_me
    if needs_show_me:
        player.press("p")
        player.wait(10)
    player.send()
    other.send(*map(StorageChanged, sorted(player.storage)))
    other.rest()
    for tab in (player, other, player.reloaded()):
        stats = tab.stats("pat-hand")
        assert "1 star of 3" in tab.words and "Well played" not in tab.words
        assert (stats.won, stats.streak, stats.least_effort, stats.best_time) == (1, 0, None, None)
