"""The settings dialog."""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from game.art.backs import BACKS
from game.art.deck import ASPECT
from game.klondike.scoring import VEGAS
from game.player.settings import RULES
from game.screens.transfer import export_file
from game.screens.wording import counted
from game.ui.cardset import CardSet
from game.ui.display import deck_style
from game.ui.form import Form
from game.ui.geometry import Box
from game.ui.paint import CENTRE
from game.ui.panels import Dialog
from game.ui.sheet import Button
from game.ui.stage import Sprite
from game.ui.themes import THEMES

if TYPE_CHECKING:
    import pygame

    from game.app import App

TABS = {"game": "Game", "look": "Look", "data": "Data"}
NEXT_DEAL = "A change of rules applies from the next deal."
SWATCH = 46


class SettingsDialog(Dialog):
    title = "Settings"

    def __init__(self, app: "App") -> None:
        super().__init__()
        self._app = app
        self._tab = "game"

    def fill(self, form: Form) -> None:
        form.choice("tab", "Section", TABS, self._tab, partial(setattr, self, "_tab"), titled=False)
        {"game": self._game, "look": self._look, "data": self._data}[self._tab](form)

    def _change(self, name: str, value: object) -> None:
        self._app.profile.change(**{name: value})
        if name in RULES:
            self._app.notices.toast(NEXT_DEAL)

    def _choice(self, form: Form, name: str, label: str, options: Mapping[Any, str]) -> None:
        form.choice(f"set-{name}", label, options, getattr(self._app.settings, name), partial(self._change, name))

    def _switch(self, form: Form, name: str, label: str, detail: str = "") -> None:
        on = getattr(self._app.settings, name)
        form.switch(f"set-{name.replace('_', '-')}", label, on, partial(self._change, name, not on), detail)

    def _game(self, form: Form) -> None:
        settings = self._app.settings
        form.heading("Rules")
        form.note(NEXT_DEAL)
        self._choice(form, "deals", "Deals", {"winnable": "Winnable", "any": "Any deal"})
        if settings.deals == "winnable":
            grades = {name: name.title() for name in ("mixed", "easy", "medium", "hard")}
            self._choice(form, "difficulty", "Klondike difficulty", grades)
        self._choice(form, "draw", "Klondike stock", {1: "Draw 1", 3: "Draw 3"})
        scorings = {name: name.title() for name in ("standard", "timed", "vegas", "none")}
        self._choice(form, "scoring", "Klondike scoring", scorings)
        if settings.scoring == VEGAS:
            self._switch(form, "vegas_total", "Running total", "Vegas allows one pass in draw 1, and three in draw 3.")
        form.heading("Play")
        self._switch(form, "auto_play", "Auto-play", "Safe cards go to the foundations by themselves.")
        self._switch(
            form, "live_verdict", "Live “Can I still win?”", "Counts as help: no records, and no Vegas winnings."
        )
        self._switch(form, "show_clock", "Show the clock")
        self._switch(form, "show_score", "Show the score")
        self._switch(form, "sound", "Sound")

    def _look(self, form: Form) -> None:
        for name, box in self._swatches(
            form, "table", "Table", {name: theme.name for name, theme in THEMES.items()}, SWATCH
        ):
            form.plate(box, 10, THEMES[name].felt_centre, "#ffffff" if THEMES[name].high_contrast else "#ffffff50")
        painter = form.painter
        for name, box in self._swatches(form, "back", "Card back", BACKS, SWATCH * ASPECT):
            image = painter.image(("back", name), partial(self._back, name))
            form.sprites.append(
                Sprite(image, painter.px(box.cx) - image.width // 2, painter.px(box.cy) - image.height // 2)
            )
        self._choice(form, "faces", "Card faces", {"auto": "By size", "classic": "Classic", "large": "Large index"})
        self._switch(form, "four_colour", "Four-colour deck")
        self._switch(form, "left_handed", "Left-handed layout")
        self._switch(form, "low_stock", "Stock at the bottom", "On an upright phone or tablet.")
        self._switch(form, "reduce_motion", "Reduce motion", "Always reduced when your device asks for it.")

    def _back(self, name: str) -> "pygame.Surface":
        style = deck_style(self._app.settings._replace(back=name), True)
        return CardSet(SWATCH, self._app.viewport.scale, style).image(None)

    def _swatches(
        self, form: Form, setting: str, label: str, names: Mapping[str, str], height: float
    ) -> list[tuple[str, Box]]:
        """A row of choices by picture; where each picture goes."""
        form.text(label, form.row(20, 4), 14, form.theme.muted)
        pictures = []
        for (name, text), box in zip(names.items(), form.row(height + 34).columns(len(names), 2), strict=True):
            chosen = getattr(self._app.settings, setting) == name
            if chosen:
                form.plate(box, 12, form.theme.raised, form.theme.accent, 2)
            form.text(text.split()[-1].title(), Box(box.x + 3, box.bottom - 23, box.w - 6, 16), 11, align=CENTRE)
            button = Button(f"set-{setting}-{name}", f"{label}: {text}", partial(self._change, setting, name))
            form.control(button, box, chosen)
            pictures.append((name, Box(box.cx - SWATCH / 2, box.y + 7, SWATCH, height)))
        return pictures

    def _data(self, form: Form) -> None:
        app = self._app
        form.heading("Your data")
        form.paragraph(
            "Games, statistics and settings stay on this device. To take them to another, export them here "
            "and import the file there. An import adds to the games and statistics that it finds."
        )
        form.buttons(
            Button("export", "Export", partial(export_file, app), "export"),
            Button("import", "Import", app.host.choose_file, "import"),
        )
        if aside := app.profile.vault.kept_aside():
            form.note(f"{counted(len(aside), 'unreadable save')} kept aside. An export includes them.")
        form.heading("About")
        form.paragraph("Free software, with no adverts, accounts or tracking.")
        form.buttons(Button("licences", "Licences", app.host.show_licences, "info"))
