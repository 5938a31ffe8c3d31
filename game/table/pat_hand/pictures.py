"""Small pictures of cards, for the three hands and the coach's grid."""

from collections.abc import Sequence

from game.art.deck import DeckStyle, ink_colour, paper_colour
from game.card_names import sign
from game.cards import Card
from game.language import tr
from game.pat_hand.rules import Hand
from game.ui.fonts import Face
from game.ui.geometry import Box
from game.ui.paint import CENTRE
from game.ui.sheet import Sheet

EXAMPLES = {
    Hand.STRAIGHT: ("5C", "6H", "7S", "8D", "9C"),
    Hand.FLUSH: ("2H", "6H", "9H", "JH", "KH"),
    Hand.FULL_HOUSE: ("8C", "8D", "8S", "QH", "QS"),
}


def meaning(hand: Hand) -> str:
    meanings = {Hand.STRAIGHT: tr("Five ranks in a row"), Hand.FLUSH: tr("Five of one suit")}
    return meanings.get(hand, tr("Three alike and a pair"))


def paint_hand(sheet: Sheet, box: Box, cards: Sequence[Card], style: DeckStyle, only: str = "") -> None:
    """Each with its rank and its suit; or, where they are too small for both, `only` its "rank" or its "suit"."""
    for card, tile in zip(cards, box.columns(len(cards), 1 if only else 3), strict=True):
        ink, rank = ink_colour(card[1], style), sign(card)[:-1]
        sheet.rounded_rect(tile, min(4, tile.w / 5), paper_colour(style))
        parts = [tile, tile] if only else tile.grown(-2).columns(2) if tile.w > tile.h else tile.grown(-3).rows(2)
        if only != "suit":
            sheet.text(rank, parts[0], round(min(parts[0].h * 0.9, parts[0].w * 1.05)), ink, Face.BOLD, CENTRE)
        if only != "rank":
            sheet.icon(card[1], parts[1].cx, parts[1].cy, min(parts[1].w, parts[1].h) * 0.82, ink)
