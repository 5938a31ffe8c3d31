"""What the table says to do: that rows count, that swaps follow, and the three hands."""

from collections.abc import Callable, Sequence
from functools import partial

from game.art.deck import DeckStyle
from game.language import tr
from game.pat_hand.ending import PAR, TARGET
from game.pat_hand.rules import CARDS, SIDE, Hand, Position
from game.player.session_play import SessionPlay
from game.table.context import Context
from game.table.pat_hand import speech
from game.table.pat_hand.pictures import EXAMPLES, meaning, paint_hand
from game.table.pat_hand.places import Places
from game.table.pat_hand.speech import hand_name
from game.table.phrases import sentences
from game.ui.fonts import Face
from game.ui.form import Form
from game.ui.geometry import Box
from game.ui.paint import CENTRE, Painter
from game.ui.scroll import Scroller
from game.ui.sheet import TEXT, Layer, Sheet, Target

NAME = "primer"
TALL = 300
SIZES = (14, 12)
HANDS_ACROSS = 190
"""From this width the three hands stand side by side."""

Filler = Callable[[Form, int], None]
"""Fills a form with words of this size."""


class Instructions:
    def __init__(self, context: Context) -> None:
        self._context, self._window = context, context.window
        self._placing_scroller, self._swapping_scroller = Scroller(), Scroller()

    def layers(
        self, where: Places, position: Position, playing: SessionPlay[Position], has_notice: bool
    ) -> list[Layer]:
        painter, style = self._window.painter, self._context.deck_style(large_index=True)
        beside, has_column = Sheet(painter), where.primer.h >= TALL
        placing_words = self._placing_words(position) if position.undealt else ""
        if position.undealt and where.caption:
            beside.text(tr("Next card"), where.caption, 20, face=Face.TITLE, align=CENTRE)
        if has_column:
            _paint_column(beside, where.primer, style, placing_words)
        layers = [Layer("pat-hands", tr("The pat hands"), beside)]
        # A notice stands where the rest of the words would, except on an empty grid.
        if has_notice and any(position.grid):
            return layers
        if position.undealt and not has_column:
            fill = partial(_fill_placing, style, placing_words)
            layers.append(_fitted_layer(painter, where.primer, fill, self._placing_scroller))
        elif not (position.undealt or playing.is_over or playing.loss):
            fill = partial(_fill_swapping, speech.how_to_swap(self._window.has_keyboard), _swapping_words(playing))
            layers.append(_fitted_layer(painter, where.swap_primer, fill, self._swapping_scroller))
        return layers

    def _placing_words(self, position: Position) -> str:
        aim = tr("Make each row a pat hand.")
        if len(position.undealt) > CARDS - SIDE:
            return sentences(speech.how_to_place(self._window.has_keyboard), aim)
        return sentences(aim, tr("You can swap cards once all 25 are down."))


def _swapping_words(playing: SessionPlay[Position]) -> list[str]:
    known = playing.stars.marks()
    return [
        tr("Make each row a straight, a flush or a full house."),
        tr(
            "Par {par} is the fewest swaps. Target {target} is the coach's score.",
            par=known.get(PAR, "…"),
            target=known.get(TARGET, "…"),
        ),
    ]


def _fitted_layer(painter: Painter, box: Box, fill: Filler, scroller: Scroller) -> Layer:
    """In the middle of the box, in the larger type if that fits. If the smaller does not, it scrolls."""
    layer = Layer(NAME, tr("What to do"), Sheet(painter))
    for size in SIZES:
        form = Form(painter, NAME, 0, 0, box.w)
        fill(form, size)
        if form.y <= box.h + 2:
            layer.sheet.include(form, box.x, box.cy - form.y / 2)
            return layer
    form = Form(painter, NAME, 0, 0, box.w - 8)
    fill(form, SIZES[-1])
    return form.shown_in(layer, box, scroller)


def _fill_placing(style: DeckStyle, words: str, form: Form, size: int) -> None:
    form.row(form.lines(words, Box(0, 0, form.width, 0), size, align=CENTRE).h, 6 if size == SIZES[0] else 3)
    tile = 22 if size == SIZES[0] else 17
    if form.width >= HANDS_ACROSS:
        row = form.row(tile + 14, 0).grown(-max(0, form.width - 310) / 2, 0)
        places = [(box._replace(h=tile), Box(box.x - 4, box.y + tile + 2, box.w + 8, 12)) for box in row.columns(3, 10)]
    else:
        rows = [form.row(tile, 3).grown(-max(0, form.width - 170) / 2, 0) for _ in EXAMPLES]
        places = [(first, second.grown(-2, 0)) for first, second in (row.shares([1.1, 1]) for row in rows)]
    for (hand, cards), (picture, name) in zip(EXAMPLES.items(), places, strict=True):
        paint_hand(form, picture, cards, style, "suit" if hand is Hand.FLUSH else "rank")
        form.text(hand_name(hand), name, 11, form.theme.accent, Face.BOLD, CENTRE)
    form.add(Target("primer", Box(0, 0, form.width, form.y), _spoken(words), TEXT))


def _fill_swapping(title: str, lines: Sequence[str], form: Form, size: int) -> None:
    fitted = form.painter.fitted(title, size + 7, form.width, Face.TITLE)
    heading = form.lines(title, Box(0, 0, form.width, 0), max(fitted, size + 1), align=CENTRE, face=Face.TITLE)
    form.row(heading.h, 0)
    for line in lines:
        form.row(form.lines(line, Box(0, form.y, form.width, 0), size, form.theme.muted, CENTRE).h, 0)
    form.add(Target("swap-primer", Box(0, 0, form.width, form.y), sentences(f"{title}.", *lines), TEXT))


def _spoken(words: str) -> str:
    return sentences(words, *(f"{hand_name(hand)}: {meaning(hand)}." for hand in EXAMPLES))


def _paint_column(sheet: Sheet, box: Box, style: DeckStyle, words: str) -> None:
    """Where a wide screen has a side to spare."""
    sheet.add(Target("primer", box, _spoken(words), TEXT))
    heading = box._replace(h=30)
    sheet.text(tr("The pat hands"), heading, 22, face=Face.TITLE, align=CENTRE)
    y = heading.bottom + 14
    for hand, cards in EXAMPLES.items():
        paint_hand(sheet, Box(box.cx - 88, y, 176, 44), cards, style)
        sheet.text(hand_name(hand), Box(box.x, y + 49, box.w, 18), 15, sheet.theme.accent, Face.BOLD, CENTRE)
        sheet.text(meaning(hand), Box(box.x, y + 68, box.w, 16), 13, sheet.theme.muted, align=CENTRE)
        y += 102
    sheet.lines(words, Box(box.x, y + 4, box.w, 0), 15, align=CENTRE)
