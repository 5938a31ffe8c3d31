"""The commands that do not fit on the toolbar, the most wanted first."""

from functools import partial
from typing import Any

from game.language import tr
from game.screens.pages import buttons, toggle_sound
from game.table import phrases
from game.table.context import Context
from game.table.panels.toolbar import fill_folded, fold
from game.table.scene import TableScene
from game.table.sharing import send_position_button, share_deal
from game.ui.dialog import Dialog, Message
from game.ui.form import Form, named
from game.ui.sheet import Button


def more_dialog(context: Context) -> Dialog:
    pages = buttons(context)

    def table() -> TableScene[Any]:
        """Not always the one that it opened over: a review, or a change of rules, puts another in its place."""
        assert isinstance(context.window.scene, TableScene)
        return context.window.scene

    def rows(form: Form) -> None:
        scene, session = table(), table().session
        fill_folded(context.window, form, fold(scene.view.areas, scene.tools()))
        # Small screens have no room for all of these beside the cards.
        facts = (named(fact.label, fact.value) for fact in scene.figures())
        form.note(phrases.listed(scene.subtitle, *facts))
        if caveat := scene.words.caveat(session.deal):
            form.note(caveat)
        commands = [
            Button("can-win", tr("Can I still win?"), scene.help.judge, "question"),
            Button("show-me", tr("Show me"), scene.help.show_me, "play"),
            *(
                scene.input.commands()
                if scene.phase == "playing"
                else [Button("result", tr("Show the result"), scene.show_result, "star")]
            ),
            send_position_button(context, session.deal, session.history.moves, scene.help.is_at_second_chance),
            Button("share", tr("Share this deal"), partial(share_deal, context, session.deal), "share"),
        ]
        if not session.is_played and (left := context.profile.saves.last_left(session.deal.game)):
            commands.append(
                Button("return", tr("Go back to the game that you left"), partial(context.routes.resume, left), "undo")
            )
        form.items(*commands)
        form.rounded_rect(form.row(1, 6), 0, form.theme.line)
        is_on = context.settings["sound"]
        mute = Button(
            "mute",
            tr("Mute") if is_on else tr("Sound on"),
            partial(toggle_sound, context),
            "mute" if is_on else "sound",
        )
        past = Button("past-games", tr("Past games"), partial(context.routes.open, "past-games"), "history")
        tools = [pages["settings"], pages["rules"], pages["stats"], past, pages["daily"], pages["pick"]]
        tools += [mute, pages["keys"]]
        form.tools(tools, form.cells(len(tools), 68, 54, 0))

    return Message(table().words.title, rows, 500)
