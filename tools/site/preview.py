"""The picture that a link to the site shows in a chat or a feed."""

import pygame

from game.art.deck import ASPECT, Deck, DeckStyle
from game.cards import parse_cards
from game.ui.felt import opaque, paint_felt
from game.ui.fonts import Face
from game.ui.paint import shadow_image
from game.ui.themes import theme_named

FILE = "preview.jpg"
SIZE = (1200, 630)
HAND = "TS JD QC KH AS"
CARD_WIDTH = 220
BLUR = 16
FAN_RADIUS = 760
FAN_DEGREES = 10


def picture(name: str) -> pygame.Surface:
    image = opaque(SIZE)
    paint_felt(image, theme_named("green"))
    size = CARD_WIDTH, round(CARD_WIDTH * ASPECT)
    deck = Deck(size, DeckStyle())
    pivot = pygame.Vector2(SIZE[0] / 2, 205 + FAN_RADIUS)
    for place, card in enumerate(parse_cards(HAND, 5), -2):
        face = shadow_image(size, BLUR, BLUR, "#00000070")
        face.blit(deck.face(card), (BLUR, BLUR - 5))
        tilted = pygame.transform.rotozoom(face, -place * FAN_DEGREES, 1)
        image.blit(tilted, tilted.get_rect(center=pivot + pygame.Vector2(0, -FAN_RADIUS).rotate(place * FAN_DEGREES)))
    pygame.font.init()
    title = pygame.font.Font(Face.TITLE.packaged(), 120).render(name, True, "#f6f1e2")
    title = pygame.transform.smoothscale_by(title, min(1, 0.9 * SIZE[0] / title.width))
    image.blit(title, title.get_rect(center=(SIZE[0] // 2, 520)))
    return image
