"""Presses as people make them: slowly, in bursts, and while the table is moving."""

import pytest

from game.ui.events import Back, Forward, Key, Paste
from game.ui.geometry import Viewport
from tests.deals import DRAW_1, DRAW_3, PAT_AS_DEALT, PAT_HAND, RUNS, position, winning_line
from tests.scenes.harness import Player, at

PHONE = Viewport(390, 844, 0.5)
HELD = (0.1, 0.15, 0.5)


@pytest.mark.parametrize("held", HELD)
@pytest.mark.parametrize("control", ["stop", "undo", "menu"])
def test_every_press_during_show_me_counts(control, held):
    player = Player(PAT_HAND, viewport=PHONE, reduced_motion=False)
    for twentieths in range(0, 9, 2):
        player.press("p")
        player.wait(twentieths / 20)
        session, made = player.session, len(player.moves)
        player.tap(control, pause=0, held=held)
        player.wait(1)
        assert session.history.cursor == made - (control == "undo")
        if control == "menu":
            player.activate("pat-hand")


def test_a_toast_does_not_go_from_under_a_finger():
    player = Player(DRAW_1)
    player.press("h")
    player.tap("play-hint", held=30)
    assert player.moves


@pytest.mark.parametrize(("taps", "held"), [(2, 0.1), (3, 0.1), (5, 0.1), (2, 0.15), (2, 0.5)])
def test_a_burst_on_one_card_is_one_move(taps, held):
    player = Player("?game=klondike&deal=3")
    player.burst("AH", taps, held)
    assert player.moves == ["AH>F"]


def test_a_burst_in_pat_hand_places_or_swaps_once_but_may_unselect():
    player, line = Player(PAT_HAND), winning_line(PAT_HAND)
    player.play(line[:24])
    player.burst(f"cell-{line[24]}", 2)
    assert (len(player.moves), player.scene.input.selected) == (25, None)
    player.burst("cell-a1", 2)
    assert player.scene.input.selected is None
    player.tap("cell-a1")
    player.burst("cell-b2", 3)
    assert (player.moves[25:], player.scene.input.selected) == (["a1=b2"], None)


def test_the_stock_undo_and_redo_repeat_freely():
    player = Player(DRAW_1)
    for control, taps, made in (("stock", 6, 6), ("undo", 4, 2), ("redo", 3, 5)):
        player.burst(control, taps)
        assert len(player.moves) == made


def test_a_tap_that_missed_does_not_swallow_the_next():
    player = Player(RUNS)
    ace = player.targets["AH"].box
    player.tap((ace.x - 4, ace.cy))
    player.tap((ace.x + 4, ace.cy), pause=0.1)
    assert player.moves == ["AH>F"]


def test_a_drag_may_begin_straight_after_a_tap():
    player = at(position(["2C | KC", "3D | 3S"], waste="2H AH"))
    player.tap("AH")
    player.send(player.pointer("down", "2H"), player.pointer("move", "3S"), player.pointer("up", "3S"))
    assert player.moves == ["AH>F", "2H>2"]


@pytest.mark.parametrize("route", ["", "daily", "stats", "pick", "pat-hand more", "pat-hand more settings"])
def test_a_double_tap_never_reaches_what_the_first_tap_uncovered(route):
    def after(control, taps):
        player = Player(viewport=PHONE._replace(density=0.1))
        player.activate(*route.split())
        player.burst(control, taps)
        made = player.session and len(player.moves)
        return player.host.phase, type(player.window.dialog), player.window.depth, made

    first = Player(viewport=PHONE._replace(density=0.1))
    first.activate(*route.split())
    for control in [one for one in first.window.controls() if not one.startswith(("day-2026-12-1", "set-", "pick-"))]:
        assert after(control, 2) == after(control, 1), control


def test_a_double_tap_on_hint_does_not_skip_its_warning():
    player = Player(DRAW_1, told_cost_of_help=False)
    player.burst("hint", 2)
    assert player.session.is_clean and "sets no record" in player.status
    player.tap("take-help")
    assert player.scene.pointed and not player.session.is_clean
    player = player.reloaded(DRAW_3)
    player.tap("hint")
    assert player.scene.pointed


@pytest.mark.parametrize("how", ["right click", "key", "more"])
def test_every_card_that_can_go_is_sent_up_once_and_undone_together(how):
    player = at(position(["KC | 2H", "KD | AH", "QC | 9S"], waste="3H", stock="4H"))
    player.tap((450, 520))
    assert player.moves == []
    {
        "right click": lambda: player.tap((450, 520), secondary=True),
        "key": lambda: player.press("g"),
        "more": lambda: player.activate("more", "sweep"),
    }[how]()
    assert player.moves == ["AH>F", "2H>F", "3H>F"]
    player.press("d")
    assert player.position.waste == ("4H",)
    player.press("u", "u")
    assert player.moves == []


def test_the_animation_speed_is_the_players_choice():
    def frames_of_a_move(speed):
        player = Player(RUNS, reduced_motion=False, speed=speed)
        player.rest()
        player.frame(Key("d"))
        return next(count for count in range(99) if player.frame() is not None and not player.scene.animation.is_moving)

    assert frames_of_a_move("slow") > 1.4 * frames_of_a_move("normal") > 2.4 * frames_of_a_move("fast")


def test_back_leads_from_a_resumed_table_to_the_menu_and_forward_returns():
    player = Player(PAT_AS_DEALT)
    player.press("1")
    assert player.host.backs_caught == 0
    player = player.reloaded("")
    assert player.host.backs_caught == 1
    player.send(Back())
    assert player.host.phase == "menu"
    player.send(Forward())
    assert player.moves == ["a1"]


@pytest.mark.parametrize(
    ("text", "promise", "link"),
    [
        (" #617\n", "Klondike · Deal 617 · Draw 1", DRAW_1),
        ("„617“ 😀\u200b", "Deal 617", DRAW_1),
        ("A good game: `https://example.org/?game%3Dklondike%26deal%3D617`", "Deal 617", DRAW_1),
        ("1,234", "Deal 1234", "?game=klondike&draw=1&deal=1234"),
        (f"Can you beat it?\nhttps://example.org/x/{DRAW_3.replace('&', '&amp;')}).", "Deal 617 · Draw 3", DRAW_3),
        ("game=klondike&deal=617?", "Deal 617", DRAW_1),
        (f"Have you tried this? {PAT_HAND} It is good", "Pat Hand · Deal 617", PAT_HAND),
    ],
)
def test_a_pasted_number_or_link_says_what_it_will_deal(text, promise, link):
    player = Player()
    player.activate("pick")
    player.send(Paste(text))
    assert promise in player.status
    player.press("Enter")
    assert player.host.link == link


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("hello", '"hello" is not one'),
        ("?game=klondike", "names no deal"),
        ("1 2", "is not one"),
        ("<b>1</b>", '"<b>1</b>"'),
    ],
)
def test_a_bad_paste_names_its_cause(text, cause):
    player = Player()
    player.activate("pick")
    player.send(Paste(text))
    assert cause in player.status and player.window.dialog
