"""A press never plays a card that the player has not had time to see, and quick play on the others stays quick."""

import pygame
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from game.cards import RANK
from game.klondike.autoplay import finishing_moves
from game.klondike.solver import solve
from game.search import finish
from game.ui.events import Key
from game.ui.geometry import Viewport
from tests.deals import DRAW_1, PAT_HAND, RUNS, klondike_link, winning_line
from tests.scenes.harness import Player

DEAL_3 = "?game=klondike&deal=3"
PHONE = Viewport(390, 844, 0.25)


def dealt(link, **options):
    player = Player(link, reduced_motion=False, **options)
    player.rest()
    player.wait(1)
    return player


def test_a_tap_during_a_plan_does_not_play_the_card_that_is_still_face_down():
    player = dealt("?game=klondike&draw=3&deal=6")
    player.activate("hint", "play-hint")
    player.rest()
    player.activate("hint")
    place = player.centre("3C")
    player.activate("play-hint")
    planned = player.moves
    assert player.targets["KS"].box.contains(*place)
    player.tap(place, pause=0.05)
    assert player.moves == planned


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_click_on_an_ace_that_has_played_itself_does_not_play_what_lay_under_it(reduced_motion):
    player = Player(DEAL_3, reduced_motion=reduced_motion, auto_play=True)
    player.wait(2)
    place = player.centre("AH")
    player.tap("AD")
    made = player.moves
    player.wait(0.2)
    player.tap(place, pause=0)
    assert player.moves == made and "AH>F" in made


@pytest.mark.parametrize(("pause", "aside"), [(0.42, 0), (0.12, 22), (0.45, 22)])
def test_a_slow_or_stray_double_click_is_one_move(pause, aside):
    player = dealt(DEAL_3)
    x, y = player.centre("AH")
    player.tap((x, y))
    player.tap((x, y - aside), pause)
    assert player.moves == ["AH>F"]
    player.tap((x, y), pause=0.55)
    assert player.moves[1].startswith("3D")


def test_a_double_tap_on_the_last_card_of_the_stock_does_not_turn_the_waste_over():
    player = dealt(DRAW_1)
    player.burst("stock", 25)
    assert (len(player.moves), player.position.stock) == (24, ())
    player.burst("stock", 3)
    assert len(player.position.waste) == 2


def test_cards_that_have_been_in_view_can_be_played_as_fast_as_a_finger_goes():
    player = dealt(klondike_link("AS AH 2H 2S 3H 3S 4S"), viewport=PHONE)
    for place in [player.centre(card) for card in ("AS", "AH", "2H", "2S", "3H", "3S", "4S")]:
        player.tap(place, pause=0.05, held=0.05)
    assert player.position.foundations == (0, 0, 3, 4)


def test_a_card_of_the_deal_can_be_played_once_it_has_landed():
    player = Player(RUNS, reduced_motion=False)
    player.tap("stock", pause=0.1)
    player.tap("AH", pause=0.3)
    player.send(player.pointer("down", "QS"), player.pointer("move", "KD"), player.pointer("up", "KD"))
    assert player.moves == ["draw", "QS>1"]
    player.tap("AH", pause=1)
    assert player.moves[2:] == ["AH>F"]


def test_a_drag_does_not_take_a_card_that_was_face_down_when_it_began():
    player = dealt(DEAL_3)
    x, y = player.centre("AH")
    player.tap((x, y))
    player.frame(player.pointer("down", (x, y)))
    player.wait(0.5)
    player.frame(player.pointer("move", (x + 60, y)))
    assert player.scene.animation.drag is None


def test_pat_hand_deals_from_cell_to_cell_at_any_speed_but_a_stray_double_tap_places_once():
    player = dealt(PAT_HAND, viewport=PHONE)
    for column in "abcde":
        player.tap(f"cell-{column}1", pause=0.05, held=0.05)
    left, right = (player.targets[f"cell-{column}2"].box for column in "ab")
    player.tap((left.right - 4, left.cy))
    player.tap((right.x + 4, left.cy), pause=0.1)
    assert player.moves == ["a1", "b1", "c1", "d1", "e1", "a2"]


