"""Draws the deck on one sheet: python -m tools.contact_sheet OUT.png"""

import argparse

import pygame

from game.art.backs import BACKS
from game.art.deck import ASPECT, INDEX_HEIGHT, INDEX_WIDTH, Deck, DeckStyle
from game.art.emblem import emblem_svg
from game.art.icons import ICONS, icon
from game.art.raster import rasterise
from game.cards import RANKS

FELT = "#14573f"
PILE = ("KS", "QH", "JC", "TD", "9S")
WASTE = ("TC", "QD", "AH")
SAMPLES = (
    DeckStyle("ruby", large_index=True),
    DeckStyle("sapphire", large_index=True, four_colour=True),
    DeckStyle("contrast", large_index=True, high_contrast=True),
    DeckStyle("midnight"),
)


def draw_fans(sheet: pygame.Surface, deck: Deck, left: int, top: int) -> None:
    """A pile and a waste, overlapped as tightly as the indices allow."""
    width, height = deck.size
    for place, card in enumerate(WASTE):
        sheet.blit(deck.face(card), (left + width * (1.1 + place * INDEX_WIDTH), top))
    for _ in range(3):
        sheet.blit(deck.back(), (left, top))
        top += round(height * 0.06)
    for card in PILE:
        sheet.blit(deck.face(card), (left, top))
        top += round(height * INDEX_HEIGHT[deck.style.large_index])


def contact_sheet(width: int) -> pygame.Surface:
    size = width, round(width * ASPECT)
    gap = width // 10
    across, down = width + gap, size[1] + gap
    sheet = pygame.Surface((13 * across + gap, round(7.4 * down)))
    sheet.fill(FELT)
    classic, large = Deck(size, DeckStyle()), Deck(size, DeckStyle(large_index=True))
    for column, rank in enumerate(RANKS):
        left = gap + column * across
        for row, suit in enumerate("SHCD"):
            sheet.blit(classic.face(rank + suit), (left, gap + row * down))
        sheet.blit(large.face(rank + "SHCD"[column % 4]), (left, gap + 4 * down))
    top = gap + 5 * down
    for column, back in enumerate(BACKS):
        sheet.blit(Deck(size, DeckStyle(back)).back(), (gap + column * across, top))
    small = round(width * 0.72), round(width * 0.72 * ASPECT)
    for column, style in enumerate(SAMPLES):
        draw_fans(sheet, Deck(small, style), gap + (5 + 2 * column) * across, top)
    top += down + gap
    sheet.blit(rasterise(emblem_svg(width)), (gap, top))
    for place, name in enumerate(ICONS):
        row, column = divmod(place, 10)
        at = gap + across + column * width * 0.43, top + row * width * 0.43
        sheet.blit(icon(name, round(width * 0.3), "#fffdf7"), at)
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(description="Draw the deck, the backs and the icons on one sheet.")
    parser.add_argument("out", help="the PNG file to write")
    parser.add_argument("--width", type=int, default=140, help="a card's width in pixels (default 140)")
    arguments = parser.parse_args()
    pygame.image.save(contact_sheet(arguments.width), arguments.out)


if __name__ == "__main__":
    main()
