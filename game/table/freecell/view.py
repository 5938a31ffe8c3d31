"""How a FreeCell position looks."""

from functools import reduce

from game.freecell.rules import CELL, Position
from game.language import in_use
from game.moves import Move
from game.table.freecell.input import FreeCellInput
from game.table.freecell.layout import Places, Preferences, cell_id, layout, places
from game.table.layout import Layout
from game.table.piles.view import PilesView
from game.ui.geometry import Box
from game.ui.sheet import Sheet


class FreeCellView(PilesView[Position]):
    input_class = FreeCellInput

    @property
    def places(self) -> Places:
        return places(self.areas, self.preferences)

    @property
    def preferences(self) -> Preferences:
        settings = self.context.settings
        return Preferences(settings["left_handed"], settings["faces"], in_use().code)

    def arrange(self, position: Position) -> Layout:
        return layout(position, self.areas, self.preferences)

    def paint_places(self, sheet: Sheet, position: Position) -> None:
        cells = self._cells(position)
        self.paint_slots(sheet, cells)
        # On a phone nothing else tells a card in a cell from one on a foundation.
        row = reduce(Box.union, cells)
        if self.areas.is_upright:
            sheet.rounded_rect(
                Box(row.x + 1, row.bottom + row.h * 0.05, row.w - 2, row.h * 0.05), 1, sheet.theme.slot_line
            )

    def destination(self, position: Position, move: str) -> Box:
        if Move.parse(move).to == CELL:
            return self.places.cells[position.cells.index(None)]
        return super().destination(position, move)

    def drop_zones(self, position: Position) -> dict[str, Box]:
        """Any cell stands for the first that is empty."""
        return {cell_id(0): reduce(Box.union, self._cells(position)), **super().drop_zones(position)}

    def _cells(self, position: Position) -> list[Box]:
        return self.places.cells[: len(position.cells)]


VIEW = FreeCellView
