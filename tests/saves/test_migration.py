"""All that earlier releases stored or exported opens whole. The samples are what each of them wrote."""

import json
from datetime import date
from itertools import count

import pytest

from game.player import daily, skill
from game.player.storage.documents import read_backup
from tests.saves.support import MODE, MemoryStorage, Tab, file_with, sample_export, sample_storage
from tools.bench.veteran import as_version_1, results_of_a_veteran

LATER = date(2026, 12, 30)
RELEASES = ["version-1", "version-1-later-keys", "version-1-practice", "version-1-b078d4d"]
both_routes = pytest.mark.parametrize("route", ["storage", "export"])


def opened(name, route):
    """A tab, and the settings that came with the sample."""
    tab = Tab(sample_storage(name) if route == "storage" else None, LATER)
    settings = tab.profile.settings
    if route == "export":
        settings = tab.profile.import_backup(read_backup(sample_export(name))).settings
    assert all(key.startswith("v2-") for key in tab.storage) and not tab.profile.store.problems
    return tab.reopened(), settings


def contents(tab):
    """The export, and what belongs to the device."""
    exported = json.loads(tab.export())
    return exported | {"games": sorted(exported["games"], key=str)}, tab.results.by_id


@both_routes
def test_the_first_release(route):
    tab, settings = opened("version-1", route)
    assert [settings[name] for name in ("table", "four_colour", "auto_play", "difficulty")] == [
        "blue",
        True,
        True,
        "mixed",
    ]
    assert (settings["fair"], settings["pat_hand_difficulty"]) == (False, "mixed")
    (game,) = tab.saves.sessions("klondike")
    assert game.history.position.piles[0] == ("KD", "QS", "JH")
    assert (game.seconds, game.record.scoring, game.history.can_redo, game.is_clean) == (21, "timed", True, False)
    assert tab.saves.sessions(MODE)[0].history.cursor == 2
    assert (tab.stats.played, tab.stats.won, tab.stats.best_time, tab.stats.streak) == (2, 1, 75, 1)


@both_routes
def test_the_release_that_added_details_and_past_games(route):
    tab, settings = opened("version-1-later-keys", route)
    assert (settings["speed"], settings["passes"], settings["fair"]) == ("fast", 2, True)
    (parked,) = tab.saves.under_way()
    assert (parked.record.way_back, parked.record.beat) == ((2, 21, False), 120)
    (win,) = tab.saves.finished([MODE])
    assert tab.saves.find(win.id).is_won
    assert (win.daily, win.seconds, win.stars, win.targets) == ("2026-12-25", 75, 3, {"par": 2, "target": 2})


@both_routes
def test_the_release_that_added_practice(route):
    tab, _ = opened("version-1-practice", route)
    (mistake,) = tab.profile.mistakes.by_id.values()
    assert (mistake.id, mistake.played, mistake.deal().number) == ("own-5ca6d4cc", "AC>F", 4978)
    assert tab.profile.attempts.log == json.loads(sample_export("version-1-practice"))["attempts"].split()
    (game,) = skill.samples(tab.results, "draw-3", 9)
    assert (round(game.given_away, 2), skill.costliest(tab.results, "draw-3")) == (0.45, ["regroup"])


@both_routes
def test_release_b078d4d(route):
    tab, settings = opened("version-1-b078d4d", route)
    old = json.loads(sample_export("version-1-b078d4d"))
    assert (settings["table"], settings["speed"], settings["never_peek"]) == ("wine", "fast", True)
    columns = (
        "id",
        "mode",
        "deal",
        "order",
        "outcome",
        "clean",
        "seconds",
        "moves",
        "scoring",
        "score",
        "vegas",
        "daily",
    )
    assert [[getattr(tab.results.by_id[row[0]], name) for name in columns] for row in old["results"]] == old["results"]
    for game in old["games"] + old["past"]:
        session = tab.saves.find(game["id"])
        assert (session.history.transcript(), session.history.cursor) == (game["moves"], game["cursor"])
        assert (session.record.ended_by, session.record.shelved) == (game["won_by"], game["shelved"])
    reviewed, shown = tab.results.by_id["3941c01a1e02"], tab.results.by_id["9be8ec6592ba"]
    assert (reviewed.stars, reviewed.targets, reviewed.costs, reviewed.luck) == (
        2,
        {"short": 112},
        {"deepest-pile": 623},
        -50,
    )
    assert (shown.shown, shown.grade, tab.stats.streak, tab.stats.best_streak) == (True, "hard", 3, 3)
    assert (tab.saves.running_total("klondike"), daily.streak(tab.results, [MODE], LATER)) == (-104, 1)
    assert (len(tab.profile.attempts.log), len(tab.profile.mistakes.by_id)) == (6, len(old["slips"]))
    # Draw 1 was reset, and a reset stays on its device.
    assert tab.results.statistics("draw-1").played == (0 if route == "storage" else 1)


