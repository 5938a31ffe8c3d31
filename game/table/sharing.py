"""What the player can send to others: a deal, a position or a result. None of it spoils a hidden card."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game.language import tr
from game.link_moves import MOST_MOVES
from game.links import MAX_LINK_LENGTH, Deal
from game.player import daily
from game.player.results import Result
from game.table import phrases
from game.table.context import Context
from game.table.words import Words
from game.ui.sheet import Button

STARS = 3


def share_deal(context: Context, deal: Deal) -> None:
    context.window.close_dialogs()
    context.host.share(context.host.address + deal.link)


def share_position(context: Context, deal: Deal, moves: Sequence[str], was_lost_from_here: bool = False) -> None:
    link = deal.link_after(moves)
    if len(link) > MAX_LINK_LENGTH or len(moves) > MOST_MOVES:
        context.window.tell(tr("Send to a friend"), tr("This game has too many moves to fit in a link."))
        return
    dare = tr("I lost from here. Can you save it?") if was_lost_from_here else tr("Can you win from here?")
    context.window.close_dialogs()
    context.host.share(f"{dare}\n{context.host.address}{link}")


def send_position_button(
    context: Context, deal: Deal, moves: Sequence[str], was_lost_from_here: bool = False
) -> Button:
    send = partial(share_position, context, deal, moves, was_lost_from_here)
    return Button("send-position", tr("Send to a friend"), send, "share", repeats=False)


def share_win(context: Context, game_words: Words[Any], win: Result, deal: Deal) -> None:
    results = context.profile.results
    stars, shown = daily.stars_of(win), daily.manner_of(win) is daily.Manner.SHOWN
    heading = phrases.listed(
        game_words.title, *game_words.rules_in_force(deal, win.scoring), game_words.deal_name(deal, win.daily)
    )
    manner = tr("Won without help") if win.clean else tr("Shown") if shown else ""
    lines = [
        f"♠♥ {heading} ♦♣",
        f"{'★' * stars:☆<{STARS}} {phrases.listed(game_words.effort(win.moves), phrases.clock(win.seconds), manner)}",
    ]
    if win.daily and (days := daily.streak(results, daily.daily_modes(), context.host.today())):
        lines.append(phrases.streak(days))
    link = context.host.address + deal.link
    dare = tr("Can you beat it?") if win.moves else tr("Can you match it?")
    lines += [link] if shown else [dare, f"{link}&beat={win.moves}"]
    context.host.share("\n".join(lines))