def test_neighbouring_keys_of_the_pad_can_be_pressed_in_a_burst():
    player = Player(viewport=PHONE)
    player.activate("pick")
    one, two = (player.targets[f"pick-{digit}"].box for digit in "12")
    player.tap((one.right - 4, one.cy))
    player.tap((two.x + 4, two.cy), pause=0.1)
    assert "Deal 12 " in player.words


class Eye:
    """Judges by the sprites alone: which card's face is painted on top at a place, frame by frame."""

    def __init__(self, player):
        self.player, self.frames = player, []
        self.watch(0.02)

    def watch(self, seconds, *happenings):
        player = self.player
        for index in range(max(1, round(seconds * 50))):
            player.frame(*happenings * (index == 0), seconds=0.02)
            faces = {image: card for card, image in player.scene.animation.cards._images.items()}
            cards = [(one.rect(), faces[one.image]) for one in player.window.sprites() if one.image in faces]
            self.frames.append((player.host.time, cards))

    def saw(self, card, place, when):
        cards = next((cards for time, cards in reversed(self.frames) if time <= when), self.frames[0][1])
        # Shadows, and a card that has all but landed, blur the edges.
        spot = pygame.Rect(*map(self.player.window.painter.px, place), 1, 1).inflate(4, 4)
        return any(shown == card and rect.colliderect(spot) for rect, shown in cards)


def setting_out(motion, speed):
    """A player, and the key that sets cards moving."""
    if motion == "finish":
        player = dealt(DRAW_1, viewport=PHONE, speed=speed)
        for move in winning_line(DRAW_1):
            if not finishing_moves(player.position):
                player.scene.play(move)
        player.wait(1)
        return player, "e"
    link = DEAL_3 if motion == "auto-play" else "?game=klondike&draw=3&deal=6"
    return dealt(link, viewport=PHONE, speed=speed, auto_play=motion == "auto-play"), "j"


PAUSES = st.sampled_from([0.02, 0.06, 0.12, 0.2, 0.3, 0.42, 0.6, 0.9])
PRESSES = st.tuples(PAUSES, st.floats(0.02, 0.2), st.integers(0, 99), st.integers(-22, 22))


@settings(max_examples=30, phases=[Phase.generate])
@given(
    st.sampled_from(["plan", "auto-play", "finish"]),
    st.sampled_from(["slow", "normal", "fast"]),
    st.lists(PRESSES, min_size=4, max_size=8),
)
def test_whatever_the_timing_a_tap_takes_only_a_card_that_was_painted_there(motion, speed, presses):
    player, key = setting_out(motion, speed)
    eye, place, decided, released = Eye(player), None, 0, 0
    # Every card that a tap reaches is judged, and not only those that have somewhere to go.
    scene, taken, send = player.scene, [], player.scene.input.send
    scene.input.send = lambda card: (taken.append(card), send(card))
    for pause, held, choice, aside in presses:
        if place and choice % 3 == 0:
            place = place[0] + aside / 2, place[1] + aside
        else:
            before = card_places(player)
            if not player.session.is_won:
                player.scene.point_at(next_plan(player))
                eye.watch(0.02, Key(key))
            # Where a card has just left, or is about to be.
            places = sorted(before ^ card_places(player) or before)
            place, released = places[choice % len(places)][1], 0
        eye.watch(pause)
        if player.host.time - released > 0.45:
            decided = player.host.time - 0.15
        eye.watch(held, player.pointer("down", place))
        eye.watch(0.02, player.pointer("up", place))
        released = player.host.time
        assert not taken or eye.saw(taken.pop(), place, decided)
        if player.scene is not scene:
            break


def card_places(player):
    return {(identity, player.centre(identity)) for identity in player.targets if identity in RANK}


def next_plan(player):
    """The start of a winning line, found without the coach, which would be slow here."""
    return finish(solve(player.position, max_states=2000)).moves[:4]
