"""A part that cannot be fetched fails once, says so, and is tried again when the player asks."""

from game.host.base import COACH
from game.ui.events import News, PartLoaded
from tests.deals import DEAD_END, DRAW_1
from tests.scenes.harness import Player


def fail(player, part):
    player.send(News("not-fetched", part))
    player.host.fetches.clear()


def test_the_live_indicator_asks_once_and_a_hint_asks_again():
    player = Player(DRAW_1, host={"absent": {COACH}}, live_verdict=True)
    fail(player, COACH)
    assert "could not be fetched" in player.status
    player.wait(1)
    player.press("d")
    assert (player.host.fetches, player.targets["outlook"].label) == ([], "Can win: Unsure")
    player.press("h")
    assert COACH in player.host.fetches
    player.host.absent.clear()
    player.send(PartLoaded(COACH))
    assert player.targets["outlook"].label == "Can win: Yes"


def test_a_review_says_that_it_failed_and_can_be_tried_again():
    player = Player(DEAD_END, host={"absent": {COACH}})
    player.play(["draw"] * 8 + ["AS>F"])
    player.activate("review")
    fail(player, COACH)
    assert "The coach could not be fetched." in player.words and "Looking through" not in player.words
    player.host.absent.clear()
    player.activate("review-retry")
    assert "could not be won" in player.words and "review-retry" not in player.targets


def test_a_language_that_fails_leaves_the_page_in_the_one_that_is_shown():
    player = Player(host={"absent": {"de", COACH}}, language="de")
    assert player.host.shown_language == "en"
    fail(player, "de")
    player.send(PartLoaded(COACH))
    assert (player.host.shown_language, player.host.fetches) == ("en", [])
    player.activate("settings", "tab-language", "set-language-de")
    assert player.host.fetches == ["de"]
