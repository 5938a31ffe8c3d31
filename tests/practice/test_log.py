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
from game.player.practice.bookmarks import BOOKMARKS
from game.player.practice.mistakes import MOST_MISTAKES
from game.player.practice.progress import PracticeProgress
from game.player.practice.rating import Rating, strength_of
from game.player.profile import Profile
from game.player.storage.documents import read_backup
from game.player.storage.store import MemoryStorage

DAY = date(2026, 12, 25)
SLIP = Slip((), "", ("a1",), "count-the-suits")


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
            profile.mistakes.add(numbered("pat-hand", number), [SLIP])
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
        assert len(profile.mistakes.by_id) == slips and profile.progress.misses == profiles[0].progress.misses


def simulated(skill, tries, seed):
    """The levels that a player of this strength is set, and whether each is solved."""
    chance, rating, played = Random(seed), Rating(), []
    for _ in range(tries):
        level = min(max(round(rating.level), 1), 8)
        is_solved = chance.random() < 1 / (1 + 10 ** ((strength_of(level) - skill) / 400))
        rating = rating.after(level, is_solved)
        played.append((level, is_solved))
    return rating, played


def test_the_rating_finds_a_players_strength_and_sets_puzzles_that_are_solved_three_times_in_four():
    rating, played = simulated(1400, 1500, seed=1)
    assert abs(rating.value - 1400) < 2 * rating.deviation
    assert 0.7 < sum(is_solved for _, is_solved in played) / len(played) < 0.8


def test_strong_players_meet_hard_puzzles_within_ten_tries_and_beginners_do_not():
    def share_meeting_them(skill):
        return sum(max(simulated(skill, 10, seed)[1])[0] >= 6 for seed in range(200)) / 200

    assert share_meeting_them(1900) > 0.9 and share_meeting_them(850) < 0.05


def test_one_update_agrees_with_glickos_formula():
    # Against an equal, 1 / d² is q² / 4, where q is ln 10 / 400.
    after = Rating(strength_of(4), 200).after(4, is_solved=True)
    assert (after.value - strength_of(4), after.deviation) == pytest.approx((86.47, 173.33), abs=0.01)


def test_a_second_entry_on_the_day_of_a_miss_changes_nothing():
    def progress(*results):
        return PracticeProgress([f"{number:012x}b4a1cr{result}ph-9" for number, result in enumerate(results, 1)], {})

    for twice in (progress(0, 0), progress(0, 1)):
        assert twice.misses == progress(0).misses
        assert twice.rating("pat-hand").values == progress(0).rating("pat-hand").values


def test_only_the_latest_mistakes_are_kept():
    profile = Profile(MemoryStorage())
    for number in range(1, MOST_MISTAKES + 3):
        profile.mistakes.add(numbered("pat-hand", number), [SLIP])
    assert [one.deal().number for one in profile.mistakes.by_id.values()] == list(range(3, MOST_MISTAKES + 3))


@pytest.mark.parametrize("attempts", [["0" * 17 + "r1k1-1"], "0" * 17 + "r1k1-1 <b>", "0" * 17 + "r1" + "k" * 500])
def test_a_damaged_file_is_refused_with_the_field_and_nothing_changes(attempts):
    profile = Profile(MemoryStorage())
    with pytest.raises(InputError, match="attempts"):
        profile.import_backup(exported(profile) | {"attempts": attempts})
    assert not Profile(profile.store.storage).attempts.log


def test_a_damaged_part_of_the_log_is_kept_aside_and_the_rest_opens():
    profile = Profile(storage := MemoryStorage())
    entry = profile.attempts.begin("ph-1", RATED, DAY)
    other = "v2-attempts-0" if entry[11] != "0" else "v2-attempts-1"
    storage[other] = json.dumps({"version": 2, "attempts": "nonsense"})
    reopened = Profile(storage)
    assert reopened.attempts.log == [entry] and "nonsense" in str(reopened.store.kept_aside())


@pytest.mark.parametrize("rows", [None, [["ph-1"]], [["ph-1", 1]], ["ph"]])
def test_damaged_bookmarks_are_kept_aside_and_the_log_is_whole(rows):
    profile = Profile(storage := MemoryStorage())
    entry = profile.attempts.begin("ph-1", RATED, DAY)
    storage[BOOKMARKS] = json.dumps({"version": 2, "rounds": rows, "tries": [], "resets": []})
    reopened = Profile(storage)
    assert reopened.progress.first == {"ph-1": entry} and reopened.store.kept_aside()
