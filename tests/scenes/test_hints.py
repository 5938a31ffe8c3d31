"""A hint is one move and two short lines, in a strip that covers no card."""

import random

import pytest

from game.card_names import sign
from game.cards import shuffled
from game.host.base import COACH
from game.moves import DRAW, Move
from game.ui.events import News, PartLoaded
from game.ui.geometry import Viewport
from tests.deals import DRAW_1, DRAW_3, PAT_HAND, position, winning_line
from tests.scenes.harness import Player, at

PHONE = Viewport(320, 568)
BLURRED = PHONE._replace(density=0.2)
"""For tests that play whole games and look at no picture."""
VEGAS = "?game=klondike&draw=3&passes=3&deal=617"
LADDER = position(["2D | 5S", "KD 9D 8D | 3C", "| 5C"], stock="9H 4H 2S")


def strip_of(player):
    strip = player.scene.help.strip()
    return strip and (strip.what.shown, strip.why.shown)


@pytest.mark.parametrize("link", [DRAW_1, DRAW_3, VEGAS, PAT_HAND])
def test_following_hints_wins_and_each_is_one_move_in_twenty_words(link):
    player = Player(link, viewport=BLURRED)
    while "finish" not in player.targets and player.host.phase == "playing":
        player.press("h")
        (what, why), step, made = strip_of(player), player.scene.pointed, len(player.moves)
        assert what and why and len(f"{what} {why}".split()) <= 20
        assert len(step) == 1 or set(step) == {DRAW}
        assert link == PAT_HAND or step[0] == DRAW or sign(Move.parse(step[0]).card) in what
        player.press("j")
        assert player.moves[made:] == list(step) and made < 400
    player.press("e")
    assert player.host.phase == "won" and not player.session.is_clean


@pytest.mark.parametrize(
    ("viewport", "text_size"),
    [(PHONE, 100), (PHONE, 200), (Viewport(568, 320), 100), (Viewport(568, 320), 200), (Viewport(1280, 720), 100)],
)
@pytest.mark.parametrize("link", [DRAW_3, PAT_HAND])
def test_the_strip_keeps_its_place_and_covers_no_card(link, viewport, text_size):
    player, places = Player(link, viewport=viewport, text_size=text_size), set()
    for _ in range(3):
        player.press("h")
        (layer,) = (layer for layer in player.window.layers() if layer.name == "coach")
        places.add(layer.cover)
        layout = player.scene.layout
        assert not any(layer.cover.overlap(layout.size.at(spot.x, spot.y)) for spot in layout.spots)
        assert layer.scroll is None and not player.window.notices.shown()
        assert " ".join(strip_of(player)) in " ".join(player.painted(player.targets["coach"].box))
        player.press("j")
    assert len(places) == 1


def test_a_plan_shows_its_next_step_and_moves_on_while_it_is_followed():
    player = at(LADDER)
    hints = player.scene.help.hints
    steps = [advice for _, advice in hints.walk_through(LADDER, (DRAW, DRAW, "4H>1", "3C>1"))]
    assert [(advice.what.shown, advice.why.shown, advice.goal) for advice in steps] == [
        ("Draw until the 4♥ shows.", "Step 1 of 2, to uncover what the 3♣ hides.", "3C"),
        ("Put the 4♥ on the 5♠.", "Step 1 of 2, to uncover what the 3♣ hides.", "3C"),
        ("Put the 3♣ on the 4♥.", "It uncovers a hidden card.", None),
    ]
    assert steps[1].what.spoken == "Put the 4 of hearts on the 5 of spades. That is pile 1."

    player = Player("?game=klondike&deal=2")
    player.press("h")
    what, _ = strip_of(player)
    assert what.startswith("Draw until")
    while strip_of(player)[0] == what:
        player.tap("stock")
    assert player.scene.pointed[0].startswith(player.position.waste[-1])
    player.press("u")
    assert strip_of(player) is None and not player.scene.pointed


