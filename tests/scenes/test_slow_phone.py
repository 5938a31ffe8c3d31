"""The work that a slow phone is spared. tools/bench/slow_phone.py times it."""

import random

import pytest

from game.art.deck import Deck
from game.host.base import NEXT_FRAME
from game.screens.settings import SettingsDialog
from game.ui.cards.images import COST_PER_FRAME
from game.ui.events import Activate, Resize, Scrolled, Wheel
from game.ui.geometry import Viewport
from game.ui.renderer import Renderer
from tests.deals import DRAW_1, klondike_link
from tests.scenes.harness import Player

PHONE = Viewport(390, 640, 1.5)


@pytest.mark.parametrize(("route", "layer"), [("rules", "dialog"), ("settings", "dialog"), ("", "menu")])
def test_however_it_is_scrolled_a_screen_looks_as_if_freshly_laid_out(route, layer):
    player, chance = Player(viewport=PHONE._replace(height=400)), random.Random(1)
    player.activate(*route.split())
    player.send(player.pointer("move", (200, 250)))
    pictures = set()
    for _ in range(12):
        distance = chance.choice([-300, -40.5, -1, 0.4, 7, 33, 120])
        player.frame(*chance.choice([[Wheel(distance)], [Wheel(distance), Wheel(9)], [Scrolled(abs(distance), layer)]]))
        scrolled, targets = player.pixels(), player.targets
        player.window.invalidate()
        assert player.frame_equals_full_repaint() and (player.pixels(), player.targets) == (scrolled, targets)
        pictures.add(scrolled)
    assert len(pictures) > 5


def test_scrolling_a_dialog_lays_nothing_out_and_paints_only_what_comes_into_view(monkeypatch):
    player, painted, paint = Player(viewport=PHONE), [], Renderer._paint
    player.activate("rules")
    monkeypatch.setattr(
        Renderer, "_paint", lambda self, area, sprites: (painted.append(area), paint(self, area, sprites))
    )
    monkeypatch.setattr(player.window.dialog, "fill", None)
    player.frame(Scrolled(20))
    width, height = PHONE.pixels
    assert 0 < sum(area.w * area.h for area in painted) < 0.1 * width * height


def test_a_new_deck_is_painted_a_few_cards_in_each_frame_until_it_is_whole(monkeypatch):
    monkeypatch.setattr("game.ui.cards.images.COST_PER_FRAME", COST_PER_FRAME)
    player, faces, face = Player(klondike_link("KS QS JS KH QH JH KD"), viewport=PHONE), [], Deck.face
    monkeypatch.setattr(Deck, "face", lambda deck, card: (faces.append(card), face(deck, card))[1])
    delay = player.frame(Resize(PHONE._replace(width=500)))
    assert (len(faces), delay) == (1, NEXT_FRAME)
    while player.frame() == NEXT_FRAME:
        pass
    shown = [sprite.image for sprite in player.window.sprites()]
    assert all(player.scene.animation.cards.image(pile[-1]) in shown for pile in player.position.piles)


def test_a_slow_device_lays_a_new_screen_out_in_one_step_and_paints_it_in_the_next(monkeypatch):
    player, fill = Player(viewport=PHONE), SettingsDialog.fill

    def slowly(dialog, form):
        player.host.time += 0.2
        fill(dialog, form)

    monkeypatch.setattr(SettingsDialog, "fill", slowly)
    menu = player.pixels()
    assert player.frame(Activate("settings")) == NEXT_FRAME
    assert player.pixels() == menu and player.host.backs_caught == 1
    player.frame()
    assert player.pixels() != menu


@pytest.mark.parametrize(("start", "least", "most"), [("start_idle", 0.1, 0.25), ("start", 0.99, 1.01)])
def test_work_that_nobody_asked_for_takes_under_a_quarter_of_the_time(monkeypatch, start, least, most):
    player, slices = Player(DRAW_1), []
    monkeypatch.setattr("game.jobs.SLICE_SECONDS", 0)
    player.wait(3)

    def search():
        while True:
            player.host.time += 0.01
            slices.append(0.01)
            yield

    getattr(player.app.jobs, start)("work", search(), print)
    began, delay = player.host.time, 0
    while player.host.time < began + 2:
        delay = player.frame(seconds=max(delay, 0) + 1e-6)
    assert least < sum(slices) / (player.host.time - began) < most
