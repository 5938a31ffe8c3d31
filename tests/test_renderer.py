"""The renderer's pixels, and what it keeps in memory."""

import random
import weakref

import pygame
import pytest

from game.art.deck import DeckStyle
from game.cards import DECK
from game.ui import frame_memory, paint
from game.ui.cards.images import CardImages
from game.ui.frame_memory import screen_surface
from game.ui.geometry import Box
from game.ui.paint import CACHE_PIXELS, Painter
from game.ui.renderer import Renderer
from game.ui.themes import theme_named

GREEN = theme_named("green")


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


@pytest.mark.parametrize("place", [(30, 30), (-20, 150), (900, 900)])
def test_a_stamp_stays_under_the_sprites_until_it_is_wiped(place):
    cards = CardImages(60, 1, DeckStyle())
    trail, card = cards.sprite("7H", *place), cards.sprite("2S", 50, 50)
    stamped, plain = Renderer((301, 201), GREEN), Renderer((301, 201), GREEN)
    stamped.draw([card])
    stamped.stamp(trail)
    for sprites in ([card], []):
        stamped.draw(sprites)
        plain.draw([trail, *sprites])
        assert pixels(stamped.frame) == pixels(plain.frame)
    stamped.wipe()
    stamped.draw([])
    plain.draw([])
    assert pixels(stamped.frame) == pixels(plain.frame)


def test_any_change_of_sprites_repaints_only_their_part_and_gives_the_same_picture():
    cards, chance = CardImages(60, 1, DeckStyle()), random.Random(1)
    choices = [cards.sprite(card, 10 + 25 * index, 20) for index, card in enumerate(("2S", "7H", "9C", None))]
    renderer = Renderer((400, 300), GREEN)
    renderer.draw([])
    for _ in range(60):
        sprites, fresh = chance.choices(choices, k=chance.randrange(6)), Renderer((400, 300), GREEN)
        assert all(area.bottom < 150 for area in renderer.draw(sprites))
        fresh.draw(sprites)
        assert pixels(renderer.frame) == pixels(fresh.frame)


def test_a_resized_frame_takes_over_the_memory_of_the_last_but_never_of_a_living_one(monkeypatch):
    monkeypatch.setattr(frame_memory, "_spare", [])
    living, old = screen_surface((1800, 1100)), screen_surface((1800, 1100))
    old.fill("red")
    del old
    grown = screen_surface((1920, 1200))
    assert grown.get_at((0, 0)) == pygame.Color("red") != living.get_at((0, 0))


def test_a_vast_deck_keeps_only_the_cards_that_are_slow_to_paint_or_are_shown():
    cards, painted = CardImages(346, 1, DeckStyle()), []
    while card := cards.unpainted(DECK):
        painted.append(card)
        cards.image(card)
    assert {card[0] for card in painted} == set("AJQK")
    shown = cards.image("7H")
    assert cards.image("7H") is shown
    assert CardImages(100, 1, DeckStyle()).unpainted(DECK[4:]) == DECK[4]


def test_a_card_that_is_turning_is_the_card_made_narrow():
    cards = CardImages(100, 1, DeckStyle())
    whole, narrow = cards.image("KH"), cards.sprite("KH", 0, 0, 0.5).image
    assert pygame.image.tobytes(narrow, "RGBA") == pygame.image.tobytes(
        pygame.transform.scale(whole, narrow.size), "RGBA"
    )


def test_what_is_on_the_screen_is_never_painted_twice_though_it_outgrows_the_cache():
    painter = Painter(3, GREEN)
    boxes = [Box(0, 0, 390, 800 - index) for index in range(3)]
    shown = [painter.rounded_rect(box, 20, "#12345680") for box in boxes]
    assert sum(sprite.image.width * sprite.image.height for sprite in shown) > CACHE_PIXELS
    assert [painter.rounded_rect(box, 20, "#12345680") for box in boxes] == shown
    first = weakref.ref(shown[0].image)
    del shown
    assert first() is None


@pytest.mark.parametrize("fill", ["#123456", None])
def test_a_large_panel_painted_in_pieces_equals_one_painted_whole(monkeypatch, fill):
    def picture():
        painter, renderer, box = Painter(2, GREEN), Renderer((800, 800), GREEN), Box(21, 30.5, 333, 301)
        sprites = [painter.shadow(box, 20, 24, 6), painter.rounded_rect(box, 20, fill, "#ffffff80")]
        renderer.draw(sprites)
        return pixels(renderer.frame), {type(sprite.image).__name__ for sprite in sprites}

    in_pieces, kinds = picture()
    monkeypatch.setattr(paint, "LARGE_BOX_PIXELS", 10**9)
    assert kinds == {"LargeBox"} and picture() == (in_pieces, {"Surface"})
