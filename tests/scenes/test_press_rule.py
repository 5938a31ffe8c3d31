"""Every press that is meant lands, and none plays a card that the player has not had time to see."""

import math
import random
from collections import Counter

import pytest

from game.cards import RANK
from game.klondike.autoplay import tap_move
from game.ui.cards.images import CardImages
from game.ui.geometry import Viewport
from tests.deals import DRAW_1, PAT_HAND, RUNS, klondike_link, position
from tests.scenes.harness import Player, at

DEAL_3 = "?game=klondike&deal=3"
PHONE = Viewport(390, 844, 0.25)


def dealt(link, **options):
    player = Player(link, reduced_motion=False, **options)
    player.rest()
    player.wait(1)
    return player


def steady_tap(player, where):
    """One of three a second."""
    player.tap(where, pause=1 / 3 - 0.1 - 2 / 60, held=0.1)


def shows_ring(player):
    return bool(player.window.input.ring(player.window.painter))


def test_a_tap_during_a_series_of_moves_does_not_play_a_card_that_the_screen_has_yet_to_bring_there():
    player = dealt(DEAL_3)
    place = player.centre("AH")
    player.scene.play_plan(["draw", "draw", "AH>F"])
    player.wait(0.1)
    assert player.targets["3D"].box.contains(*place)
    player.tap(place, pause=0)
    assert player.moves == ["draw", "draw", "AH>F"] and shows_ring(player)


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


@pytest.mark.parametrize(("pause", "aside"), [(0.35, 0), (0.1, 22), (0.35, 22)])
def test_a_slow_or_stray_double_click_is_one_move(pause, aside):
    player = dealt(DEAL_3)
    x, y = player.centre("AH")
    player.tap((x, y))
    player.tap((x, y - aside), pause)
    assert player.moves == ["AH>F"]
    player.tap((x, y), pause=0.55)
    assert player.moves[1].startswith("3D")


def test_only_one_press_is_put_down_to_a_double_click():
    player = dealt(DEAL_3, speed="slow")
    place = player.centre("AH")
    player.tap(place, held=0)
    player.tap(place, pause=0.06, held=0)
    player.tap(place, pause=0.44, held=0)
    assert player.moves[1].startswith("3D")


def test_a_card_that_is_let_go_outside_the_window_goes_back():
    player = dealt(RUNS, viewport=PHONE)
    _, y = player.centre("KD")
    player.drag("QS", (-1, y))
    assert player.moves == []
    player.drag("QS", (1, y))
    assert player.moves == ["QS>1"]


def test_a_double_tap_on_the_last_card_of_the_stock_does_not_turn_the_waste_over():
    player = dealt(DRAW_1)
    player.burst("stock", 26)
    assert (len(player.moves), player.position.stock) == (24, ())
    player.burst("stock", 3)
    assert len(player.position.waste) == 2


def test_steady_taps_on_the_stock_lose_one_at_its_end_and_go_round():
    player = dealt(DRAW_1)
    for _ in range(40):
        steady_tap(player, "stock")
    assert len(player.moves) == 39


def test_a_new_card_costs_a_steady_finger_one_tap_and_that_tap_is_answered():
    player = dealt(DEAL_3)
    place = player.centre("AH")
    steady_tap(player, place)
    before = player.pixels()
    assert not shows_ring(player)
    steady_tap(player, place)
    assert len(player.moves) == 1 and shows_ring(player) and player.pixels() != before
    steady_tap(player, place)
    assert player.moves[1].startswith("3D")
    player.wait(0.4)
    assert not shows_ring(player)


def test_the_card_beneath_one_that_has_just_left_plays_at_once():
    player = at(position(["KC | 9S"], waste="3H 2H AH"))
    player.wait(1)
    place = player.centre("AH")
    for _ in range(3):
        steady_tap(player, place)
    assert player.moves == ["AH>F", "2H>F", "3H>F"]


@pytest.mark.parametrize("is_reloaded", [False, True])
def test_a_card_of_the_second_pass_plays_at_once(is_reloaded):
    player = dealt("?game=klondike&deal=2")
    draws = player.position.stock.index("AS") + 1
    player.scene.play(*["draw"] * 25)
    player.rest()
    if is_reloaded:
        player = player.reloaded()
    for _ in range(draws):
        steady_tap(player, "stock")
    steady_tap(player, "AS")
    assert player.moves[-1] == "AS>F"


