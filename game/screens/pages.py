"""The dialogs that open by name, and the buttons and keys that lead to them. Each is imported when it is wanted."""

from collections.abc import Sequence
from functools import partial

from game.language import mark, tr, tr_as
from game.table.context import Context
from game.table.keys import Binding
from game.ui.dialog import Dialog
from game.ui.sheet import Button


def dialog(context: Context, page: str) -> Dialog:
    match page:
        case "daily":
            from game.screens.daily import DailyDialog

            return DailyDialog(context)
        case "stats":
            from game.screens.statistics import StatisticsDialog

            return StatisticsDialog(context)
        case "past-games":
            from game.screens.past_games import PastGamesDialog

            return PastGamesDialog(context)
        case "rules":
            from game.screens.rules import RulesDialog

            return RulesDialog(context)
        case "pick":
            from game.screens.deal_number import DealNumberDialog

            return DealNumberDialog(context)
        case "settings":
            from game.screens.settings import SettingsDialog

            return SettingsDialog(context)
        case "keys":
            from game.screens.keys import keys_dialog

            return keys_dialog(SHORTCUTS)
        case _:
            from game.screens.more import more_dialog

            return more_dialog(context, buttons(context), partial(toggle_sound, context))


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
