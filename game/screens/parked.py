"""The games in progress, as a list in which each can be resumed or given up."""

from functools import partial

from game.language import tr
from game.player.session import Session
from game.table import phrases
from game.table.context import Context
from game.table.games import words_of
from game.ui.fonts import Face
from game.ui.form import Form, named
from game.ui.geometry import Box
from game.ui.sheet import TOUCH_SIZE, Button

LABELLED_WIDTH = 124


def described(context: Context, session: Session) -> tuple[str, str]:
    game_words, record = words_of(session.deal.game), session.record
    rules = game_words.rules_in_force(record.deal, record.scoring)
    copy = context.profile.saves.copy_number(session)
    name = phrases.listed(game_words.title, game_words.deal_name(record.deal, record.daily, copy))
    return name, phrases.listed(*rules, phrases.moves(session.history.cursor), phrases.clock(session.seconds))


def game_row(form: Form, name: str, detail: str, *buttons: Button) -> None:
    """Two lines of words, with buttons beside them or, on a narrow screen, beneath."""
    is_narrow = form.width < 240
    box = form.row(56 + (TOUCH_SIZE if is_narrow else 0), 6)
    form.rounded_rect(box, 14, form.theme.raised)
    width = LABELLED_WIDTH if form.width > 4 * LABELLED_WIDTH else TOUCH_SIZE
    room = box.w - 18 - (0 if is_narrow else (width + 4) * len(buttons))
    form.text(name, Box(box.x + 12, box.y + 8, room, 20), 15, face=Face.BOLD)
    form.text(detail, Box(box.x + 12, box.y + 30, room, 16), 12, form.theme.muted)
    form.describe(f"{name}. {detail}", box._replace(w=room, h=56))
    for index, button in enumerate(buttons, -len(buttons)):
        place = Box(box.right + index * (width + 4) - 2, box.bottom - TOUCH_SIZE - 6, width, TOUCH_SIZE)
        form.button(
            button._replace(label=button.label if width > TOUCH_SIZE else "", spoken=named(button.label, name)), place
        )


def fill_parked(context: Context, form: Form) -> None:
    for session in context.profile.saves.under_way():
        give_up = Button(f"give-up-{session.id}", tr("Give up"), partial(_confirm, context, session), "flag")
        resume = Button(f"resume-{session.id}", tr("Resume"), partial(context.routes.resume, session), "play", True)
        game_row(form, *described(context, session), give_up, resume)


def _confirm(context: Context, session: Session) -> None:
    window, saves = context.window, context.profile.saves

    def give_up() -> None:
        saves.give_up(session)
        window.close_dialog()
        window.say(tr("The game is given up."))

    cost = tr("It will count as lost.") if saves.is_at_stake(session) else tr("Your statistics will not change.")
    keep = Button("keep-game", tr("Keep it"), window.close_dialog, primary=True)
    window.ask(
        tr("Give this game up?"),
        f"{described(context, session)[0]}. {cost}",
        keep,
        Button("give-up", tr("Give up"), give_up),
    )
