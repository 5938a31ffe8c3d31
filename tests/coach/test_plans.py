"""Plans as a player follows them, and the exact words for their facts."""

import pytest
from game.klondike.hints.following import rest_of, seen_part

from game.analysis import LuckAndSkill
from game.card_names import Signed, Spoken
from game.klondike.review.moments import Moment, MomentKind
from game.review.klondike import moments
from game.table import phrases
from game.table.klondike import advice, plans
from tests.deals import position

LADDER = position(["2D | 5S", "KD 9D 8D | 3C", "| 5C"], stock="9H 4H 2S")
CLIMB = ("draw", "draw", "4H>1", "3C>1")


@pytest.mark.parametrize(
    ("start", "plan", "words"),
    [
        (
            LADDER,
            CLIMB,
            "Free the 3♣, on the deepest pile.|1. Draw to the 4♥ and put it on the 5♠.|2. Put the 3♣ on the 4♥.|"
            "In all: 2 card moves, 2 draws.",
        ),
        (
            position(["2D | 5S", "KD | 3C"], stock="9H", waste="4H 2S"),
            ("draw", "draw", "draw", "4H>1", "3C>1"),
            "Free the 3♣, to turn the card beneath.|1. Draw to the 4♥ and put it on the 5♠.|2. Put the 3♣ on the 4♥.|"
            "In all: 2 card moves, 2 draws, 1 turn-over of the waste.",
        ),
        (
            position(["2D | KS"]),
            ("KS>2",),
            "Free the K♠, to turn the last face-down card.|Move the K♠ to an empty pile.",
        ),
        (
            position(["| 5S", "KD QD | 3C"], foundations=(0, 0, 4, 0)),
            ("4H>1", "3C>1"),
            "Free the 3♣, on the deepest pile.|1. Take the 4♥ back onto the 5♠.|2. Put the 3♣ on the 4♥.",
        ),
        (
            position(stock="AH"),
            ("draw", "AH>F"),
            "Get the A♥ to its foundation.|Draw to the A♥ and send it to its foundation.|In all: 1 card move, 1 draw.",
        ),
    ],
)
def test_a_plan_says_its_aim_then_its_steps_then_all_that_it_takes(start, plan, words):
    assert plans.plan_in_words(start, plan, Signed).splitlines() == words.split("|")


def test_a_listener_is_told_the_pile():
    assert "put it on the 5 of spades. That is pile 1." in plans.plan_in_words(LADDER, CLIMB, Spoken)


@pytest.mark.parametrize(
    ("moment", "move", "words"),
    [
        (Moment(0, MomentKind.MISTAKE, False, 0.62, 0.31), "2S>F", "Moving the 2♠ cut your chance from 62% to 31%."),
        (
            Moment(0, MomentKind.INACCURACY, True, 0.999, 0.0),
            "draw",
            "Drawing here cut your chance from 99% to 0%. After it, no win was left.",
        ),
        (Moment(0, MomentKind.MISSED_WAY, True), "", "You stopped here, with a win still there."),
        (Moment(0, MomentKind.MISSED_WAY), "", "No win was left by now, but the game could have gone on."),
        (
            Moment(0, MomentKind.BAD_LUCK, False, 0.7, 0.4, hidden_card="KD"),
            "3C>1",
            "This move turned up the K♦, which left a chance of 40%. An average card leaves 70%.",
        ),
        (
            Moment(0, MomentKind.BAD_LUCK, True, hidden_card="KD"),
            "3C>1",
            "Moving the 3♣ was sound. It lost because of where the K♦ lay hidden, which you could not know.",
        ),
    ],
)
def test_a_moment_in_words(moment, move, words):
    assert moments.Told(moment, LADDER, move, True).words(Signed) == words


@pytest.mark.parametrize(
    ("split", "words"),
    [
        (LuckAndSkill(0.624, 0.414, 1), "From a chance of 62%, luck was worth +41 points and your play −3."),
        (LuckAndSkill(0.5, -0.5, 0), "From a chance of 50%, luck was worth −50 points and your play 0."),
    ],
)
def test_luck_and_play_add_up_to_the_result(split, words):
    assert phrases.split(split) == words


@pytest.mark.parametrize(
    ("made", "rest"),
    [
        (["draw"], "draw 4H>1 3C>1"),
        (["draw"] * 3, "draw draw draw 4H>1 3C>1"),
        (["draw", "draw", "4H>3"], "3C>3"),
        (list(CLIMB), ""),
    ],
)
def test_a_plan_survives_a_draw_too_many_and_the_other_twin(made, rest):
    assert rest_of(LADDER, CLIMB, made) == tuple(rest.split())


def test_a_plan_ends_with_a_move_that_is_not_in_it():
    start = position(["2D | 5S", "KD | 3C", "| TS"], stock="9H 4H")
    assert rest_of(start, CLIMB, ["draw", "9H>3"]) == ()


def test_without_peeking_a_hint_names_only_cards_that_were_drawn():
    assert seen_part(LADDER, CLIMB) == ("draw", "draw") and seen_part(LADDER._replace(turnovers=1), CLIMB) == CLIMB
    told = advice.Told(LADDER, CLIMB, may_peek=False).advice()
    assert (told.moves, told.idea) == (("draw", "draw"), "look-first")
    assert "4♥" not in told.text and "4 of hearts" not in told.spoken and "2 draws" not in told.text
    assert "Put the 4♥ on the 5♠" in told.after(["draw", "draw"]).text
