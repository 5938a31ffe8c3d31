"""Pointer, keyboard, look and feel."""

from datetime import date
from itertools import combinations

import pytest

from game.art.backs import BACKS
from game.host.base import NEXT_FRAME
from game.ui.events import Key
from game.ui.geometry import Viewport
from game.ui.sheet import TOUCH_SIZE
from game.ui.themes import THEMES
from tests.deals import DRAW_1, DRAW_3, PAT_AS_DEALT, PAT_HAND, RUNS, position, winning_line
from tests.scenes.harness import SIZES, Player, at, targets_of

DIALOGS = ("daily", "stats", "rules", "keys", "settings", "pick")
NOTCHED = (Viewport(390, 844, 1, (47, 0, 34, 0)), Viewport(844, 390, 1, (0, 47, 21, 47)))


def test_a_run_is_dragged_whole_and_a_near_miss_counts():
    player = Player(RUNS)
    player.drag("JH", "QS")
    king = player.targets["KD"].box
    player.drag("QS", (king.right + 8, king.bottom + 150))
    assert player.position.piles[0] == ("KD", "QS", "JH")


def test_a_wrong_drop_is_refused_with_its_reason():
    player = Player(RUNS)
    player.drag("QS", "JH")
    assert (player.moves, player.status) == ([], "The queen of spades does not go on the jack of hearts.")


def test_a_card_dropped_on_any_foundation_goes_to_its_own():
    player = Player(RUNS)
    player.drag("AH", "foundation-C")
    assert dict(player.targets["AH"].data) == {"in": "foundation-H"}


def test_only_legal_targets_light_up_in_a_drag():
    player = Player(RUNS)
    player.hold("QS", (450, 560))
    frame, lit = player.window.display.renderer.frame, []
    for card in ("KD", "JH", "9C"):
        box = player.targets[card].box
        lit.append(frame.get_at((round(box.x - 2), round(box.cy))).r > 200)
    assert lit == [True, False, False]


def test_a_dragged_run_casts_one_even_shadow():
    player = at(position(["| KS QH JS TH", "2C 3C 4C 5C 6C 7C | AC"]))
    head, foot = player.targets["KS"].box, player.targets["TH"].box
    frame = player.window.display.renderer.frame
    beside = [(round(head.x) + 198, y + 170) for y in range(round(head.y) + 25, round(foot.y) + 20)]
    felt = [frame.get_at(point).g for point in beside]
    player.hold((head.cx, head.y + 5), (head.cx + 200, head.y + 175))
    shades = [frame.get_at(point).g / green for point, green in zip(beside, felt, strict=True)]
    assert max(shades) < 0.9 and max(shades) - min(shades) < 0.03


def test_a_double_tap_makes_one_move_but_two_taps_make_two():
    for pause, expected in ((0.1, ["AH>F"]), (0.6, ["AH>F", "2H>F"])):
        player = at(position(["2C | KC"], waste="2H AH"))
        where = player.targets["AH"].box
        player.wait(0.5)
        for _ in range(2):
            player.tap((where.cx, where.cy), pause)
        assert player.moves == expected


def test_a_double_tap_on_finish_stops_at_the_result():
    player = at(position(["KS"], foundations=(13, 13, 13, 12)))
    finish = player.targets["finish"].box
    player.burst((finish.cx, finish.cy), 3)
    assert (player.host.phase, player.host.shared, player.host.said.count("This game is won.")) == ("won", [], 0)


def test_a_sliding_tap_is_still_a_tap():
    player = Player(RUNS)
    ace = player.targets["AH"].box
    player.drag("AH", (ace.cx + 14, ace.cy))
    assert player.moves == ["AH>F"]


def test_auto_play_is_one_undo_and_leaves_a_taken_back_card_alone():
    player = at(position(["3S", "KC | 9D"], waste="2H", stock="AH 5C"), auto_play=True)
    player.play("draw")
    assert player.moves == ["draw", "AH>F", "2H>F"]
    player.play("2H>1 draw")
    assert player.position.piles[0] == ("3S", "2H")
    player.press("u", "u", "u")
    assert player.moves == []


