"""An import only adds."""

import json
from datetime import timedelta
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.analysis import Because, Slip
from game.cards import InputError
from game.links import numbered
from game.player.practice.mistakes import MOST_MISTAKES
from game.player.results import LOST, OPEN, WON, Result, merged
from game.player.saved_games import MOST_PAST
from tests.saves.support import MODE, ROW_BY_ROW, TODAY, Tab, file_with

DAY = timedelta(days=1)
SLIP = Slip(tuple(ROW_BY_ROW), "", ("a1=a2",), "", 1)


def shared_game(**fields):
    here = Tab()
    session = here.begin(**fields)
    return here, Tab().take(here.export()), session


def exchange(one, other):
    files = one.export(), other.export()
    other.take(files[0])
    one.take(files[1])


@pytest.mark.parametrize("first", ["the good win", "the bad win"])
def test_the_better_of_two_wins_counts_with_its_streak_its_record_and_its_moves(first):
    good = Tab()
    for back in range(5, 0, -1):
        good.today = TODAY - back * DAY
        good.win(daily=good.today.isoformat(), swaps=9, seconds=99)
    good.today = TODAY
    session = good.begin(daily=TODAY.isoformat())
    bad = Tab(today=TODAY + 2 * DAY).take(good.export())
    wins = [lambda: good.win(session, seconds=10, stars=3), lambda: bad.win(session, swaps=12, seconds=50)]
    for win in wins if first == "the good win" else wins[::-1]:
        win()
    assert (good.daily_streak, bad.daily_streak) == (6, 5)
    exchange(good, bad)
    for tab in (good.reopened(), bad.reopened()):
        assert (tab.daily_streak, tab.stats.won, tab.stats.best_time, tab.stats.least_effort) == (6, 6, 10, 0)
        assert (tab.results.by_id[session.id].stars, tab.saves.find(session.id).effort) == (3, 0)


def test_of_two_wins_with_the_same_stars_the_one_with_fewer_moves_counts():
    short, long = Result("a", outcome=WON, moves=4, seconds=90), Result("a", outcome=WON, moves=5, seconds=9)
    assert merged(short, long) == merged(long, short) == short._replace(other_wins=(long,))


def test_each_of_two_wins_keeps_what_it_earned():
    few_swaps, quick, session = shared_game(daily=TODAY.isoformat())
    few_swaps.today += 2 * DAY
    few_swaps.win(session, seconds=90, stars=3)
    quick.win(session, swaps=4, seconds=5)
    exchange(few_swaps, quick)
    for tab in (few_swaps, quick):
        assert (tab.stats[:3], tab.stats.best_time, tab.stats.least_effort, tab.daily_streak) == ((1, 1, 1), 5, 0, 1)


def test_a_reset_belongs_to_its_device():
    here = Tab()
    for _ in range(3):
        here.win()
    backup, there = here.export(), Tab().take(here.export())
    there.results.reset(MODE)
    there.win(number=9)
    assert here.take(there.export()).stats[:5] == (4, 4, 4, 4, 4)
    assert there.take(backup, here.export()).reopened().stats[:5] == (1, 1, 1, 1, 1)


def test_a_loss_ends_a_run_only_on_its_own_device():
    here, there = Tab(), Tab()
    here.win()
    there.lose(number=7)
    here.win()
    there.lose(number=8)
    stats = here.take(there.export()).stats
    assert (stats.lost, stats.streak, stats.best_streak) == (2, 2, 2)
    backup = here.export()
    here.lose()
    assert (here.take(backup).stats.streak, here.stats.best_streak) == (0, 2)


def test_a_backup_restores_the_runs_as_they_were():
    tab = Tab()
    for game in (tab.win, tab.win, tab.win, tab.lose, tab.win, tab.win):
        game()
    restored = Tab().take(tab.export())
    assert restored.stats == tab.stats and restored.stats[3:5] == (2, 3)
    restored.win()
    assert restored.stats.streak == 3


def test_an_import_pushes_out_no_past_game_and_no_mistake():
    here, there = Tab(), Tab()
    here.lose(number=99)
    here.profile.mistakes.add(numbered("pat-hand", 999), [SLIP])
    for _ in range(MOST_PAST):
        there.lose()
    mistakes = [{"link": numbered(MODE, n).link, "order": 10**13, "better": "a1"} for n in range(1, MOST_MISTAKES + 1)]
    here.take(there.export(), file_with(mistakes=mistakes))
    assert len(here.saves.finished([MODE])) == MOST_PAST + 1
    assert len(here.reopened().profile.mistakes.by_id) == MOST_MISTAKES + 1


