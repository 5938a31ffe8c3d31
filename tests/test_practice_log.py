"""What Practice stores: the log of attempts, and the player's own mistakes."""

import json
from datetime import date
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.analysis import Slip
from game.cards import InputError
from game.links import numbered
from game.player.practice.attempt_log import RATED
from game.player.practice.mistakes import MOST_MISTAKES
from game.player.practice.progress import PracticeProgress
from game.player.profile import Profile
from game.player.storage.documents import read_backup
from game.player.storage.store import MemoryStorage

DAY = date(2026, 12, 25)
SLIP = Slip(("draw",), "draw", ("draw", "draw"), "ladder")


def exported(profile):
    return read_backup(profile.export().encode())


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.lists(st.tuples(st.integers(0, 2), st.sampled_from(["fail", "solve", "slip", "hear", "import"])), max_size=25)
)
def test_two_tabs_and_a_second_device_lose_nothing_and_come_to_agree(actions):
    storage = MemoryStorage()
    profiles, made, slips = [Profile(storage), Profile(storage), Profile(MemoryStorage())], [], 0
    for number, (who, action) in enumerate(actions, 1):
        profile = profiles[who]
        if action in ("fail", "solve"):
            entry = profile.attempts.begin(f"k1-{number}", RATED, DAY)
            made.append((f"k1-{number}", action == "solve"))
            if action == "solve":
                profile.attempts.solve(entry)
        elif action == "slip":
            profile.mistakes.add(numbered("klondike", number), [SLIP], number)
            slips += 1
        elif action == "hear":
            for key in list(profile.store.storage):
                profile.refresh(key)
        else:
            profile.import_backup(exported(profiles[2 if who < 2 else 0]))
    profiles[0].import_backup(exported(profiles[2]))
    profiles[2].import_backup(exported(profiles[0]))
    for profile in (profiles[0], profiles[2], Profile(storage)):
        assert sorted((entry[19:], entry[18] == "1") for entry in profile.attempts.log) == sorted(made)
        assert len(profile.mistakes.by_id) == slips and profile.due() == profiles[0].due()


def test_the_level_settles_where_three_in_four_are_solved():
    chance, log = Random(1), []
    for number in range(1200):
        is_solved = chance.random() < 1.25 - PracticeProgress(log).level("k3") / 8
        log.append(f"{number:012x}b4a1cr{is_solved:d}k3-{number}")
    assert 0.72 < sum(entry[18] == "1" for entry in log) / len(log) < 0.78


def test_only_the_latest_mistakes_are_kept():
    profile = Profile(MemoryStorage())
    for number in range(1, MOST_MISTAKES + 3):
        profile.mistakes.add(numbered("klondike", number), [SLIP], number)
    assert [one.at for one in profile.mistakes.by_id.values()] == list(range(3, MOST_MISTAKES + 3))


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("attempts", ["0" * 17 + "r1k1-1"]),
        ("attempts", "0" * 17 + "r1k1-1 <b>"),
        ("attempts", "0" * 17 + "r1" + "k" * 500),
        ("slips", [[10**15, "?game=klondike&deal=1", "", "", "draw", "", 0]]),
        ("slips", [[1, "?game=klondike&deal=1", "", "", "KS>F", "", 0]]),
        ("slips", [[1, "?game=chess", "", "", "draw", "", 0]]),
        ("slips", [{}]),
    ],
)
def test_a_damaged_file_is_refused_with_the_field_and_nothing_changes(name, value):
    profile = Profile(MemoryStorage())
    with pytest.raises(InputError, match=name):
        profile.import_backup(exported(profile) | {name: value})
    assert not [key for key in profile.store.storage if key.startswith(name)]


def test_a_damaged_part_of_the_log_is_kept_aside_and_the_rest_opens():
    profile = Profile(storage := MemoryStorage())
    entry = profile.attempts.begin("ph-1", RATED, DAY)
    other = "attempts-0" if entry[11] != "0" else "attempts-1"
    storage[other] = json.dumps({"version": 1, "attempts": "nonsense"})
    reopened = Profile(storage)
    assert reopened.attempts.log == [entry] and "nonsense" in str(reopened.store.kept_aside())