def test_pat_hand_places_labels_selects_and_swaps():
    player = Player(PAT_AS_DEALT)
    player.press(*"11111")
    assert "Row 1 is a flush." in player.status
    assert player.targets["left"].label == "Left: 20"
    player.tap("cell-a1")
    assert "taken" in player.status
    player.drag("next", "cell-a3")
    player.press(*"2222233334444455555")
    player.tap("cell-a3")
    player.tap("cell-a3")
    assert player.scene.input.selected is None
    player.tap("cell-a3")
    player.press("Escape")
    assert (player.scene.input.selected, player.host.phase) == (None, "playing")
    player.drag("cell-a3", "cell-e2")
    assert player.host.phase == "won"
    assert "Congratulations!" in player.status
    player.press("Escape")
    assert player.host.phase == "menu"


def walk_to(player, identity):
    for _ in range(120):
        if player.window.focus.id == identity:
            return
        player.frame(Key("Tab"), seconds=0)
    raise AssertionError(f"Tab never reaches {identity}")


@pytest.mark.parametrize("link", [DRAW_3, PAT_HAND])
@pytest.mark.slow
def test_a_game_is_won_with_tab_and_enter_alone(link):
    player = Player(link, viewport=Viewport(390, 600, 0.5))
    for move in winning_line(link):
        for target in targets_of(move):
            walk_to(player, target)
            player.press("Enter")
    assert player.host.phase == "won"


def test_klondike_shortcuts():
    player = Player(RUNS)
    player.press("3", "2", "2", "1", "d", "w", "a", "6", "f")
    assert player.moves == ["JH>2", "QS>1", "draw", "TC>1", "AH>F"]


@pytest.mark.parametrize("dialog", DIALOGS)
def test_a_dialog_keeps_the_focus_in_view_and_gives_it_back(dialog):
    player = Player(viewport=Viewport(844, 390))
    walk_to(player, dialog)
    player.press("Enter")
    for identity in list(player.window.controls()):
        walk_to(player, identity)
        layer, target = player.window.controls()[identity]
        assert (layer.window_of(target) or layer.cover).contains(target.box.cx, target.box.cy)
    player.press("End")
    scroll = player.window.layers()[-1].scroll
    assert scroll.offset + scroll.window.h >= scroll.height - 0.01
    player.press("Escape")
    assert (player.window.dialog, player.window.focus.id) == (None, dialog)


@pytest.mark.parametrize("link", ["", DRAW_3, PAT_HAND])
@pytest.mark.parametrize("viewport", [*SIZES.values(), *NOTCHED])
@pytest.mark.parametrize("left_handed", [False, True])
def test_controls_are_large_apart_and_clear_of_notches(link, viewport, left_handed):
    player = Player(link, viewport=viewport._replace(density=0.5), left_handed=left_handed)
    controls = [target for target in player.targets.values() if target.is_control and not target.covered]
    # On a short screen the daily deals are reached by scrolling.
    controls = [target for target in controls if viewport.height > 400 or not target.id.startswith("today-")]
    for index, target in enumerate(controls):
        assert min(target.box.w, target.box.h) >= TOUCH_SIZE - 0.01, target
        assert target.box.clipped(viewport.safe.grown(0.01)) == pytest.approx(target.box), target
        for other in controls[:index]:
            assert min(target.box.clipped(other.box)[2:]) < 0.01, (target, other)


@pytest.mark.parametrize("left_handed", [False, True])
def test_the_stock_is_under_the_thumb_on_an_upright_phone_unless_sent_back_up(left_handed):
    player = Player(DRAW_3, viewport=Viewport(390, 844), left_handed=left_handed)
    stock = player.targets["stock"].box
    assert (stock.y > 650, stock.cx < 195) == (True, left_handed)
    player.press("o")
    player.activate("set-low-stock", "close")
    assert player.targets["stock"].box.y == player.targets["foundation-C"].box.y


def test_notices_keep_off_the_end_of_a_long_pile_and_off_each_other():
    run = "KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H"
    start = position(["KC", "2D | QD", "6C", f"2C 3C 4C | {run}"], stock="9D")
    player = at(start, viewport=Viewport(390, 664))
    player.press("d", "h")
    banner, toast = player.window.layers()[-2:]
    boxes = [banner.cover, toast.sheet.targets[0].box, player.targets["2H"].box]
    assert all(min(one.clipped(other)[2:]) == 0 for one, other in combinations(boxes, 2))