def test_a_step_that_only_shifts_the_stock_names_the_card_that_it_reaches():
    start = position(["| 9C", "TD | 7S", "| 5S"], stock="2D 8H 4H 3D 2S 2C", draw=3)
    plan = (DRAW, "4H>3", "8H>1", "7S>1")
    shifting, playing, _ = (advice for _, advice in at(start).scene.help.hints.walk_through(start, plan)[1:])
    assert shifting.why.shown == "Playing it lets you reach the 8♥."
    assert "Drawing alone cannot reach the 8♥." in shifting.notes[0].shown
    assert playing.why.shown == "Step 2 of 3, to uncover what the 7♠ hides." and not playing.notes


def test_why_opens_the_whole_plan_and_its_lesson():
    player = Player("?game=klondike&deal=2")
    player.press("h")
    while "Step 1 of" not in player.targets["coach"].label:
        player.press("j", "h")
    hidden = sum(player.position.hidden)
    assert "lesson" not in player.targets
    player.tap("hint-more")
    assert all(words in player.words for words in ("| 1. ", "| 2. ", "The aim is to move the "))
    assert "lesson" in player.targets
    player.tap("play-plan")
    assert sum(player.position.hidden) == hidden - 1


def test_a_hint_says_why_it_passes_over_an_obvious_move():
    player = Player("?game=klondike&deal=36")
    player.press("h", "j", "h")
    assert strip_of(player)[1] == "Leave the 10♥: the 10♦ may need the J♣."
    player.press("j")
    assert "10♥" not in strip_of(player)[1]
    player.activate("hint-more")
    assert "Leave the 10 of hearts" in player.words


@pytest.mark.parametrize(("draw", "number"), [(1, 36), (3, 2), (3, 617)])
def test_a_hint_that_never_peeks_is_the_same_however_the_unseen_cards_lie(draw, number):
    cards, face_up, answers = shuffled(number), (0, 7, 13, 18, 22, 25, 27), set()
    for seed in range(3):
        unseen = [card for index, card in enumerate(cards) if index not in face_up]
        random.Random(seed).shuffle(unseen)
        dealt = [card if index in face_up or not seed else unseen.pop() for index, card in enumerate(cards)]
        player = Player(f"?game=klondike&draw={draw}&cards={','.join(dealt)}", viewport=BLURRED, never_peek=True)
        player.press("h")
        answers.add((strip_of(player), player.host.phase))
    assert len(answers) == 1 and answers.pop()[0]


def test_under_a_pass_limit_no_lesson_says_that_the_stock_comes_round():
    player = Player("?game=klondike&deal=2&passes=1")
    player.press("h")
    player.activate("hint-more")
    assert "play-plan" in player.targets and "lesson" not in player.targets


def test_a_slow_answer_says_thinking_and_can_be_cancelled():
    player = Player(DRAW_1, host={"absent": {COACH}})
    player.press("h")
    assert "cancel" not in player.targets
    player.wait(0.5)
    assert "Thinking…" in player.painted()
    player.tap("cancel")
    player.send(PartLoaded(COACH))
    assert (player.scene.pointed, player.session.is_clean) == ((), True)


@pytest.mark.parametrize(
    ("event", "words"), [(PartLoaded(COACH), "Hint: "), (News("not-fetched", COACH), "could not be fetched")]
)
def test_a_hint_waits_for_the_coach_to_arrive(event, words):
    player = Player(DRAW_1, host={"absent": {COACH}})
    player.press("h")
    player.send(event)
    assert words in player.status and not player.scene.help.is_thinking


def test_pat_hands_table_says_what_to_do_and_its_hints_say_why():
    player = Player(PAT_HAND, viewport=PHONE)
    assert {"Straight", "Flush", "Full house"} <= set(player.painted()) and "each row" in " ".join(player.painted())
    player.press("h")
    assert "Give each suit a row" in player.targets["coach"].label and "Full house" in player.painted()
    player.play(winning_line(PAT_HAND)[:11])
    assert player.painted(player.targets["row-2"].box) == ["Flush?"]
    player.play(winning_line(PAT_HAND)[11:25])
    player.press("h")
    assert player.targets["coach"].label.startswith("Swap the ") and "Row 5 is to" in player.targets["coach"].label
    player.activate("hint-more")
    assert "these five hands" in player.words and "Break row" in player.words
