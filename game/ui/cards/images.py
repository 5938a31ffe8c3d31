"""The cards at one size and style, each painted once, with its shadow."""

from collections.abc import Iterable
from itertools import pairwise
from weakref import WeakValueDictionary

import pygame

from game.art.deck import RADIUS, Deck, DeckStyle
from game.cards import Card
from game.ui.paint import packed, shadow_image
from game.ui.renderer import Sprite

KEPT_UNPACKED = 8
LARGE_CARD_PIXELS = 140_000
SLOW_RANKS = "AJQK"
"""Twenty times as slow to paint as the others, or more."""


class CardImages:
    def __init__(self, width: float, scale: float, style: DeckStyle) -> None:
        self.width, self.height, self.scale, self.style = width, width * style.aspect, scale, style
        self._size = max(12, round(width * scale)), max(16, round(self.height * scale))
        self._deck = Deck(self._size, style)
        self._blur = max(2, round(scale * (1.5 + width * 0.022)))
        self._drop = self._blur // 3
        self._shadow: pygame.Surface | None = None
        self._images: WeakValueDictionary[Card | None, pygame.Surface] = WeakValueDictionary()
        self._kept: list[pygame.Surface] = []
        self._unpacked: dict[Card | None, pygame.Surface] = {}

    @property
    def radius(self) -> float:
        return self.width * RADIUS

    def unpainted(self, cards: Iterable[Card]) -> Card | None:
        return next((card for card in cards if card not in self._images and self._is_kept(card)), None)

    def image(self, card: Card | None) -> pygame.Surface:
        """A card's face, or the back for None."""
        image = self._images.get(card)
        if image is None:
            image = self._images[card] = packed(self._paint(card))
            if self._is_kept(card):
                self._kept.append(image)
        return image

    def sprite(self, card: Card | None, x: float, y: float, turned: float = 1) -> Sprite:
        """`turned` is how much of its width shows while it flips."""
        image = self.image(card)
        left, top = round(x * self.scale) - self._blur, round(y * self.scale) - self._blur + self._drop
        if turned < 1:
            narrow = pygame.transform.scale(
                self._unpacked_image(card), (max(2, round(image.width * turned)), image.height)
            )
            return Sprite(narrow, left + (image.width - narrow.width) // 2, top)
        return Sprite(image, left, top)

    def fanned(self, sprites: list[Sprite]) -> list[Sprite]:
        """The same cards, each cut off where the next one covers it."""
        overlap = round(self._size[0] * RADIUS) + 2 * self._blur
        width = self._size[0] + 2 * self._blur
        cut = sprites[:]
        for index, (under, over) in enumerate(pairwise(sprites)):
            if under.x == over.x and 0 < over.y - under.y < self._size[1] - overlap and over.image.width == width:
                cut[index] = under._replace(clip=(under.x, under.y, width, over.y - under.y + overlap))
        return cut

    def uncovered(self, places: list[Sprite], cards: list[Sprite]) -> list[Sprite]:
        """The places that no card lies squarely on. Blending one that cannot be seen costs as much as a card."""
        width = self._size[0] + 2 * self._blur
        dx, dy = self._blur, self._blur - self._drop
        faces = [pygame.Rect(card.x + dx, card.y + dy, *self._size) for card in cards if card.image.width == width]

        def is_covered(rect: pygame.Rect) -> bool:
            return any(faces[index].contains(rect) for index in rect.collidelistall(faces))

        return [place for place in places if not is_covered(place.rect())]

    def tilted(self, card: Card | None, degrees: float) -> pygame.Surface:
        return packed(pygame.transform.rotozoom(self._paint(card), degrees, 1))

    def _is_kept(self, card: Card | None) -> bool:
        """A vast deck would take 40 MB, so its number cards last only while they are shown."""
        return card is None or card[0] in SLOW_RANKS or self._size[0] * self._size[1] < LARGE_CARD_PIXELS

    def _unpacked_image(self, card: Card | None) -> pygame.Surface:
        """For the frames of a flip, each of which would otherwise have SDL unpack and pack the card."""
        image = self._unpacked.pop(card, None)
        if image is None:
            source = self.image(card)
            image = pygame.transform.scale(source, source.size)
        self._unpacked[card] = image
        if len(self._unpacked) > KEPT_UNPACKED:
            del self._unpacked[next(iter(self._unpacked))]
        return image

    def _paint(self, card: Card | None) -> pygame.Surface:
        if self._shadow is None:
            self._shadow = shadow_image(self._size, round(self._size[0] * RADIUS), self._blur, "#00000060")
        image = self._shadow.copy()
        art = self._deck.face(card) if card else self._deck.back()
        image.blit(art, (self._blur, self._blur - self._drop), None, pygame.BLEND_ALPHA_SDL2)
        return image