@pytest.mark.parametrize(
    ("start", "arrow", "end"),
    [("4S", "Up", "foundation-C"), ("6C", "Up", "foundation-S"), ("4H", "Down", "new"), ("2H", "Left", "stock-look")],
)
def test_arrows_do_not_wander_sideways_or_onto_the_toolbar(start, arrow, end):
    player = Player(DRAW_1, viewport=Viewport(390, 664))
    player.press("d")
    walk_to(player, start)
    player.press(f"Arrow{arrow}")
    assert player.window.focus.id == end


def test_a_card_lifted_from_a_low_waste_can_be_put_back():
    player = at(position([""] * 4 + ["9S", "9C"], waste="8H"), viewport=Viewport(390, 844))
    card = player.targets["8H"].box
    player.drag("8H", (card.cx, card.cy - 45))
    assert player.moves == []
    player.drag("8H", (card.cx, card.cy - 150))
    assert len(player.moves) == 1


@pytest.mark.parametrize("size", [(360, 640), (390, 664), (390, 750), (844, 390), (1280, 720)])
def test_the_menu_shows_practice_without_scrolling(size):
    player = Player(viewport=Viewport(*size, 0.25), host={"date": date(2026, 12, 31)})
    hit = player.window.controls()["practice"]
    assert hit.target.box.bottom <= hit.window.bottom


def test_a_long_tab_takes_room_from_the_short_ones():
    player = Player("", viewport=Viewport(300, 844))
    player.activate("daily")
    tabs = [player.targets[f"daily-{mode}"].box for mode in ("draw-1", "draw-3", "freecell", "pat-hand")]
    assert tabs[-1].w > tabs[0].w + 10 and min(tab.w for tab in tabs) >= 44
    assert [tab.right for tab in tabs[:-1]] == pytest.approx([tab.x for tab in tabs[1:]])


def test_each_look_changes_the_picture():
    looks = [{"table": name} for name in THEMES] + [{"back": name} for name in BACKS if name != "ruby"]
    looks += [{"four_colour": True}, {"left_handed": True}, {"faces": "large"}, {"show_clock": False}]
    assert len({Player(DRAW_1, viewport=Viewport(1280, 720, 0.5), **look).pixels() for look in looks}) == len(looks)


def test_a_drag_repaints_only_round_the_card_and_rest_repaints_nothing():
    player = Player(RUNS, reduced_motion=False)
    player.rest()
    player.hold("9C", (450, 400))
    player.frame(player.pointer("move", (455, 405)))
    assert 0 < sum(rect.w * rect.h for rect in player.host.presented) < 0.05 * 900 * 640
    player.frame(player.pointer("cancel", (0, 0)))
    for _ in range(100):
        delay = player.frame()
    player.host.presented = []
    assert (delay, player.frame(), player.host.presented) == (None, None, [])


@pytest.mark.parametrize(
    ("reduced", "settings", "moves"), [(False, {}, True), (True, {}, False), (False, {"reduce_motion": True}, False)]
)
def test_the_cascade_honours_reduced_motion(reduced, settings, moves):
    player = Player(PAT_AS_DEALT, reduced_motion=reduced, **settings)
    player.press(*sorted("12345" * 5))
    assert (player.frame(seconds=1) == NEXT_FRAME) == moves
    player.rest()
    assert player.host.phase == "won"


def test_mute_silences_the_game():
    player = Player()
    player.activate("klondike")
    player.press("d", "m", "d")
    assert player.host.sounds == ["deal", "draw"]


def test_a_change_of_rules_waits_for_the_next_deal_and_says_so():
    player = Player(DRAW_1)
    player.press("d", "o")
    player.activate("set-draw-3", "set-scoring-vegas")
    assert "next deal" in player.status
    player.press("Escape")
    assert (player.position.draw, player.position.passes) == (1, None)
    player.tap("new")
    assert (player.position.draw, player.position.passes, player.session.score) == (3, 3, -52)


def test_a_deal_is_chosen_by_number_and_shared_by_link():
    player = Player(PAT_HAND)
    player.activate("more", "pick")
    player.press("0", "Enter")
    assert "from 1 to 4294967295" in player.status
    player.press("Backspace", "4", "2", "Enter")
    player.activate("more", "share")
    assert player.host.shared == [player.host.address + "?game=pat-hand&deal=42"]
