import json
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.cards import InputError
from game.host.desktop_storage import FileStorage
from game.player import skill
from game.player.profile import Profile
from game.player.settings import settings_in
from game.player.statistics import summarise
from game.player.storage.documents import read_backup
from tests.scenes.harness import MemoryStorage, Player

SAMPLES = Path(__file__).parent / "saves"
STORED = json.loads((SAMPLES / "version-1-storage.json").read_text())
EXPORTED = (SAMPLES / "version-1-export.json").read_bytes()
LATER_STORED = json.loads((SAMPLES / "version-1-later-keys-storage.json").read_text())
LATER_EXPORTED = (SAMPLES / "version-1-later-keys-export.json").read_bytes()
PRACTICE_STORED = json.loads((SAMPLES / "version-1-practice-storage.json").read_text())
PRACTICE_KEYS = ("attempts-7", "facts", "slips")
PRACTICE_EXPORTED = (SAMPLES / "version-1-practice-export.json").read_bytes()
JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text()
    | st.sampled_from([-1, 0, 1, 3, 10**14, "vegas"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3),
    max_leaves=4,
)


@pytest.mark.parametrize("route", ["storage", "export"])
def test_version_1_opens_whole(route):
    profile = Profile(MemoryStorage(STORED if route == "storage" else {}))
    settings = profile.settings
    if route == "export":
        profile.import_backup(read_backup(EXPORTED))
        settings = settings_in(read_backup(EXPORTED))
    assert not profile.store.problems
    assert [settings[name] for name in ("table", "four_colour", "auto_play", "difficulty")] == [
        "blue",
        True,
        True,
        "mixed",
    ]
    assert (settings["fair"], settings["pat_hand_difficulty"]) == (False, "mixed")
    (game,) = profile.saves.sessions("klondike")
    assert game.history.position.piles[0] == ("KD", "QS", "JH")
    assert (game.seconds, game.record.scoring, game.history.can_redo, game.is_clean) == (21, "timed", True, False)
    assert profile.saves.sessions("pat-hand")[0].history.cursor == 2
    stats = summarise(profile.results.counted(["pat-hand"]))
    assert (stats.played, stats.won, stats.best_time) == (2, 1, 75)


@pytest.mark.parametrize("route", ["storage", "export"])
def test_version_1_with_its_later_keys_opens_whole(route):
    profile = Profile(MemoryStorage(LATER_STORED if route == "storage" else {}))
    settings = profile.settings
    if route == "export":
        profile.import_backup(read_backup(LATER_EXPORTED))
        settings = settings_in(read_backup(LATER_EXPORTED))
    assert (profile.store.problems, settings["speed"], settings["passes"]) == ([], "fast", 2)
    (parked,) = profile.saves.under_way()
    assert (parked.record.way_back, parked.record.beat) == ((2, 21, False), 120)
    (win,) = profile.saves.finished(["pat-hand"])
    assert profile.saves.find(win.id).is_won
    assert (win.daily, win.seconds, profile.results.fact(win.id, "stars", int)) == ("2026-12-25", 75, 3)


@pytest.mark.parametrize("route", ["storage", "export"])
def test_version_1_with_practice_opens_whole(route):
    profile = Profile(MemoryStorage(PRACTICE_STORED if route == "storage" else {}), lambda: date(2026, 12, 26))
    if route == "export":
        profile.import_backup(read_backup(PRACTICE_EXPORTED))
    (slip,) = profile.mistakes.by_id.values()
    assert (profile.store.problems, profile.due(), slip.played, slip.deal().number) == ([], [slip.id], "AC>F", 4978)
    assert profile.progress.level("ph") == 2 and profile.progress.has_learned("rules-pat-hand")
    (game,) = skill.samples(profile.results, "draw-3", 9)
    assert (round(game.given_away, 2), list(game.costs)) == (0.45, ["regroup"])


@settings(max_examples=200)
@given(st.data(), st.sampled_from([(LATER_STORED, LATER_STORED), (PRACTICE_STORED, PRACTICE_KEYS)]))
def test_damage_to_the_later_keys_opens_or_is_kept_aside(data, sample):
    stored, key = sample[0], data.draw(st.sampled_from(sorted(sample[1])))
    text = data.draw(damaged(stored[key]))
    profile = Profile(MemoryStorage({**stored, key: text}))
    profile.due()
    Profile(MemoryStorage()).import_backup(read_backup(profile.export().encode()))
    assert list(profile.store.kept_aside().values()) == [text] * len(profile.store.problems)


@st.composite
def damaged(draw, text):
    """The text with a stretch replaced, or with one value anywhere in it replaced."""
    if draw(st.booleans()):
        start = draw(st.integers(0, len(text)))
        return text[:start] + draw(st.text(max_size=4)) + text[start + draw(st.integers(0, 30)) :]
    document = node = json.loads(text)
    while True:
        key = draw(st.sampled_from(list(node) if isinstance(node, dict) else range(len(node))))
        if not (isinstance(node[key], dict | list) and node[key] and draw(st.integers(0, 5))):
            node[key] = draw(JSON)
            return json.dumps(document)
        node = node[key]


@settings(max_examples=300)
@given(st.data(), st.sampled_from(sorted(STORED)))
def test_damaged_storage_opens_or_is_kept_aside(data, key):
    text = data.draw(damaged(STORED[key]))
    profile = Profile(MemoryStorage({**STORED, key: text}))
    assert list(profile.store.kept_aside().values()) == [text] * len(profile.store.problems)
    assert len(profile.saves.sessions()) >= 1
    Profile(MemoryStorage()).import_backup(read_backup(profile.export().encode()))


@settings(max_examples=60)
@given(st.data(), st.sampled_from(sorted(STORED)))
def test_the_game_plays_on_over_damaged_storage(data, key):
    player = Player("?game=klondike", MemoryStorage({**STORED, key: data.draw(damaged(STORED[key]))}))
    player.press("s", "Escape", "c", "Escape", "n", "d")
    assert player.reloaded().session.history.cursor >= 1


@settings(max_examples=300)
@given(damaged(EXPORTED.decode()))
def test_a_damaged_export_opens_or_is_refused(text):
    profile = Profile(MemoryStorage())
    try:
        profile.import_backup(read_backup(text.encode()))
    except InputError as error:
        assert str(error).startswith(("The file", "That is not"))
    else:
        assert all(game.history.cursor <= len(game.history.steps) for game in profile.saves.everything())


def test_a_failed_write_leaves_the_old_file(tmp_path, monkeypatch):
    storage = FileStorage(tmp_path)
    assert storage.write("settings", "old")

    def disk_full(descriptor):
        raise OSError("No space left on device")

    monkeypatch.setattr("os.fsync", disk_full)
    assert not storage.write("settings", "new")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("settings.json", "old")]


def test_a_file_of_stray_bytes_is_kept_aside_as_it_was(tmp_path):
    (tmp_path / "results.json").write_bytes(b"\xff\x00{")
    assert Profile(FileStorage(tmp_path)).store.problems
    assert [path.read_bytes() for path in tmp_path.glob("aside-results-*.json")] == [b"\\xff\x00{"]
