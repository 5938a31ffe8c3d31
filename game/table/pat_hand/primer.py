"""What the table says to do: that rows count, that swaps follow, and the three hands."""

from game.art.deck import DeckStyle
from game.language import tr
from game.pat_hand.rules import Hand
from game.table.pat_hand.pictures import EXAMPLES, meaning, paint_hand
from game.table.pat_hand.speech import hand_name
from game.table.wording import sentences
from game.ui.fonts import Face
from game.ui.geometry import Box, clamp
from game.ui.paint import CENTRE
from game.ui.sheet import TEXT, Sheet, Target

TALL = 300
LEAST_WIDTH, LEAST_HEIGHT = 150, 52


def paint_primer(sheet: Sheet, box: Box, style: DeckStyle, words: str) -> None:
    """As much as there is room for. The Rules have the rest."""
    hands = (f"{hand_name(hand)}: {meaning(hand)}." for hand in EXAMPLES)
    sheet.add(Target("primer", box, sentences(words, *hands), TEXT))
    if box.h >= TALL:
        _paint_column(sheet, box, style, words)
    elif box.w >= LEAST_WIDTH and box.h >= LEAST_HEIGHT:
        _paint_strip(sheet, box, style, words)


def _paint_column(sheet: Sheet, box: Box, style: DeckStyle, words: str) -> None:
    heading = box._replace(h=30)
    sheet.text(tr("The pat hands"), heading, 22, face=Face.TITLE, align=CENTRE)
    y = heading.bottom + 14
    for hand, cards in EXAMPLES.items():
        paint_hand(sheet, Box(box.cx - 88, y, 176, 44), cards, style)
        sheet.text(hand_name(hand), Box(box.x, y + 49, box.w, 18), 15, sheet.theme.accent, Face.BOLD, CENTRE)
        sheet.text(meaning(hand), Box(box.x, y + 68, box.w, 16), 13, sheet.theme.muted, align=CENTRE)
        y += 102
    sheet.lines(words, Box(box.x, y + 4, box.w, 0), 15, align=CENTRE)


def _paint_strip(sheet: Sheet, box: Box, style: DeckStyle, words: str) -> None:
    tile = clamp(box.h * 0.22, 15, 24)
    size = 12 if box.h < 80 else 14
    said = min(sheet.height_of(words, box.w, size), box.h - tile - 16)
    gap = min(8, box.h - said - tile - 14)
    top = box.cy - (said + gap + tile + 14) / 2
    sheet.lines(words, Box(box.x, top, box.w, said), size, align=CENTRE)
    row = Box(box.x, top + said + gap, box.w, tile).grown(-max(0, box.w - 310) / 2, 0)
    for (hand, cards), place in zip(EXAMPLES.items(), row.columns(len(EXAMPLES), 10), strict=True):
        paint_hand(sheet, place, cards, style, "suit" if hand is Hand.FLUSH else "rank")
        name = Box(place.x - 4, place.bottom + 2, place.w + 8, 12)
        sheet.text(hand_name(hand), name, 11, sheet.theme.accent, Face.BOLD, CENTRE)