def test_the_furthest_state_stands_in_any_order_whatever_the_clocks_say(monkeypatch):
    home, relay, session = shared_game(moves=2)
    early = home.export()
    monkeypatch.setattr("time.time", lambda: 1000)
    home = home.reopened()
    home.saves.find(session.id).play(ROW_BY_ROW[2:6])
    relay.saves.find(session.id).assist()
    for files in permutations([early, home.export(), relay.export()]):
        (game,) = Tab().take(*files, *files).saves.under_way()
        assert (game.history.cursor, game.is_clean) == (6, False)


def forked():
    here, there, session = shared_game()
    session.play(["b1", "c1"])
    there.saves.find(session.id).play(["a2"])
    exchange(here, there)
    assert here.lines() == there.lines() == [["a1", "a2"], ["a1", "b1", "c1"]]
    return here, there, next(one for one in here.saves.under_way() if one is not session)


def test_a_game_played_on_in_two_ways_keeps_both_and_the_spare_counts_once_it_is_played():
    here, there, spare = forked()
    assert here.stats.played == 1
    spare.play(["a3"])
    exchange(here, there)
    for tab in (here.reopened(), there):
        assert (tab.lines(), tab.stats.played) == ([["a1", "a2", "a3"], ["a1", "b1", "c1"]], 2)
    assert not spare.is_clean


def test_a_spare_copy_is_given_up_at_no_cost_and_stays_away():
    here, there, spare = forked()
    here.saves.give_up(spare)
    assert (here.take(there.export()).lines(), here.stats.lost) == ([["a1", "b1", "c1"]], 0)


def test_a_win_elsewhere_costs_no_move_that_was_made_here():
    here, there, session = shared_game()
    session.play(["e5"])
    there.win(session)
    assert (here.take(there.export()).lines(), here.stats.won) == ([["a1", "e5"]], 1)


def test_a_game_given_up_here_and_played_further_there_is_open_again():
    here, there, session = shared_game()
    there.saves.find(session.id).play(["b1"])
    here.saves.give_up(session)
    exchange(here, there)
    assert here.results.outcome(session.id) == there.results.outcome(session.id) == OPEN
    assert here.lines() == there.lines() == [["a1", "b1"]]


@pytest.mark.parametrize("moves_are_kept", [True, False])
@pytest.mark.parametrize("outcome", [WON, LOST])
def test_an_old_backup_of_a_finished_game_stays_finished(outcome, moves_are_kept):
    tab, elsewhere, session = shared_game()
    old = tab.export()
    tab.win(session) if outcome == WON else tab.saves.give_up(session)
    new = tab.export() if moves_are_kept else file_with(results=json.loads(tab.export())["results"])
    for device in (tab.take(old), elsewhere.take(new), Tab().take(new, old)):
        assert (device.lines(), device.results.outcome(session.id)) == ([], outcome)


def test_a_deal_that_was_only_dealt_does_not_travel():
    tab = Tab()
    tab.begin(moves=0)
    assert Tab().take(tab.export()).saves.sessions() == []


def test_records_and_fields_of_unknown_kinds_are_carried_along():
    tab = Tab()
    session = tab.begin()
    backup = json.loads(tab.export())
    backup["games"][0]["jokers"] = backup["results"][0]["jokers"] = {"wild": [1, None]}
    strange = {
        "results": [{"id": "s1", "mode": "spider", "outcome": "won", "suits": 2}, {"id": "s2", "outcome": "drawn"}],
        "games": [
            {"id": "s1", "deal": "?game=spider&deal=4", "moves": ["odd"], "shelved": True},
            {"id": "s3", "deal": "?game=klondike&deal=4&jokers=2", "moves": "XX>1@0"},
            {"id": "s4", "deal": "?game=klondike&deal=4", "scoring": "golf"},
        ],
        "mistakes": [{"link": "?game=spider&deal=4", "better": "deal", "depth": 3}],
    }
    attempt = "6b302f40dc96b4a87z1spider-5"
    file = {name: backup[name] + records for name, records in strange.items()}
    tab = Tab().take(file_with(**file, settings={"spider_suits": 2}, attempts=attempt)).reopened()
    tab.win(session)
    tab.profile.change(table="blue")
    tab.profile.mistakes.add(numbered(MODE, 1), [SLIP])
    for _ in range(MOST_PAST + 1):
        tab.lose()
    assert (tab.profile.store.kept_aside(), tab.stats.won, len(tab.profile.mistakes.by_id)) == ({}, 1, 1)
    later = json.loads(Tab().take(tab.export()).reopened().export())
    assert all(record in later[name] for name, records in strange.items() for record in records)
    assert (later["settings"]["spider_suits"], later["attempts"]) == (2, attempt)
    assert [one["jokers"] for one in later["results"] if one["id"] == session.id] == [{"wild": [1, None]}]


