"""Statistics answers two questions, each in a sentence."""

import pytest

from game.player import skill
from game.player.results import LOST, WON, Result
from game.player.skill import Change
from tests.scenes.harness import Player


def statistics_after(games, mode="draw-1"):
    """Each game is the fields of its result."""
    player = Player()
    for number, fields in enumerate(games):
        player.profile.results.record(Result(f"{number:012x}", mode, **fields))
    player.activate("stats")
    return player


WEAK = {"outcome": LOST, "clean": True, "start": 800, "luck": 0, "costs": {"ladder": 400}}
STRONG = {"outcome": WON, "clean": True, "start": 800, "luck": 200, "costs": {}}
UNLUCKY = {"outcome": LOST, "clean": True, "start": 800, "luck": -800, "costs": {}}


@pytest.mark.parametrize(
    ("games", "answer"),
    [
        ([WEAK] * 7, "too soon to tell: finish 3 more games."),
        ([WEAK] * 6 + [STRONG] * 6, "Yes: luck aside, you played your last 6 games better"),
        ([STRONG] * 6 + [WEAK] * 6, "Not lately: mistakes cost you more"),
        ([STRONG] * 6 + [UNLUCKY] * 6, "no clear change"),
        ([{"outcome": LOST}] * 5 + [{"outcome": WON, "stars": 2}] * 5, "Yes: your last 5 games earned more stars"),
    ],
)
def test_am_i_getting_better(games, answer):
    assert answer in statistics_after(games).words


def test_a_difference_within_the_margin_of_error_is_no_change():
    assert skill.change([0, 1, 0, 0, 1, 1, 0, 1, 0, 1]) == (Change.UNCLEAR, 5)


def test_what_to_work_on_leads_to_its_lesson():
    player = statistics_after([WEAK])
    assert "would have helped most" in player.words
    player.activate("lesson")
    assert player.window.dialog is None and "puzzle-close" in player.targets


def test_the_margin_of_error_and_the_coach_are_behind_a_press():
    player = statistics_after([WEAK] * 4)
    assert "±" not in player.words and "casual player" not in player.words
    player.activate("stats-compare")
    assert "You: 80 ± 15" in player.words and "The coach: " in player.words
