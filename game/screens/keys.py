"""The list of keys."""

from collections.abc import Sequence
from typing import Any

from game.language import tr
from game.practice.scene import PUZZLE_KEYS
from game.table.keys import Binding, screen_reader_note
from game.table.presenters import PRESENTERS
from game.table.scene import TABLE_KEYS
from game.ui.dialog import Dialog, Message
from game.ui.form import Form


def keys_dialog(shortcuts: Sequence[Binding[Any]]) -> Dialog:
    def listed(bindings: Sequence[Binding[Any]]) -> dict[str, str]:
        return {binding.label: tr(binding.meaning) for binding in bindings}

    def rows(form: Form) -> None:
        form.note(screen_reader_note())
        focus = {tr("Tab, arrows"): tr("Move the focus"), tr("Enter, Space"): tr("Press, pick up or put down")}
        sections = {tr("Anywhere"): focus | listed(shortcuts), tr("At a table"): listed(TABLE_KEYS)}
        sections |= {presenter.title: listed(presenter.keys) for presenter in PRESENTERS.values() if presenter.keys}
        sections[tr("Review")] = {
            tr("Left, right"): tr("Step through the game"),
            tr("Page Up, Page Down"): tr("Go to a moment"),
        }
        sections[tr("Practice")] = listed(PUZZLE_KEYS)
        for heading, keys in sections.items():
            form.heading(heading)
            form.pairs(keys)

    return Message(tr("Keys"), rows, 520)
