"""The commands that do not fit on the toolbar."""

from functools import partial
from typing import TYPE_CHECKING, Any

from game.links import TITLES
from game.player.session import Session
from game.screens import wording
from game.screens.daily import DailyDialog
from game.screens.deal_number import DealNumberDialog
from game.screens.help import RulesDialog, keys_dialog
from game.screens.settings import SettingsDialog
from game.screens.statistics import StatisticsDialog
from game.screens.transfer import share_deal
from game.ui.form import Form
from game.ui.panels import Dialog, Message
from game.ui.sheet import Button

if TYPE_CHECKING:
    from game.app import App
    from game.screens.table import TableScene


def places_to_go(app: "App") -> list[Button]:
    """The dialogs that open from the menu and from a table alike."""
    return [
        Button("daily", "Daily deal", lambda: app.open_dialog(DailyDialog(app)), "calendar"),
        Button("stats", "Statistics", lambda: app.open_dialog(StatisticsDialog(app)), "stats"),
        Button("rules", "Rules", lambda: app.open_dialog(RulesDialog(app)), "rules"),
        Button("keys", "Keys", lambda: app.open_dialog(keys_dialog()), "keyboard"),
        Button("settings", "Settings", lambda: app.open_dialog(SettingsDialog(app)), "settings"),
    ]


def toggle_sound(app: "App") -> None:
    app.profile.change(sound=not app.settings.sound)
    app.notices.toast("Sound on." if app.settings.sound else "Sound off.")
    app.sound("home")


def _described(session: Session) -> str:
    return f"{session.deal.name.lower()} ({wording.counted(session.history.cursor, 'move')})"


def more_dialog(scene: "TableScene[Any]") -> Dialog:
    app, session = scene.app, scene.session

    def rows(form: Form) -> None:
        form.note(scene.subtitle)
        sound = app.settings.sound
        form.items(
            Button("can-win", "Can I still win?", scene.coach.judge, "question"),
            Button("show-me", "Show me", scene.coach.show_me, "eye"),
            Button("share", "Share this deal", partial(share_deal, app, session), "share"),
            Button(
                "pick",
                "Play a deal by number",
                lambda: app.open_dialog(DealNumberDialog(app, session.deal.game)),
                "hash",
            ),
            *places_to_go(app),
            Button(
                "mute",
                "Mute" if sound else "Turn sound on",
                partial(toggle_sound, app),
                "mute" if sound else "sound",
            ),
        )
        if left := app.profile.last_left(session.deal.game):
            form.buttons(Button("return", f"Go back to {_described(left)}", partial(app.go.go_back, left), "undo"))
        others = [other for other in app.profile.sessions(session.deal.game) if other is not session]
        for other in [other for other in others if other.is_under_way][:5]:
            form.buttons(
                Button(f"resume-{other.id}", f"Resume {_described(other)}", partial(app.go.resume, other), "play")
            )

    return Message(TITLES[session.deal.game], rows, 500)
