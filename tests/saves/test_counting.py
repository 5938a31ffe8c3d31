"""What counts: second chances, positions from links, and games that a button played."""

import pytest

from game.links import numbered
from game.player.results import LOST, WON
from tests.saves.support import MODE, ROW_BY_ROW, TODAY, Tab, easy_deal, finish_game


def test_a_win_from_a_second_chance_is_a_rescue_and_the_loss_stands():
    tab = Tab()
    tab.win()
    session = tab.begin(moves=4, daily=TODAY.isoformat())
    session.take_second_chance(2)
    lost = tab.results.by_id[session.id]
    assert (lost.outcome, lost.clean, session.history.cursor, tab.saves.is_at_stake(session)) == (LOST, True, 2, False)
    tab = Tab().take(tab.reopened().export())
    session = tab.win(session)
    result = tab.reopened().results.by_id[session.id]
    assert session.is_rescue and (result.outcome, result.order, result.rescued) == (LOST, lost.order, True)
    assert (tab.stats.won, tab.stats.streak, tab.daily_streak) == (1, 0, 0)
    assert session.as_it_ended().line == ROW_BY_ROW[:4]


def test_a_second_chance_at_a_game_that_was_given_up_counts_one_loss():
    tab = Tab()
    session = tab.lose(moves=3)
    session.take_second_chance(1)
    assert (tab.saves.under_way(), tab.stats.lost, tab.stats.in_progress) == ([session], 1, 0)
    tab.saves.give_up(session)
    assert (tab.saves.under_way(), tab.stats.lost) == ([], 1)


def test_a_second_chance_after_a_win_leaves_the_win():
    tab = Tab()
    session = tab.win(swaps=3)
    won = tab.results.by_id[session.id]
    session.take_second_chance(3)
    finish_game(session)
    assert (session.is_rescue, tab.results.by_id[session.id]) == (False, won)


def test_a_position_from_a_link_parks_the_same_deal_and_is_found_again():
    tab = Tab()
    own = tab.begin(number=1)
    linked = tab.saves.begin_after(easy_deal(1), ROW_BY_ROW[:3])
    assert (linked.history.cursor, linked.is_played, tab.saves.under_way(), tab.stats.played) == (3, False, [own], 1)
    linked.play([ROW_BY_ROW[3]])
    again = tab.reopened().saves.begin_after(easy_deal(1), ROW_BY_ROW[:3])
    assert (again.id, again.history.cursor, own.is_clean) == (linked.id, 4, True)


def test_a_position_that_was_only_looked_at_is_no_loss_but_uses_up_the_first_try():
    tab = Tab()
    tab.saves.give_up(tab.saves.begin_after(easy_deal(1), ROW_BY_ROW[:3]))
    assert (tab.stats.played, tab.begin(number=1).is_clean, tab.begin(number=2).is_clean) == (0, False, True)


SWAPPED = [*ROW_BY_ROW[:19], ROW_BY_ROW[24], *ROW_BY_ROW[20:24], ROW_BY_ROW[19]]


@pytest.mark.parametrize(
    ("by_hand", "placings", "last_swap", "is_shown"),
    [
        (0, ROW_BY_ROW, None, True),
        (5, ROW_BY_ROW, None, True),
        (20, ROW_BY_ROW, None, False),
        (0, SWAPPED, "Show me", True),
        (0, SWAPPED, "the player", False),
        (24, SWAPPED, "Show me", False),
    ],
)
def test_a_game_that_the_buttons_played_sets_no_record_and_extends_no_streak(by_hand, placings, last_swap, is_shown):
    tab = Tab()
    tab.win(swaps=5)
    session = tab.begin(moves=0, daily=TODAY.isoformat())
    for cell in placings[:by_hand]:
        session.play([cell])
    session.play(placings[by_hand:])
    if last_swap:
        session.play(["e4=e5"], shown=last_swap == "Show me")
    assert (tab.results.by_id[session.id].shown, tab.stats.won) == (is_shown, 2)
    expected = (1, 0, 5) if is_shown else (2, 1, session.effort)
    assert (tab.stats.streak, tab.daily_streak, tab.stats.least_effort) == expected


def test_games_after_a_wrong_clock_carry_the_true_date_and_still_come_later(monkeypatch):
    tab = Tab(today=TODAY.replace(year=2031))
    with monkeypatch.context() as ahead:
        ahead.setattr("time.time", lambda: 1_950_000_000)
        early = tab.lose()
    tab = Tab(tab.storage)
    late = tab.win()
    assert [(one.id, one.day) for one in tab.results.counted(MODE)] == [
        (early.id, "2031-12-25"),
        (late.id, "2026-12-25"),
    ]
    assert tab.stats.streak == 1


@pytest.mark.parametrize("outcome", [WON, LOST])
def test_a_game_from_a_link_is_practice_and_changes_no_statistic(outcome):
    tab = Tab()
    tab.win(swaps=5, number=9)
    before = tab.stats
    session = tab.saves.begin_after(easy_deal(), ROW_BY_ROW[:3], daily=TODAY.isoformat())
    session.dedicate(TODAY.isoformat(), None)
    session.play([ROW_BY_ROW[3]])
    assert not tab.saves.is_at_stake(session)
    tab.win(session) if outcome == WON else tab.saves.give_up(session)
    for device in (tab.reopened(), Tab().take(tab.export())):
        assert (device.results.outcome(session.id), device.stats, device.daily_streak) == (outcome, before, 0)
    assert tab.saves.last_left(MODE) is (session if outcome == LOST else None)


def test_a_vegas_game_from_a_link_stakes_nothing():
    tab = Tab()
    session = tab.saves.begin_after(numbered("klondike", 617, draw=1, passes=1), ["draw"], scoring="vegas")
    session.play(["draw"])
    assert (session.score, tab.saves.running_total("klondike")) == (-52, 0)
    tab.saves.give_up(session)
    assert tab.saves.running_total("klondike") == 0