@pytest.mark.parametrize(
    ("card", "then"), [("5H", "5H"), ("5H", "6S"), ("2C", "2C"), ("2C", "AD")], ids=["card", "host", "up", "beside"]
)
def test_a_tap_where_a_card_has_just_gone_confirms_the_move_and_a_later_one_is_a_move(card, then):
    start = position(["KC | 5H", "QC | 6S", "JC | 6C", "TC | 7D", "9C | 2C", "8C | 3H", "7C | 2S"])
    player = at(start._replace(foundations=(1, 1, 0, 0)))
    player.tap(card)
    player.tap(then, pause=0.8)
    assert len(player.moves) == 1 and shows_ring(player)
    player.tap(then, pause=0.4)
    assert not shows_ring(player) and (len(player.moves) == 2 or "nowhere to go" in player.status)


THUMBS = {
    "before": "thumb-down finger-down finger-up thumb-up",
    "during": "finger-down thumb-down finger-up thumb-up",
    "brushing": "finger-down thumb-down thumb-up finger-up",
}


@pytest.mark.parametrize("order", THUMBS)
@pytest.mark.parametrize("action", ["tap", "drag", "dialog"])
def test_a_thumb_on_the_edge_of_the_screen_changes_nothing(order, action):
    player = Player(RUNS, viewport=PHONE)
    if action == "dialog":
        player.activate("more")
    start, end = {"tap": ("AH", "AH"), "drag": ("QS", "KD"), "dialog": ("rules", "rules")}[action]
    start, end, edge = player.centre(start), player.centre(end), (1, 500)
    events = {
        "thumb-down": [("down", edge, 7)],
        "thumb-up": [("up", edge, 7)],
        "finger-down": [("down", start, 1), ("move", end, 1)],
        "finger-up": [("up", end, 1)],
    }
    for step in THUMBS[order].split():
        player.wait(0.6)
        player.send(*(player.pointer(*event) for event in events[step]))
    assert (player.moves, player.window.depth) == {"tap": (["AH>F"], 0), "drag": (["QS>1"], 0), "dialog": ([], 2)}[
        action
    ]


def test_a_thumb_that_rests_and_wobbles_on_a_card_neither_blocks_taps_nor_plays_the_card():
    player = Player(RUNS, viewport=PHONE)
    x, y = player.centre("QS")
    player.send(player.pointer("down", (x, y), 7), player.pointer("move", (x + 8, y), 7))
    player.tap("stock")
    player.tap("AH")
    player.send(player.pointer("up", (x + 8, y), 7))
    assert player.moves == ["draw", "AH>F"]


def test_two_thumbs_may_overlap_their_taps():
    player = Player(RUNS, viewport=PHONE)
    stock, ace = player.centre("stock"), player.centre("AH")
    for phase, place, thumb in (("down", stock, 1), ("down", ace, 2), ("up", stock, 1), ("up", ace, 2)):
        player.frame(player.pointer(phase, place, thumb), seconds=0.05)
    assert player.moves == ["draw", "AH>F"]


def test_cards_that_have_been_in_view_can_be_played_as_fast_as_a_finger_goes():
    player = dealt(klondike_link("AS AH 2H 2S 3H 3S 4S"), viewport=PHONE)
    for place in [player.centre(card) for card in ("AS", "AH", "2H", "2S", "3H", "3S", "4S")]:
        player.tap(place, pause=0.05, held=0.05)
    assert player.position.foundations == (0, 0, 3, 4)


def test_a_card_of_the_deal_can_be_played_once_it_has_landed():
    player = Player(RUNS, reduced_motion=False)
    player.scene.animation.deal()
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


FRAME = 0.02
GAPS = (0.12, 0.2, 0.28, 1 / 3, 1 / 3, 0.45, 0.48, 0.6, 1.7)
SETUPS = [(3, "normal", False), (3, "slow", True), (1, "fast", True), (3, "fast", False), (1, "normal", False)]
MUST_LAND = {"draw", "seen card", "turning over"}