def test_an_unknown_field_of_a_game_survives_a_move():
    tab = Tab()
    session = tab.begin()
    (game,) = json.loads(tab.export())["games"]
    tab = Tab().take(file_with(games=[game | {"jokers": 2}]))
    tab.saves.find(session.id).play(["b1"])
    assert json.loads(tab.reopened().export())["games"][0]["jokers"] == 2


def test_the_later_copy_of_an_unknown_game_stands_and_a_rival_is_kept():
    first, later, rival = (
        {"id": "s1", "deal": "?game=spider", "changes": changes} for changes in ({"a": 1}, {"a": 2}, {"a": 1, "b": 1})
    )
    tab = Tab().take(*(file_with(games=[game]) for game in (first, later, first, rival, rival)))
    assert [(one["changes"], one.get("copy_of")) for one in json.loads(tab.export())["games"]] == [
        (later["changes"], None),
        (rival["changes"], "s1"),
    ]


def test_a_mistake_keeps_its_reason_through_storage_and_a_file():
    slip, tab = SLIP._replace(because=Because("covered", "6H", is_risk=True)), Tab()
    tab.profile.mistakes.add(numbered(MODE, 1), [SLIP])
    without_reason = tab.export()
    tab.profile.mistakes.add(numbered(MODE, 1), [slip])
    (mistake,) = Tab().take(tab.reopened().export(), without_reason).profile.mistakes.by_id.values()
    assert mistake.slip == slip


@pytest.mark.parametrize(
    ("better", "cause"), [("draw", "no better move to show"), ("", "no better move to show"), ("KS>F", "illegal move")]
)
def test_a_mistake_that_cannot_be_set_is_refused_and_nothing_changes(better, cause):
    tab = Tab()
    tab.win()
    before, row = dict(tab.storage), [1, "?game=klondike&draw=3&deal=7000329", "AD>F", "5D>2", better, "ladder", 0]
    with pytest.raises(InputError, match=cause):
        tab.take(file_with(version=1, slips=[row], results=[["a", MODE, "0", 1, WON, True, 1, 1, "none", 0, 0, ""]]))
    assert (tab.storage, tab.stats.won, tab.profile.mistakes.by_id) == (before, 1, {})


ENDINGS = st.builds(
    Result,
    id=st.just("a"),
    outcome=st.sampled_from([OPEN, LOST, WON, WON]),
    order=st.integers(1, 2),
    clean=st.booleans(),
    stars=st.integers(0, 2),
    mistakes=st.none() | st.integers(9, 10),
    run=st.integers(0, 2),
    targets=st.dictionaries(st.sampled_from(["par", "short"]), st.integers(0, 1)),
    **{
        name: st.just(Result._field_defaults[name])
        for name in Result._fields
        if name not in ("id", "outcome", "order", "clean", "stars", "mistakes", "run", "targets")
    },
)


@given(ENDINGS, ENDINGS, ENDINGS)
def test_results_merge_alike_in_any_order_and_any_number_of_times(one, two, three):
    whole = merged(merged(one, two), three)
    assert whole == merged(one, merged(three, two)) == merged(whole, two)
    assert whole.run == max(one.run, two.run, three.run)
    wins = [copy.stars for copy in (one, two, three) if copy.outcome == WON]
    assert not wins or (whole.outcome, whole.stars) == (WON, max(wins))


def test_a_tab_that_hears_late_does_not_delete_a_spare_copy_that_another_tab_has_played():
    here, _, spare = forked()
    Tab(here.storage).saves.find(spare.id).play(["a3"])
    here.saves.find(spare.record.copy_of)
    assert here.reopened().lines() == [["a1", "a2", "a3"], ["a1", "b1", "c1"]]
