"""Room for 50,000 results, and a way out beyond that."""

import json

import pytest

from game.cards import InputError
from game.player.result_log import PAGES, RESULTS, page_of
from game.player.room import removable_results
from game.player.saved_games import MOST_PAST
from tests.saves.support import MODE, MemoryStorage, Tab, file_with
from tools.bench.veteran import CHROMIUM_CHARACTERS, results_of_a_veteran

FOR_ALL_ELSE = 900_000
"""Characters: 20,000 attempts at puzzles take 530,000, and the past games and mistakes about 200,000."""


def veteran(count):
    tab = Tab()
    tab.results.add(results_of_a_veteran(count))
    return tab


def test_fifty_thousand_reviewed_results_fit_beside_everything_else():
    """Pages are alike, so a few full ones stand for them all. The benchmark fills a real browser."""
    some_pages = [f"{RESULTS}{page:02x}" for page in range(4)]
    identities = [
        one for number in range(50_000) if page_of(one := f"{number * 0x9E3779B97F4A7 % 16**12:012x}") in some_pages
    ]
    tab, results = Tab(), results_of_a_veteran(len(identities))
    tab.results.add(result._replace(id=identity) for result, identity in zip(results, identities, strict=True))
    assert tab.storage.used * PAGES / len(some_pages) < CHROMIUM_CHARACTERS - FOR_ALL_ELSE


def test_a_save_writes_only_what_changed():
    tab = veteran(300)
    session, before = tab.begin(moves=0), dict(tab.storage)
    session.play(["a1"])
    assert {key for key in tab.storage if tab.storage[key] != before.get(key)} == {
        f"v2-game-{session.id}",
        page_of(session.id),
    }


def test_what_a_full_storage_exports_fits_an_empty_one_of_the_same_size():
    tab = veteran(1500)
    tab.storage.room = tab.storage.used
    for _ in range(3):
        tab.win()
    assert tab.profile.store.unsaved
    empty = MemoryStorage()
    empty.room = tab.storage.room
    assert len(Tab(empty).take(tab.export()).reopened().results.by_id) == 1503


def test_an_import_that_does_not_fit_is_refused_whole():
    tab, other = Tab(), veteran(100)
    tab.win()
    other.begin()
    before, tab.storage.room = dict(tab.storage), tab.storage.used + 5000
    with pytest.raises(InputError, match="no room"):
        tab.take(other.export())
    assert (tab.storage, len(tab.results.by_id), tab.lines()) == (before, 1, [])


def test_making_room_keeps_records_streaks_and_days_and_no_other_tab_undoes_it():
    tab = veteran(1200)
    other, backup, modes = Tab(tab.storage), tab.export(), {result.mode for result in tab.results.by_id.values()}

    def standing():
        days = {result.daily for result in tab.results.by_id.values()}
        return days, [(one[3:5], one[7:]) for one in map(tab.results.statistics, sorted(modes))]

    before, tab.storage.room = standing(), tab.storage.used
    tab.results.remove(removable_results(tab.results))
    other.hear()
    assert (standing(), len(other.results.by_id), len(tab.reopened().results.by_id)) == (before, 1080, 1080)
    assert tab.storage.used < 0.95 * tab.storage.room
    tab.storage.room = None
    tab.take(backup)
    other.hear()
    assert len(other.results.by_id) == 1200


def test_numbers_at_their_limits_can_be_played_on_and_exported_again():
    tab = Tab()
    session = tab.begin()
    backup = json.loads(tab.export())
    game, result = backup["games"][0] | {"touched": 10**14, "clock_ms": 10**12}, {"id": "a", "order": 10**14}
    tab = Tab().take(file_with(games=[game], results=[result]))
    tab.win(session, seconds=9)
    assert Tab().take(tab.reopened().export()).results.statistics(MODE).won == 1


def test_the_last_fifty_games_keep_their_moves():
    tab = Tab()
    for _ in range(MOST_PAST + 2):
        tab.lose()
    kept = tab.saves.finished([MODE])
    assert kept == tab.results.counted(MODE)[:1:-1] and len(kept) == 50
    assert tab.saves.find(kept[-1].id).history.cursor == 1