class Referee:
    """The rule as docs/browser.md words it. It learns what was on view from the painted cards alone."""

    def __init__(self, player, monkeypatch):
        self.player = player
        self.first_painted = {pile[-1]: -math.inf for pile in player.position.piles}
        self.last_time, self.last_place, self.last_landed = -math.inf, (0, 0), True
        self.gesture_has_moved, self.arrival, self.stock_emptied = False, (), -math.inf
        sprite = CardImages.sprite

        def noted(cards, card, *arguments):
            self.first_painted.setdefault(card, player.host.time)
            return sprite(cards, card, *arguments)

        monkeypatch.setattr(CardImages, "sprite", noted)

    def gap(self, place, now):
        return now - self.last_time if math.dist(place, self.last_place) < 44 else math.inf

    def verdict(self, identity, place, now):
        """None where the answer turns on less than a frame, or on cards that are still on their way."""
        position, gap = self.player.position, self.gap(place, now)
        if identity == "stock" and position.stock:
            return "draw"
        if gap < 0.25 and self.gesture_has_moved:
            return "double tap"
        if identity in self.arrival and now - self.last_time < 1.5:
            return "confirmation"
        since = self.stock_emptied if identity == "stock" else self.first_painted.get(identity, math.inf)
        if now - since < 0.3 - 3 * FRAME:
            return "too new"
        if gap < 0.5 and self.last_landed and self.last_time < since:
            return "slow double click"
        if now - since < 0.3 + FRAME or self.player.scene.animation.is_catching_up:
            return None
        return "turning over" if identity == "stock" else "seen card"

    def note(self, identity, place, now, landed, before):
        after, is_same_gesture = self.player.position, self.gap(place, now) < 0.25
        if not (is_same_gesture and self.gesture_has_moved):
            self.arrival = ()
        self.gesture_has_moved = after != before or (is_same_gesture and self.gesture_has_moved)
        if after != before:
            self.arrival = self.arrived(identity, after) if identity in RANK else ()
        if before.stock and not after.stock:
            self.stock_emptied = self.player.host.time + 0.1 / self.player.scene.animation.speed
        self.last_time, self.last_place, self.last_landed = now, place, landed

    def arrived(self, card, position):
        for pile in position.piles:
            if card in pile:
                return pile[max(0, pile.index(card) - 1) :]
        return [one.id for one in self.player.targets.values() if "foundation" in dict(one.data).get("in", "")]


def run_for(player, seconds):
    while seconds > 1e-9:
        step = min(seconds, FRAME) if player.scene.animation.is_moving else seconds
        player.frame(seconds=step)
        seconds -= step


def somewhere_to_press(player, referee, chance):
    playable = [card for card in player.targets if card in RANK and tap_move(player.position, card)]
    on_top = [*player.position.waste[-1:], *(card for card in referee.arrival if card in player.targets)]
    uncovering = [card for card in playable if any(card in pile[1:] for pile in player.position.piles)]
    # Straight after a card has moved, the same spot is where a new card is most likely to be.
    choice = chance.choice([on_top, [], []] if referee.arrival else [uncovering, playable, on_top, ["stock"], []])
    if not (choice or referee.arrival):
        choice = uncovering or chance.choice([["stock"], []])
    if choice:
        return player.centre(chance.choice(choice))
    x, y = referee.last_place
    return x, y + chance.choice([0, 0, -15, 15])


def play_at_random(player, referee, chance, presses):
    """Yields the referee's verdict on each press, and whether the press landed."""
    taps, tap = [], player.scene.input.tap
    player.scene.input.tap = lambda target: (taps.append(target), tap(target))
    for _ in range(presses):
        run_for(player, chance.choice(GAPS) - 0.06)
        place, before, now = somewhere_to_press(player, referee, chance), player.position, player.host.time
        under = [one.id for one in player.scene.layout.targets.values() if one.box.contains(*place)]
        if not under or not (under[-1] == "stock" or player.scene.input.cards_at(under[-1])):
            referee.last_place = player.centre("stock") if referee.last_time < 0 else referee.last_place
            run_for(player, 0.06)
            continue
        verdict = referee.verdict(under[-1], place, now)
        player.frame(player.pointer("down", place), seconds=0)
        run_for(player, 0.06)
        taps.clear()
        player.frame(player.pointer("up", place), seconds=0)
        assert taps or shows_ring(player)
        referee.note(under[-1], place, now, bool(taps), before)
        yield verdict, bool(taps)


def test_whatever_the_timing_no_unseen_card_is_played_and_no_allowed_press_is_lost(monkeypatch):
    verdicts = Counter()
    for seed, (draw, speed, auto_play) in enumerate(SETUPS):
        link = f"?game=klondike&draw={draw}&deal={seed + 2}"
        player = Player(link, viewport=PHONE, reduced_motion=False, speed=speed, auto_play=auto_play)
        referee = Referee(player, monkeypatch)
        run_for(player, 3)
        for verdict, has_landed in play_at_random(player, referee, random.Random(seed), presses=45):
            assert verdict is None or has_landed == (verdict in MUST_LAND), verdict
            verdicts[verdict] += 1
    for verdict in (*MUST_LAND, "double tap", "confirmation", "too new", "slow double click"):
        assert verdicts[verdict], f"no press was a case of: {verdict}"
