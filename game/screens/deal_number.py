"""A keypad for choosing a deal by its number."""

from functools import partial
from typing import TYPE_CHECKING

from game.cards import MAX_DEAL, InputError, parse_deal_number
from game.links import numbered
from game.player.dealer import passes_for
from game.screens.wording import sentence
from game.ui.fonts import Face
from game.ui.form import Form
from game.ui.paint import CENTRE
from game.ui.panels import Dialog
from game.ui.sheet import Button
from game.ui.themes import BAD

if TYPE_CHECKING:
    from game.app import App


class DealNumberDialog(Dialog):
    title = "Deal number"
    width = 380

    def __init__(self, app: "App", game: str) -> None:
        super().__init__()
        self._app, self._game = app, game
        self._digits = self._problem = ""

    def key(self, name: str) -> bool:
        if name == "Backspace" or (len(name) == 1 and name in "0123456789"):
            self._type(name)
            # So that Enter plays the number that was typed.
            self._app.input.move_focus("pick-play")
            return True
        return False

    def fill(self, form: Form) -> None:
        box = form.row(48)
        form.plate(box, 12, "#00000050", form.theme.line)
        shown = self._digits or f"1 to {MAX_DEAL}"
        form.text(
            shown,
            box,
            24 if self._digits else 16,
            "" if self._digits else form.theme.muted,
            Face.BOLD,
            CENTRE,
        )
        form.speak(f"Deal number: {shown}", box)
        if self._problem:
            form.paragraph(self._problem, 13, BAD)
        digit = {name: Button(f"pick-{name}", name, partial(self._type, name)) for name in "0123456789"}
        for row in ("123", "456", "789"):
            form.buttons(*(digit[name] for name in row))
        erase = Button("pick-erase", "", partial(self._type, "Backspace"), "backspace", spoken="Erase a digit")
        form.buttons(erase, digit["0"], Button("pick-play", "Play", self._play, primary=True))

    def _type(self, name: str) -> None:
        self._digits = self._digits[:-1] if name == "Backspace" else (self._digits + name)[: len(str(MAX_DEAL)) + 1]
        self._problem = ""
        self._app.say(self._digits or "Empty")

    def _play(self) -> None:
        settings = self._app.settings
        try:
            number = parse_deal_number(self._digits)
        except InputError as error:
            self._problem = f"{sentence(str(error))}." if self._digits else "Type a deal number first."
            self._app.say(self._problem)
            return
        self._app.go.choose(numbered(self._game, number, settings.draw, passes_for(settings, settings.draw)))
