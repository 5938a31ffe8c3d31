"""A table's toolbar: which of its buttons show, and where. Those that find no room fold away under More."""

from collections.abc import Sequence
from functools import partial

from game.language import tr
from game.table.areas import Areas, draw_bar
from game.ui.dialog import Message
from game.ui.form import Form
from game.ui.geometry import Box
from game.ui.sheet import TOUCH_SIZE, Button, Sheet
from game.ui.window import Window

MORE = "more"
FOLDED_FIRST = ("replay", "redo", "new")
FEWEST = 4
TOOL_WIDTH = 74
STACKED_HEIGHT = 40


def fold(areas: Areas, tools: Sequence[Button]) -> list[Button]:
    """The tools that go under More. The first (Menu) and the last (Hint and Undo) always stay."""
    area = areas.tools
    room = max(FEWEST, int(area.h // STACKED_HEIGHT if area.h > area.w else area.w // TOUCH_SIZE))
    if len(tools) <= room:
        return []
    others = [tool.id for tool in tools[1:] if tool.id != MORE]
    order = dict.fromkeys([*(name for name in FOLDED_FIRST if name in others), *others])
    folded = list(order)[: len(others) + 2 - room]
    return [tool for tool in tools if tool.id in folded]


def draw_toolbar(window: Window, sheet: Sheet, areas: Areas, tools: Sequence[Button]) -> None:
    folded = fold(areas, tools)
    shown = [tool for tool in tools if tool not in folded]
    if folded and all(tool.id != MORE for tool in tools):
        dialog = Message(tr("More"), lambda form: fill_folded(window, form, folded))
        shown.insert(1, Button(MORE, tr("More"), partial(window.open_dialog, dialog), "more"))
    draw_bar(sheet, areas.bar)
    sheet.tools(shown, _boxes(areas, shown))


def fill_folded(window: Window, form: Form, folded: Sequence[Button]) -> None:
    def run(tool: Button) -> None:
        window.close_dialogs()
        tool.action()

    if folded:
        tools = [tool._replace(action=partial(run, tool)) for tool in folded]
        form.tools(tools, form.cells(len(tools), 52, TOUCH_SIZE + 4, 0))


def _boxes(areas: Areas, tools: Sequence[Button]) -> list[Box]:
    area, count = areas.tools, len(tools)
    if area.h > area.w:
        return area.grown(0, -max(0, area.h - count * TOOL_WIDTH) / 2).rows(count)
    # Hint, Redo and Undo stand a little apart from the others, where there is room.
    apart = next((index + 1 for index, tool in enumerate(tools) if tool.id == MORE), count)
    gap = min(TOOL_WIDTH / 2, max(0, area.w - count * 56)) if apart < count and count > FEWEST else 0
    width = min(area.w - gap, count * TOOL_WIDTH)
    row = area._replace(x=area.cx - (width + gap) / 2, w=width)
    boxes = [box.moved(gap if index >= apart else 0, 0) for index, box in enumerate(row.columns(count))]
    return [box._replace(x=2 * area.cx - box.right) for box in boxes] if areas.is_mirrored else boxes
