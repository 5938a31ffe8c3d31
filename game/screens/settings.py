"""The settings dialog."""

from collections.abc import Mapping
from functools import partial

import pygame

from game.art.backs import BACKS
from game.art.deck import ASPECT
from game.card_names import INTERNATIONAL, LOCAL_LETTERS
from game.definition import DIFFICULTIES
from game.language import LANGUAGES, in_use, tr, tr_as, tr_count
from game.player.room import LEAST_RESULTS
from game.player.settings import AUTO, TEXT_SIZES
from game.screens.transfer import export_file
from game.table import phrases
from game.table.context import Context
from game.table.games import every_games_words
from game.table.rows import setting_choice, setting_switch
from game.ui.cards.images import CardImages
from game.ui.dialog import Dialog
from game.ui.form import Form, named
from game.ui.geometry import Box
from game.ui.paint import CENTRE
from game.ui.renderer import Sprite
from game.ui.sheet import Button
from game.ui.themes import THEMES

SWATCH = 44


class SettingsDialog(Dialog):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._tab = "game"

    @property
    def title(self) -> str:
        return tr("Settings")

    def fill(self, form: Form) -> None:
        tabs = {"game": tr("Game"), "look": tr("Look"), "language": tr("Language"), "data": tr("Data")}
        form.choice("tab", tr("Section"), tabs, self._tab, self._show, titled=False)
        {"game": self._game, "look": self._look, "language": self._language, "data": self._data}[self._tab](form)

    def _show(self, tab: str) -> None:
        self._tab = tab

    def _game(self, form: Form) -> None:
        context, settings = self._context, self._context.settings
        self._fill_deals(form)
        switch = partial(setting_switch, context, form)
        switch("live_verdict", tr("Live “Can I still win?”"), tr("It counts as help, so wins set no records."))
        switch("show_clock", tr("Show the clock"))
        switch("show_score", tr("Show the score"))
        switch("sound", tr("Sound"))
        for game_words in every_games_words():
            form.heading(game_words.title)
            if settings["deals"] != "any":
                grades = {grade: phrases.grade(grade) for grade in DIFFICULTIES}
                setting_choice(context, form, game_words.game.difficulty.name, tr("Difficulty"), grades)
            game_words.fill_settings(context, form)
        form.note(tr("A change of rules applies from the next deal."))

    def _fill_deals(self, form: Form) -> None:
        settings = self._context.settings
        kinds = {"fair": tr("No guessing needed"), "winnable": tr("Can be won"), "any": tr("Any deal")}
        meanings = {
            "fair": tr(
                "Good play wins each of these, with no undo. With a limit on passes, they may still need a guess."
            ),
            "winnable": tr("Each can be won, but may need a guess or an undo."),
            "any": tr("Shuffled at random, as with real cards. Some cannot be won."),
        }

        def choose(kind: str) -> None:
            self._context.routes.change_settings(
                {"deals": "any" if kind == "any" else "winnable", "fair": kind == "fair"}
            )

        chosen = "fair" if settings["fair"] and settings["deals"] != "any" else settings["deals"]
        form.choice("set-deals", tr("Deals"), kinds, chosen, choose)
        form.note(meanings[chosen])

    def _look(self, form: Form) -> None:
        context, painter = self._context, form.painter
        tables = {
            "green": tr("Green"),
            "blue": tr("Blue"),
            "wine": tr("Wine"),
            "dark": tr("Dark"),
            "contrast": tr("Contrast"),
        }
        for name, box in self._swatches(form, "table", tr_as("the felt", "Table"), tables, SWATCH):
            form.rounded_rect(
                box, 10, THEMES[name].felt_centre, "#ffffff" if THEMES[name].high_contrast else "#ffffff50"
            )
        for name, box in self._swatches(
            form, "back", tr("Card back"), {name: tr(BACKS[name]) for name in BACKS}, SWATCH * ASPECT
        ):
            if image := self._context.window.display.card_picture(("back", name), partial(self._back, name)):
                left, top = painter.px(box.cx) - image.width // 2, painter.px(box.cy) - image.height // 2
                form.sprites.append(Sprite(image, left, top))
        choice, switch = partial(setting_choice, context, form), partial(setting_switch, context, form)
        choice("faces", tr("Card faces"), {AUTO: tr("By size"), "classic": tr("Classic"), "large": tr("Large index")})
        choice("text_size", tr("Text size"), {size: phrases.percent(size / 100) for size in TEXT_SIZES})
        choice("speed", tr("Animation speed"), {"slow": tr("Slow"), "normal": tr("Normal"), "fast": tr("Fast")})
        switch("reduce_motion", tr("Reduce motion"), tr("Always reduced when your device asks for it."))
        switch("four_colour", tr("Four-colour deck"))
        if local := LOCAL_LETTERS.get(in_use().code):
            change = tr("{letters} in place of {local}", letters=" ".join(INTERNATIONAL), local=" ".join(local))
            switch("international_letters", tr("International letters"), change)
        switch("left_handed", tr("Left-handed layout"))

    def _language(self, form: Form) -> None:
        routes = self._context.routes
        chosen, change = routes.link_language or self._context.settings["language"], routes.change_settings
        for code, name in {AUTO: tr("As this device"), **LANGUAGES}.items():
            box = form.row(44, 4)
            form.rounded_rect(box, 12, form.theme.raised, form.theme.accent if code == chosen else None, 2)
            form.text(name, Box(box.x + 14, box.y, box.w - 50, box.h), 16)
            if code == chosen:
                form.icon("check", box.right - 22, box.cy, 20, form.theme.accent)
            form.control(Button(f"set-language-{code}", name, partial(change, {"language": code})), box, code == chosen)
        form.y += 6
        form.note(tr("The translations were made by a language model. No native speaker has read them."))

    def _back(self, name: str) -> pygame.Surface:
        style = self._context.deck_style(True)._replace(back=name)
        return CardImages(SWATCH, self._context.window.viewport.scale, style).image(None)

    def _swatches(
        self, form: Form, setting: str, label: str, names: Mapping[str, str], height: float
    ) -> list[tuple[str, Box]]:
        """A row of choices by picture; where each picture goes."""
        form.label(label)
        pictures = []
        longest = max(form.painter.width(word, 10) for text in names.values() for word in text.split())
        for (name, text), box in zip(
            names.items(), form.cells(len(names), max(SWATCH, longest) + 6, height + 38, 2), strict=True
        ):
            chosen = self._context.settings[setting] == name
            if chosen:
                form.rounded_rect(box, 12, form.theme.raised, form.theme.accent, 2)
            form.text(text, Box(box.x + 3, box.bottom - 29, box.w - 6, 26), 12, align=CENTRE)
            choose = partial(self._context.routes.change_settings, {setting: name})
            form.control(Button(f"set-{setting}-{name}", named(label, text), choose), box, chosen)
            pictures.append((name, Box(box.cx - SWATCH / 2, box.y + 7, SWATCH, height)))
        return pictures

    def _data(self, form: Form) -> None:
        context, host = self._context, self._context.host
        form.heading(tr("Your data"))
        form.paragraph(
            tr(
                "Games, statistics and settings stay on this device. To take them to another, export them here "
                "and import the file there. An import adds to the games and statistics that it finds."
            )
        )
        form.buttons(
            Button("export", tr("Export"), partial(export_file, context), "export", repeats=False),
            Button("import", tr("Import"), host.choose_file, "import", repeats=False),
        )
        if context.profile.store.unsaved and len(context.profile.results.by_id) >= LEAST_RESULTS:
            form.buttons(Button("make-room", tr("Make room"), partial(context.routes.open, "make-room"), primary=True))
        if aside := len(context.profile.store.kept_aside()):
            form.note(
                tr_count(
                    "{count} unreadable save is kept aside, and goes into any export.",
                    "{count} unreadable saves are kept aside, and go into any export.",
                    aside,
                )
            )
        form.heading(tr("In Safari"))
        form.paragraph(
            tr(
                "Safari erases a site's data after seven days without a visit. To keep yours, export it here, "
                "then install the game. The installed game starts empty, so import the file there."
            )
        )
        form.note(tr("On an iPhone or iPad, choose Share and Add to Home Screen. On a Mac, File and Add to Dock."))
        form.heading(tr("About"))
        form.paragraph(tr("Free software, with no adverts, accounts or tracking."))
        install = [Button("install-app", tr("Install"), host.install, "import")] if host.can_install() else []
        form.buttons(Button("licences", tr("Licences"), host.show_licences, "info", repeats=False), *install)
