"""The layers of a table: its places, what is marked on its cards, its controls and its figures."""

from typing import TYPE_CHECKING, Any

from game.screens.chrome import draw_facts, draw_title, draw_toolbar
from game.screens.more import more_dialog
from game.ui.sheet import Button, Layer, Sheet
from game.ui.themes import MISTAKE

if TYPE_CHECKING:
    from game.screens.table import TableScene


def places(scene: "TableScene[Any]") -> Layer:
    sheet = Sheet(scene.app.display.painter)
    scene.paint_table(sheet)
    for target in scene.layout.targets.values():
        sheet.add(target._replace(pressed=True) if target.id == scene.selected else target)
    return Layer("table", f"{scene.title} table", sheet)


def markings(scene: "TableScene[Any]") -> Layer:
    sheet, coach = Sheet(scene.app.display.painter), scene.coach
    boxes, colour = [], sheet.theme.accent
    if scene.selected:
        boxes = [scene.box_of(scene.cards_at(scene.selected))]
    elif coach.suggestion:
        boxes, colour = scene.marks(coach.suggestion), MISTAKE if coach.is_warning else colour
    for box in boxes:
        # An outline alone is lost beside a pat row's, which is the same colour.
        if not sheet.theme.high_contrast:
            sheet.plate(box, scene.view.cards.radius, colour + "34")
        sheet.sprites += sheet.painter.glow(box, scene.view.cards.radius, colour)
    scene.paint_labels(sheet)
    return Layer("labels", "Rows", sheet)


def controls(scene: "TableScene[Any]") -> Layer:
    app, history, chrome = scene.app, scene.history, scene.layout.chrome
    sheet = Sheet(app.display.painter)
    tools = [
        Button("menu", "Menu", app.go.menu, "home"),
        Button("more", "More", lambda: app.open_dialog(more_dialog(scene)), "more"),
        Button("new", "New", scene.new_deal, "new", spoken="New deal"),
        Button("replay", "Replay", scene.replay, "replay", spoken="Replay this deal"),
        Button("hint", "Hint", scene.coach.hint, "hint", scene.coach.is_thinking, not scene.session.is_won),
        Button("redo", "Redo", scene.redo, "redo", enabled=history.can_redo),
        Button("undo", "Undo", scene.undo, "undo", enabled=history.can_undo),
    ]
    draw_toolbar(sheet, chrome, tools, app.settings.left_handed)
    if chrome.title:
        draw_title(sheet, chrome.title, scene.title, scene.subtitle)
    return Layer("controls", "Controls", sheet, chrome.bar)


def figures(scene: "TableScene[Any]") -> Layer:
    sheet, layout = Sheet(scene.app.display.painter), scene.layout
    draw_facts(sheet, layout.facts, scene.coach.facts() + scene.facts(), 1 if layout.chrome.facts else 0.5)
    return Layer("figures", "Figures", sheet)
