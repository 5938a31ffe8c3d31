"""The buttons and keys that open the dialogs."""

from collections.abc import Sequence
from functools import partial

from game.language import mark, tr, tr_as
from game.table.context import Context
from game.table.keys import Binding
from game.ui.sheet import Button


def buttons(context: Context) -> dict[str, Button]:
    """Those that the menu and a table both offer."""
    pages = {
        "daily": (tr("Daily deal"), "calendar", ""),
        "stats": (tr_as("under an icon", "Statistics"), "stats", tr("Statistics")),
        "pick": (tr("By number"), "hash", tr("Play a deal by number")),
        "rules": (tr("Rules"), "rules", ""),
        "settings": (tr("Settings"), "settings", ""),
        "keys": (tr("Keys"), "keyboard", ""),
    }
    open_page = context.routes.open
    return {
        page: Button(page, label, partial(open_page, page), icon, spoken=spoken)
        for page, (label, icon, spoken) in pages.items()
    }


def toggle_sound(context: Context) -> None:
    context.profile.change(sound=not context.settings["sound"])
    context.window.notices.toast(tr("Sound on.") if context.settings["sound"] else tr("Sound off."))
    context.window.sound = "home"


def _opens(key: str, meaning: str, page: str) -> Binding[Context]:
    return Binding((key,), meaning, lambda context, _: context.routes.open(page))


SHORTCUTS: Sequence[Binding[Context]] = (
    _opens("c", mark("Daily deal"), "daily"),
    _opens("s", mark("Statistics"), "stats"),
    _opens("l", mark("Practice"), "practice"),
    _opens("i", mark("Rules"), "rules"),
    _opens("o", mark("Settings"), "settings"),
    _opens("?", mark("Keys"), "keys"),
    Binding(("m",), mark("Mute"), lambda context, _: toggle_sound(context)),
)