def test_a_devices_own_old_backup_adds_nothing_to_it():
    tab = Tab(sample_storage("version-1-b078d4d"), LATER)
    before = contents(tab)
    assert contents(tab.take(sample_export("version-1-b078d4d"))) == before


def row(identity, at, outcome):
    return [identity, MODE, "0", at, outcome, True, 1, 1, "none", 0, 0, ""]


def test_runs_dates_and_strange_rows_of_an_old_file():
    outcomes = ["won", "won", "won", "lost", "won"]
    rows = [row(f"g{n}", 1_798_200_000_000 + n, outcome) for n, outcome in enumerate(outcomes)]
    tab = Tab(today=LATER).take(file_with(version=1, results=[*rows, row("ahead", 2 * 10**12, "won"), ["x", {"y": 1}]]))
    assert (tab.stats.streak, tab.stats.best_streak) == (2, 3)
    assert (tab.results.by_id["g0"].day[:9], tab.results.by_id["ahead"].day) == ("2026-12-2", "")
    assert ["x", {"y": 1}] in [result.get("row") for result in json.loads(tab.export())["results"]]


def test_a_game_that_the_first_release_gave_up_stays_given_up():
    storage = sample_storage("version-1")
    storage["results"] = json.dumps({"version": 1, "results": [row("4c78f1a31b77", 1_798_182_139_000, "lost")]})
    tab = Tab(storage)
    assert (tab.saves.sessions(MODE), tab.saves.last_left(MODE).history.cursor) == ([], 2)


class CutOffError(Exception):
    pass


class DyingStorage(MemoryStorage):
    changes_left = -1

    def _count(self):
        self.changes_left -= 1
        if self.changes_left == -1:
            raise CutOffError

    def write(self, key, text):
        self._count()
        return super().write(key, text)

    def remove(self, key):
        if key in self:
            self._count()
        super().remove(key)


@pytest.mark.parametrize(("name", "is_nearly_full"), [*((name, False) for name in RELEASES), (RELEASES[-1], True)])
def test_it_can_be_cut_off_at_any_write_and_run_again(name, is_nearly_full):
    expected = contents(Tab(sample_storage(name), LATER))
    for changes in count():
        storage = DyingStorage(sample_storage(name))
        storage.changes_left, storage.room = changes, 1.15 * storage.used if is_nearly_full else None
        try:
            Tab(storage, LATER)
        except CutOffError:
            assert contents(Tab(storage, LATER)) == expected
            assert all(key.startswith("v2-") for key in storage)
        else:
            break
    assert changes > len(sample_storage(name))


@pytest.mark.parametrize("has_facts", [True, False])
def test_it_works_in_a_storage_with_no_room_at_all(has_facts):
    results = results_of_a_veteran(2500)
    storage = MemoryStorage(as_version_1(results))
    if not has_facts:
        del storage["facts"]
    storage.room = storage.used
    Tab(storage, LATER)
    assert all(key.startswith("v2-") for key in storage)
    stored = Tab(MemoryStorage(storage)).results.by_id
    assert [(stored[one.id].score, stored[one.id].costs) for one in results] == [
        (one.score, one.costs if has_facts else None) for one in results
    ]


def test_where_nothing_can_be_written_everything_opens_and_nothing_is_removed():
    storage = sample_storage(RELEASES[-1])
    storage.full = True
    tab = Tab(storage, LATER)
    assert contents(tab) == contents(Tab(sample_storage(RELEASES[-1]), LATER))
    assert storage == sample_storage(RELEASES[-1])


def test_what_an_old_tab_writes_afterwards_is_added_at_the_next_start():
    tab = Tab(sample_storage("version-1"))
    tab.profile.change(table="wine")
    tab.saves.find("4c78f1a31b77").play(["e5"])
    tab.storage.update(
        sample_storage("version-1"), results=json.dumps({"version": 1, "results": [row("new", 5, "won")]})
    )
    tab = Tab(tab.storage)
    assert (tab.profile.settings["table"], tab.stats.won, len(tab.saves.find("4c78f1a31b77").line)) == ("wine", 2, 3)


class KeepsEachState(MemoryStorage):
    """Copies itself after each change to an old key, and after the next write."""

    def __init__(self, documents):
        super().__init__(documents)
        self.room, self.states, self._was_old = self.used, [], False

    def write(self, key, text):
        is_written = super().write(key, text)
        if is_written and (self._was_old or not key.startswith("v2-")):
            self.states.append(dict(self))
            self._was_old = not key.startswith("v2-")
        return is_written


def test_it_can_be_cut_off_while_it_makes_room():
    results = results_of_a_veteran(2500)
    storage = KeepsEachState({"results": as_version_1(results)["results"]})
    expected = Tab(storage, LATER).results.by_id
    assert len(expected) == len(results) and any("converted" in state["results"] for state in storage.states)
    for state in map(MemoryStorage, storage.states):
        state.room = storage.room
        assert Tab(state, LATER).results.by_id == expected
        assert all(key.startswith("v2-") for key in state)
