"""How a Pat Hand position looks."""

from collections.abc import Callable, Sequence

from game.language import in_use
from game.pat_hand import rules
from game.pat_hand.moves import Move
from game.pat_hand.rules import CELL_INDEX, SIDE, Position
from game.player.session_play import SessionPlay
from game.table.areas import Areas
from game.table.context import Context
from game.table.layout import Layout
from game.table.pat_hand import speech
from game.table.pat_hand.input import PatHandInput
from game.table.pat_hand.instructions import Instructions
from game.table.pat_hand.layout import layout
from game.table.pat_hand.places import LABEL_HEIGHT, Places, Preferences, places
from game.table.view import View
from game.ui.fonts import Face
from game.ui.geometry import Box
from game.ui.paint import CENTRE
from game.ui.sheet import TEXT, Layer, Sheet, Target

SLIM = 16
"""A label that is lower than this has smaller letters, closer to its edges."""


class PatHandView(View[Position]):
    input_class = PatHandInput
    wins_with_cascade = False

    def __init__(self, context: Context, areas: Callable[[], Areas]) -> None:
        super().__init__(context, areas)
        self._instructions = Instructions(context)

    def places(self, position: Position) -> Places:
        return places(self.areas, self._preferences, rules.is_won(position))

    @property
    def _preferences(self) -> Preferences:
        return Preferences(self.context.settings["left_handed"], self.context.settings["faces"], in_use().code)

    def arrange(self, position: Position) -> Layout:
        return layout(position, self.areas, self._preferences)

    def marks(self, position: Position, moves: Sequence[str]) -> list[Box]:
        cells = self.places(position).cells
        boxes = [cells[CELL_INDEX[name]] for name in Move.parse(moves[0]).cells]
        # Where rows overlap, only the top of a card shows.
        return [
            box if box.y == cells[-1].y else box._replace(h=min(box.h, cells[SIDE].y - cells[0].y)) for box in boxes
        ]

    def dealt_from(self, position: Position) -> Box:
        return self.places(position).next.moved(3, 3)

    def extra_layers(self, position: Position, playing: SessionPlay[Position], has_notice: bool) -> list[Layer]:
        return self._instructions.layers(self.places(position), position, playing, has_notice)

    def paint_places(self, sheet: Sheet, position: Position) -> None:
        where, theme = self.places(position), sheet.theme
        if not where.lanes[0].overlap(where.lanes[1]):
            for lane, hand in zip(where.lanes, rules.row_hands(position), strict=True):
                fill, line = ("#00000050", theme.accent) if hand else ("#00000026", None)
                sheet.rounded_rect(lane, where.size.radius + 4, fill, line, 1.5)
        for box, card in zip(where.cells, position.grid, strict=True):
            if not card:
                sheet.rounded_rect(box.grown(-1), where.size.radius, "#00000018", theme.slot_line, 1.5)

    def paint_labels(self, sheet: Sheet, position: Position) -> None:
        where, theme = self.places(position), sheet.theme
        for row, (area, hand) in enumerate(zip(where.labels, rules.row_hands(position), strict=True)):
            # Once the grid is full, that a row needs a swap goes without saying.
            outlook = speech.row_outlook(position.row(row)) if position.undealt and not hand else []
            words = [speech.hand_name(hand)] if hand else outlook
            boxes = _chips_on_lane(sheet, area, words) if where.labels_lie_on_lanes else _chips_beside(area, words)
            fill, ink = (theme.accent, theme.on_accent) if hand else (theme.panel, theme.muted)
            # Those that are too low for a plate each share one.
            is_joined = len(boxes) > 1 and boxes[0].h < 13
            for box in [boxes[0].union(boxes[-1])] if is_joined else boxes:
                sheet.rounded_rect(
                    box, 5 if is_joined else box.h / 2, fill, theme.on_accent + "60" if hand else theme.line
                )
            for text, box in zip(words, boxes, strict=True):
                is_slim = box.h < SLIM or box.w < 60
                size = 13 if hand and not is_slim else 11
                sheet.text(text, box.grown(-3 if is_slim else -6, 0), size, ink, Face.BOLD, CENTRE)
            sheet.add(Target(f"row-{row + 1}", area, speech.row_label(position, row), TEXT))


def _chips_on_lane(sheet: Sheet, area: Box, words: Sequence[str]) -> list[Box]:
    size, padding, gap = (11, 12, 1) if area.h < SLIM else (13, 22, 2)
    widths = [sheet.painter.width(text, size, Face.BOLD) + padding for text in words]
    row = area.grown(-max(0, area.w - sum(widths)) / 2, 0)
    return [box.grown(-gap, 0) for box in row.shares(widths)] if words else []


def _chips_beside(area: Box, words: Sequence[str]) -> list[Box]:
    is_roomy = area.h >= SLIM * len(words) + 4
    height = min(area.h - (4 if is_roomy else 1), (LABEL_HEIGHT + 8) * len(words))
    return area.grown(0, (height - area.h) / 2).rows(len(words), 3 if is_roomy else 0) if words else []


VIEW = PatHandView
