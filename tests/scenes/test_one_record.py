"""Every screen, card and share reads one record of a game, whatever tabs and devices it has been through."""

import json
from datetime import date, timedelta
from unittest import mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.pat_hand.rules import CELLS
from game.player import daily, facts
from game.player.profile import Profile
from game.player.results import WON
from game.search import finish
from game.table import phrases
from game.ui.events import FileChosen, Key, StorageChanged
from tests.deals import DRAW_1, DRAW_3, PAT_AS_DEALT, PAT_HAND, winning_line
from tests.scenes.harness import TODAY, MemoryStorage, Player

DAY = timedelta(days=1)
FIVE_ROWS = sorted("12345" * 5)


def line_from(player):
    return finish(player.scene.help.guide.solve(player.position)).moves


def win(player, wasted=0):
    player.play([move for move in line_from(player) if "=" not in move])
    player.play(["a1=b1"] * wasted)
    player.play(line_from(player))


def streak(player):
    return daily.streak(player.profile.results, daily.daily_modes(), player.host.date)


def send_file(source, target):
    target.send(FileChosen(source.profile.export().encode()))


def record_of(player, identity):
    ledger = Profile(MemoryStorage(player.storage)).results
    return ledger.by_id[identity], ledger.fact(identity, "stars", int), ledger.fact(identity, "late", bool)


@pytest.mark.parametrize("counts", [(9, 10), (3, 1)])
def test_a_fact_takes_the_value_last_written_in_either_tab(counts):
    first = Player(PAT_AS_DEALT)
    first.press(*FIVE_ROWS)
    second, result = Player("", first.storage), first.profile.results.by_id[first.session.id]
    for player, count in zip((first, second), counts, strict=True):
        player.profile.results.annotate(result, mistakes=count)
    first.send(StorageChanged("facts"))
    assert {one.profile.results.fact(result.id, "mistakes", int) for one in (first, first.reloaded())} == {counts[1]}


COPIES = st.fixed_dictionaries(
    {"at": st.integers(1, 2)},
    optional={name: st.integers(0, 3) for name in ("revised", "stars", "mistakes", "reset")},
)


@given(COPIES, COPIES)
def test_facts_merge_alike_in_either_order_and_twice(one, other):
    both = facts.merged(1, one, other)
    assert both == facts.merged(1, other, one) == facts.merged(1, both, both)
    assert both.get("stars") == max((c["stars"] for c in (one, other) if c["at"] == 1 and "stars" in c), default=None)


def test_every_stored_key_belongs_to_a_store():
    player = Player(PAT_AS_DEALT)
    player.press(*FIVE_ROWS, "n", "1")
    assert len(player.storage) == 6
    assert all(sum(key.startswith(store.keys) for store in player.profile.stores) == 1 for key in player.storage)


@pytest.mark.parametrize(("first_waste", "later_waste", "stars"), [(0, 2, 3), (2, 0, 1)])
def test_the_first_of_two_wins_stands_whole_on_both_devices(first_waste, later_waste, stars):
    first, later = Player(), Player(host={"date": TODAY + 2 * DAY})
    first.activate("today-pat-hand")
    first.play(line_from(first)[:1])
    identity = first.session.id
    send_file(first, later)
    win(first, first_waste)
    expected, moves = record_of(first, identity), first.moves
    later.activate("pat-hand")
    with mock.patch("game.player.saved_games.time.time", lambda: expected[0].at / 1000 + 2 * 86_400):
        win(later, later_waste)
    assert record_of(later, identity)[1:] == (4 - stars, True) and expected[1:] == (stars, None)
    send_file(later, first)
    send_file(first, later)
    for player in (first, later):
        assert record_of(player, identity) == expected
        assert [step.move for step in player.profile.saves.find(identity).history.steps] == moves
    assert streak(first) == 1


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
    assert f"★☆☆ {par + 2} swaps" in player.host.shared[0] and record_of(player, player.session.id)[1] == 1
    assert all(
        words in player.words for words in ("1 star of 3", f"Swaps: {par + 2}", f"practice win took {par} swaps")
    )


def test_show_me_is_judged_by_the_share_that_it_played():
    player = Player()
    player.activate("today-pat-hand")
    player.play(line_from(player)[:-1])
    player.press("p")
    player.wait(1)
    assert (player.host.phase, streak(player), record_of(player, player.session.id)[1]) == ("won", 1, 3)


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
    assert player.session.is_clean and "not be clean" not in player.status
    player = player.reloaded(DRAW_3)
    assert not player.session.is_clean and "tried this deal before, so a win will not be clean" in player.status
    assert "live indicator is on, so a win will not be clean" in " ".join(Player(DRAW_1, live_verdict=True).host.said)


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


def test_a_fork_is_counted_and_told_apart():
    here, there = Player(PAT_HAND), Player()
    here.press("1")
    send_file(here, there)
    there.activate("pat-hand")
    here.press("2", "2")
    there.press("3")
    send_file(there, here)
    assert here.stats("pat-hand").in_progress == 2
    assert "Deal 617 (copy 1)" in here.words and "Deal 617 (copy 2)" in here.words


def test_stars_are_kept_when_new_follows_the_last_move_at_once():
    player = Player(PAT_AS_DEALT)
    player.press(*FIVE_ROWS[:-1])
    identity = player.session.id
    player.send(Key("5"), Key("n"))
    assert record_of(player, identity)[1] == 3


def test_a_setting_that_is_saved_late_undoes_no_other():
    first = Player()
    second = Player("", first.storage)
    first.storage.full = True
    first.profile.change(table="blue")
    first.storage.full = False
    second.profile.change(sound=False)
    first.profile.retry()
    assert [first.reloaded().profile.settings[name] for name in ("table", "sound")] == ["blue", False]


def exported_win():
    player = Player()
    player.activate("today-pat-hand")
    win(player)
    return json.loads(player.profile.export()), player.session.id


def spoil(backup, identity, name, value):
    columns = {"at": 3, "seconds": 6, "moves": 7, "score": 9, "vegas": 10, "daily": 11}
    if name in columns:
        backup["results"][0][columns[name]] = value
    else:
        (backup["games"][0] if name in backup["games"][0] else backup["details"][identity])[name] = value


NUMBERS = "at seconds moves score vegas stars par target short mistakes start luck touched clock_ms shown_moves beat"
OUT_OF_BOUNDS = [*((name, 10**15) for name in NUMBERS.split()), ("stars", -1), ("daily", "9999-12-31")]


def test_a_number_out_of_bounds_is_refused_with_its_name():
    text, identity = exported_win()
    for name, value in OUT_OF_BOUNDS:
        backup, player = json.loads(json.dumps(text)), Player()
        spoil(backup, identity, name, value)
        player.send(FileChosen(json.dumps(backup).encode()))
        assert f"“{name}”" in player.status and not player.profile.results.by_id


def test_such_numbers_do_no_harm_where_an_earlier_release_stored_them():
    backup, identity = exported_win()
    for name, value in (("at", 10**15), ("daily", "9999-12-31"), ("stars", 10**15)):
        spoil(backup, identity, name, value)
    player = Player(
        storage=MemoryStorage({key: json.dumps({"version": 1, key: backup[key]}) for key in ("results", "details")})
    )
    player.press("s", "Escape", "c", "Escape")
    player.activate("pat-hand")
    player.play(CELLS[:2])
    assert (player.reloaded().moves, player.profile.results.outcome(identity)) == (list(CELLS[:2]), WON)
