"""A game's moves in columns, each marked as its review judged it."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from game.review.game_review import ListedMove
from game.ui.fonts import Face
from game.ui.form import Form
from game.ui.geometry import Box
from game.ui.paint import RIGHT
from game.ui.sheet import Button

ROW, COLUMNS = 30, 3
LEAST_ROWS = 3


def fill_moves(
    form: Form, moves: Sequence[ListedMove], index: int, height: float, go_to: Callable[[int], None]
) -> None:
    """As many as fit, a page at a time, so that the list holds still under the pointer."""
    rows = min(int(height // ROW), math.ceil(len(moves) / COLUMNS))
    if not moves or height < LEAST_ROWS * ROW:
        return
    here = max((place for place, move in enumerate(moves) if move.index <= index), default=-1)
    # Pages share a row, whose moves lead on to the next page.
    stride = max(1, rows - 1) * COLUMNS
    first = 0 if len(moves) <= rows * COLUMNS else max(here, 0) // stride * stride
    theme, area = form.theme, form.row(rows * ROW, 0)
    cells = area.grid(rows * COLUMNS, COLUMNS)
    for place, (move, box) in enumerate(zip(moves[first:], cells, strict=False), first):
        if place == here:
            form.rounded_rect(box.grown(-1), 7, theme.raised, move.colour or theme.muted)
        form.text(str(move.number), Box(box.x, box.y, 26, box.h), 11, theme.muted, align=RIGHT)
        words, face = f"{move.text} {move.mark}".strip(), Face.BOLD if move.mark else Face.TEXT
        form.text(words, Box(box.x + 32, box.y + 6, box.w - 34, box.h - 12), 14, move.colour, face)
        form.control(Button(f"move-{move.number}", move.spoken, partial(go_to, move.index)), box, place == here, 7)
