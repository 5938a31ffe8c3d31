"""The cards at one size and style, each painted once, with its shadow."""

from collections.abc import Iterable
from functools import cached_property
from itertools import pairwise
from weakref import WeakValueDictionary

import pygame

from game.art.deck import RADIUS, Deck, DeckStyle
from game.cards import Card
from game.ui.paint import shadow_image
from game.ui.renderer import Sprite
from game.ui.stretch import run_length_encoded

KEPT_UNPACKED = 8
LARGE_CARD_PIXELS = 140_000
SLOW_RANKS = "AJQK"
SLOW_CARD_COST, COST_PER_FRAME = 8, 8
"""Counted in number cards. An ace, a court card or a back takes many times as long to paint as one of those."""


class PaintBudget:
    """Limits the cards that one frame paints, so that a new table does not freeze the page while its deck is made."""

    def __init__(self) -> None:
        self._left = COST_PER_FRAME
        self.ran_out = False
        """Whether something in this frame had to wait."""
        self.retries = 0
        """It goes up when what had to wait can be tried again."""

    def spend(self, cost: int) -> bool:
        """Returns whether there is still time in this frame."""
        if self._left <= 0:
            self.ran_out = True
            return False
        self._left -= cost
        return True

    def renew(self) -> bool:
        """Starts a new frame. Returns whether the last one left anything unpainted."""
        ran_out, self.ran_out, self._left = self.ran_out, False, COST_PER_FRAME
        if ran_out:
            self.retries += 1
        return ran_out


class CardImages:
    def __init__(self, width: float, scale: float, style: DeckStyle, budget: PaintBudget | None = None) -> None:
        self.budget = budget
        self.width, self.height, self.scale, self.style = width, width * style.aspect, scale, style
        self._size = max(12, round(width * scale)), max(16, round(self.height * scale))
        self._deck = Deck(self._size, style)
        self._blur = max(2, round(scale * (1.5 + width * 0.022)))
        self._drop = self._blur // 3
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
            image = self._images[card] = run_length_encoded(self._paint(card))
            if self._is_kept(card):
                self._kept.append(image)
        return image

    def sprite(self, card: Card | None, x: float, y: float, turned: float = 1) -> Sprite:
        """`turned` is how much of its width shows while it flips."""
        image = self.image(card) if turned < 1 or self._is_ready(card) else self._blank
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
        return run_length_encoded(pygame.transform.rotozoom(self._paint(card), degrees, 1))

    def _is_ready(self, card: Card | None) -> bool:
        """Whether the card is painted, or this frame has time to paint it. The back never waits."""
        if card is None or card in self._images or self.budget is None:
            return True
        return self.budget.spend(SLOW_CARD_COST if card[0] in SLOW_RANKS else 1)

    def _is_kept(self, card: Card | None) -> bool:
        """A deck of very large cards would take 40 MB, so its number cards are kept only while they are shown."""
        return card is None or card[0] in SLOW_RANKS or self._size[0] * self._size[1] < LARGE_CARD_PIXELS

    def _unpacked_image(self, card: Card | None) -> pygame.Surface:
        """A copy that is not run-length encoded. SDL would otherwise decode the card for every frame of a flip."""
        image = self._unpacked.pop(card, None)
        if image is None:
            source = self.image(card)
            image = pygame.transform.scale(source, source.size)
        self._unpacked[card] = image
        if len(self._unpacked) > KEPT_UNPACKED:
            del self._unpacked[next(iter(self._unpacked))]
        return image

    def _paint(self, card: Card | None) -> pygame.Surface:
        return self._with_shadow(self._deck.face(card) if card else self._deck.back())

    def _with_shadow(self, art: pygame.Surface) -> pygame.Surface:
        image = self._shadow.copy()
        image.blit(art, (self._blur, self._blur - self._drop), None, pygame.BLEND_ALPHA_SDL2)
        return image

    @cached_property
    def _shadow(self) -> pygame.Surface:
        return shadow_image(self._size, round(self._size[0] * RADIUS), self._blur, "#00000060")

    @cached_property
    def _blank(self) -> pygame.Surface:
        """Stands in for a card that is waiting to be painted."""
        return run_length_encoded(self._with_shadow(self._deck.blank))
