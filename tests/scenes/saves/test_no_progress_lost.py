"""Imports, tabs, clocks, links and slips, none of which may cost a move or a result."""

import re
from datetime import date

import pytest

from game.host.desktop_storage import FileStorage
from game.player.profile import Profile
from game.player.result_log import page_of
from game.player.saved_games import GAME
from game.ui.events import FileChosen, StorageChanged
from tests.deals import DRAW_1, DRAW_3, PAT_AS_DEALT, PAT_HAND, winning_line
from tests.saves.support import Tab
from tests.scenes.harness import Player

FIVE_ROWS = sorted("12345" * 5)


def export(player):
    return FileChosen(player.profile.export().encode())


def progress(player):
    return sorted(game.history.cursor for game in player.reloaded("").profile.saves.under_way())


@pytest.fixture
def set_clock_back(monkeypatch):
    now = [1_800_000_000.0]
    monkeypatch.setattr("time.time", lambda: now[0])
    return lambda hours=1: now.append(now.pop() - 3600 * hours)


def test_a_later_stamp_does_not_outrank_more_moves(set_clock_back):
    home, away = Player(DRAW_1), Player()
    home.press("d")
    away.send(export(home))
    home.press("d", "d")
    set_clock_back(hours=-24)
    away.activate("klondike", "hint")
    home.send(export(away))
    (game,) = home.profile.saves.under_way()
    assert (game.history.cursor, game.is_clean) == (3, False)


@pytest.mark.parametrize("is_told", [True, False], ids=["tabs", "windows that hear nothing"])
def test_a_stale_dialog_does_not_take_the_game_back(is_told, set_clock_back):
    first, line = Player(DRAW_1), winning_line(DRAW_1)
    first.play(line[:1])
    first.activate("more")
    set_clock_back()
    second = Player(DRAW_1, first.storage)
    second.play(line[1:10])
    if is_told:
        first.send(StorageChanged(GAME + first.session.id))
    first.activate("can-win")
    second.send(StorageChanged(GAME + first.session.id))
    assert len(first.moves) == len(second.moves) == 10 and progress(first) == [10]


def test_a_stale_desktop_window_overwrites_nothing(tmp_path):
    first = Player(DRAW_1, FileStorage(tmp_path))
    first.press("d")
    second = Player(DRAW_1, FileStorage(tmp_path))
    second.press("d", "d")
    first.frame(seconds=6)
    first.press("d")
    assert progress(first) == [4]


@pytest.mark.parametrize("opened_by", ["link", "daily deal", "number"])
def test_another_deal_parks_the_game_and_changes_no_setting(opened_by):
    player = Player(DRAW_1)
    player.press(*"dddddd")
    parked, settings = player.session.id, dict(player.profile.settings)
    if opened_by == "link":
        player = player.reloaded("?game=klondike&draw=3&deal=9")
    else:
        player.activate(
            "more",
            *(
                ["daily", "daily-draw-3", "play-today"]
                if opened_by == "daily deal"
                else ["pick", "pick-9", "pick-play"]
            ),
        )
    player.press("d")
    assert (progress(player), player.profile.settings, player.stats("draw-1").lost) == ([1, 6], settings, 0)
    player.activate("menu", f"resume-{parked}")
    assert len(player.moves) == 6
    player.activate("menu", f"give-up-{parked}", "give-up")
    assert (progress(player), player.stats("draw-1").lost) == ([1], 1)


def test_todays_deal_is_resumed_after_a_slip():
    player = Player()
    player.activate("today-draw-1")
    player.press("d", "d")
    player.activate("menu", "today-draw-3", "menu", "today-draw-1")
    assert (len(player.moves), player.session.is_clean) == (2, True)


def test_the_way_back_from_a_restart_stays_until_the_next_move():
    player = Player(DRAW_1)
    player.press("d", "d")
    player.frame(seconds=20)
    player.press("r", "r")
    player.wait(60)
    player = player.reloaded()
    player.activate("go-back")
    assert (len(player.moves), player.session.seconds, player.session.is_clean) == (2, 20, True)
    player.press("r", "h")
    player.activate("go-back")
    assert not player.session.is_clean
    player.press("r", "d")
    assert "go-back" not in player.targets


@pytest.mark.parametrize("trouble", ["damaged", "full"])
def test_the_win_on_the_screen_is_the_one_that_is_shared(trouble):
    player = Player(PAT_AS_DEALT)
    player.press(*FIVE_ROWS)
    player.storage[page_of(player.session.id)], player.storage.full = "{", trouble == "full"
    player = player.reloaded()
    player.activate("banner-share")
    first = player.host.shared[0]
    assert "0 swaps" in first and first.endswith("&beat=0")


def test_a_second_win_after_a_restart_shares_the_first():
    player, line = Player(PAT_HAND), winning_line(PAT_HAND)
    player.play(line)
    player.press("r")
    player.play([*line[:25], "a1=b1", "a1=b1", *line[25:]])
    player.activate("banner-share")
    assert player.host.shared[0].endswith(f"&beat={len(line) - 25}")
    assert player.stats("pat-hand").least_effort == len(line) - 25


def test_an_import_keeps_the_settings_and_offers_the_files():
    player = Player(left_handed=True)
    player.send(export(Player(table="blue", speed="fast")))
    assert [player.profile.settings[name] for name in ("left_handed", "table", "speed")] == [True, "green", "normal"]
    player.activate("take-settings")
    assert [player.profile.settings[name] for name in ("left_handed", "table", "speed")] == [False, "blue", "fast"]


def test_a_desktop_save_with_a_byte_order_mark_opens(tmp_path):
    Player(DRAW_3, FileStorage(tmp_path)).press("d")
    for path in tmp_path.iterdir():
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes())
    profile = Profile(FileStorage(tmp_path))
    assert (len(profile.saves.under_way()), len(profile.results.by_id), profile.store.problems) == (1, 1, [])


def test_storage_is_asked_to_stay_after_a_first_finished_game():
    player = Player(PAT_AS_DEALT)
    player.press(*FIVE_ROWS[:-1])
    assert player.host.asked == []
    player.press("5", "n", "1", "n")
    assert player.host.asked == ["keep storage"]


def test_an_import_that_brings_many_parked_games_costs_no_game_and_no_run_of_wins():
    here, there = Tab(), Tab()
    here.win(number=100)
    for number in range(13):
        here.begin(number=number)
        there.begin(number=13 + number)
    player = Player("", here.storage)
    player.send(FileChosen(there.export()))
    player = player.reloaded(DRAW_1)
    player.press("d")
    stats = player.stats("pat-hand")
    assert (len(progress(player)), stats.lost, stats.streak) == (27, 0, 1)


def test_past_games_show_the_true_date_after_a_clock_that_ran_years_ahead(set_clock_back):
    set_clock_back(hours=-5 * 365 * 24)
    player = Player(PAT_HAND, host={"date": date(2031, 3, 4)})
    player.press("1", "n")
    set_clock_back(hours=5 * 365 * 24)
    player = player.reloaded(PAT_AS_DEALT, date=date(2026, 12, 25))
    player.press(*FIVE_ROWS)
    player.press("s")
    player.activate("past-games")
    assert re.findall(r"\. ((?:Won|Lost)[^·]*) ·", player.words) == ["Won on 25 December", "Lost"]
