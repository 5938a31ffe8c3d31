"""The list of keys."""

from collections.abc import Sequence
from typing import Any

from game.games import GAMES
from game.language import tr
from game.practice.keys import PUZZLE_KEYS
from game.screens.pages import SHORTCUTS
from game.table.context import Context
from game.table.games import view_class_of, words_of
from game.table.keys import Binding, screen_reader_note
from game.table.scene import TABLE_KEYS
from game.ui.dialog import Dialog, Message
from game.ui.form import Form


def keys_dialog(context: Context) -> Dialog:
    def listed(bindings: Sequence[Binding[Any]]) -> dict[str, str]:
        return {binding.label: tr(binding.meaning) for binding in bindings}

    def rows(form: Form) -> None:
        form.note(screen_reader_note())
        focus = {tr("Tab, arrows"): tr("Move the focus"), tr("Enter, Space"): tr("Press, pick up or put down")}
        sections = {tr("Anywhere"): focus | listed(SHORTCUTS), tr("At a table"): listed(TABLE_KEYS)}
        # A game that has yet to be fetched joins the list when it arrives.
        for game in [name for name, rules in GAMES.items() if context.jobs.has(rules.part)]:
            input_class = view_class_of(game).input_class
            if keys := (*input_class.keys, *input_class.game_keys):
                sections[words_of(game).title] = listed(keys)
        sections[tr("Review")] = {
            tr("Left, right"): tr("Step through the game"),
            tr("Page Up, Page Down"): tr("Go to a moment"),
        }
        sections[tr("Practice")] = listed(PUZZLE_KEYS)
        for heading, meanings in sections.items():
            form.heading(heading)
            form.pairs(meanings)

    return Message(tr("Keys"), rows, 520)
