"""The painted deck, checked on its pixels."""

from xml.etree import ElementTree

import pygame
import pytest

from game.art.backs import BACKS
from game.art.deck import ASPECT, INDEX_HEIGHT, INDEX_WIDTH, Deck, DeckStyle, ink_colour, paper_colour
from game.art.emblem import emblem_svg
from game.art.icons import ICONS, icon
from game.art.pips import pip
from game.art.raster import rasterise
from game.cards import DECK, RANK, RANKS, SUITS

STYLES = [
    DeckStyle(four_colour=four, large_index=large, high_contrast=high)
    for four in (False, True)
    for large in (False, True)
    for high in (False, True)
]


def deck(width: int, style: DeckStyle) -> Deck:
    return Deck((width, round(width * ASPECT)), style)


def pixels(surface: pygame.Surface) -> bytes:
    return pygame.image.tobytes(surface, "RGBA")


def blots(face: pygame.Surface, ink: str) -> list[pygame.Rect]:
    """The bounds of each connected patch of one ink."""
    mask = pygame.mask.from_threshold(face, ink, (40, 40, 40, 255))
    # Cut-away corners keep a colour under their zero alpha.
    return mask.overlap_mask(pygame.mask.from_surface(face), (0, 0)).get_bounding_rects()


def luminance(colour: str) -> float:
    linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in pygame.Color(colour).normalize())
    return sum(share * c for share, c in zip((0.2126, 0.7152, 0.0722), linear, strict=False))


@pytest.mark.parametrize("style", STYLES)
def test_all_faces_differ_even_when_mostly_covered(style: DeckStyle) -> None:
    cards = deck(50, style)
    faces = [cards.face(card) for card in DECK]
    top = (0, 0, 50, int(70 * INDEX_HEIGHT[style.large_index]))
    left = (0, 0, int(50 * INDEX_WIDTH), 70)
    for strip in (top, left):
        assert len({pixels(face.subsurface(strip)) for face in faces}) == 52


@pytest.mark.parametrize("size", [(30, 42), (51, 71), (85, 119), (132, 185), (420, 588)])
@pytest.mark.parametrize("large", [False, True])
def test_cards_are_solid_with_cut_corners_at_any_size(size: tuple[int, int], large: bool) -> None:
    cards = Deck(size, DeckStyle(large_index=large))
    width, height = size
    inside = pygame.Rect(0, 0, width, height).inflate(-width // 10, -width // 10)
    for surface in (cards.back(), *map(cards.face, ("AS", "TD", "KC", "QH"))):
        assert surface.get_size() == size
        assert all(surface.get_at((x, y)).a < 90 for x in (0, width - 1) for y in (0, height - 1))
        assert pygame.mask.from_surface(surface.subsurface(inside), 250).count() == inside.w * inside.h


def test_drawing_on_a_card_leaves_the_next_one_clean() -> None:
    cards = deck(60, DeckStyle())
    for paint in (cards.back, lambda: cards.face("7H")):
        first = paint()
        before = pixels(first)
        first.fill("blue")
        assert pixels(paint()) == before


@pytest.mark.parametrize("suit", SUITS)
def test_number_cards_show_that_many_separate_pips(suit: str) -> None:
    cards = deck(250, DeckStyle())
    for rank in RANKS[1:10]:
        patches = blots(cards.face(rank + suit), ink_colour(suit, cards.style))
        assert sum(55 < patch.centerx < 195 for patch in patches) == RANK[rank + suit]


@pytest.mark.parametrize("width", [150, 250])
@pytest.mark.parametrize("large", [False, True])
def test_rank_and_suit_lie_wholly_inside_both_strips(width: int, large: bool) -> None:
    cards = deck(width, DeckStyle(large_index=large))
    height = cards.size[1]
    top = pygame.Rect(0, 0, width, height * INDEX_HEIGHT[large])
    left = pygame.Rect(0, 0, width * INDEX_WIDTH, height * 0.45)
    for card in DECK:
        patches = blots(cards.face(card), ink_colour(card[1], cards.style))
        signs = [patch for patch in patches if min(patch.size) > width * 0.045]
        rank = [sign for sign in signs if sign.top < height * 0.07 and sign.left < width * 0.25]
        assert len(rank) == (2 if card[0] == "T" else 1), card
        assert all(top.contains(sign) and left.contains(sign) for sign in rank), card
        assert any(top.contains(sign) and sign.left > width * 0.64 for sign in signs), card
        assert any(left.contains(sign) and sign.top > rank[0].bottom and sign.left < width * 0.15 for sign in signs), (
            card
        )


@pytest.mark.parametrize("size", [(120, 168), (121, 169)])
def test_two_headed_cards_look_the_same_upside_down(size: tuple[int, int]) -> None:
    cards = Deck(size, DeckStyle())
    upper = (0, 0, size[0], size[1] // 2)
    for surface in (cards.back(), *(cards.face(card) for card in DECK if card[0] in "24TJQK")):
        turned = pygame.transform.flip(surface, True, True)
        assert pixels(surface.subsurface(upper)) == pixels(turned.subsurface(upper))


@pytest.mark.parametrize("style", STYLES)
def test_inks_stand_out_from_the_paper(style: DeckStyle) -> None:
    inks = {ink_colour(suit, style) for suit in SUITS}
    assert len(inks) == (4 if style.four_colour else 2)
    for ink in inks:
        contrast = (luminance(paper_colour(style)) + 0.05) / (luminance(ink) + 0.05)
        assert contrast >= (7 if style.high_contrast else 4.5), ink


@pytest.mark.parametrize("style", STYLES)
def test_red_suits_are_warm_and_black_suits_are_not(style: DeckStyle) -> None:
    for suit in SUITS:
        ink = pygame.Color(ink_colour(suit, style))
        assert ink.r > ink.b + 100 if suit in "DH" else ink.r <= ink.b


def test_backs_differ() -> None:
    assert {"ruby", "contrast"} <= BACKS.keys()
    assert len({pixels(deck(60, DeckStyle(back)).back()) for back in BACKS}) == 5


def test_every_icon_draws_its_own_shape_clear_of_the_edges() -> None:
    drawn = {name: icon(name, 48, "#ff8800") for name in ICONS}
    assert len(set(map(pixels, drawn.values()))) == len(ICONS)
    for name, surface in drawn.items():
        bounds = surface.get_bounding_rect()
        assert max(bounds.size) >= 24 and pygame.Rect(1, 1, 46, 46).contains(bounds), name
        assert blots(surface, "#ff8800"), name


@pytest.mark.parametrize("suit", SUITS)
def test_a_pip_fills_its_square_in_the_colour_given(suit: str) -> None:
    sign = pip(suit, 40, "#1020f0")
    assert sign.get_size() == (40, 40)
    assert sign.get_bounding_rect().height >= 37
    assert sign.get_at((20, 20)) == pygame.Color("#1020f0")
    assert sign.get_at((0, 0)).a == 0


def test_the_emblem_is_well_formed_and_the_maskable_one_keeps_its_safe_zone() -> None:
    for maskable in (False, True):
        ElementTree.fromstring(emblem_svg(32, maskable))
    assert rasterise(emblem_svg(100)).get_at((0, 0)).a == 0
    full = rasterise(emblem_svg(100, maskable=True))
    assert pygame.mask.from_surface(full, 250).count() == 100 * 100
    paper = [(x, y) for x in range(100) for y in range(100) if full.get_at((x, y)).r > 200]
    assert paper and all(pygame.Vector2(point).distance_to((49.5, 49.5)) <= 40 for point in paper)
