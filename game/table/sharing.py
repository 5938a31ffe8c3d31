"""Text for others to read. It spoils nothing of a deal."""

from typing import Any

from game.language import tr
from game.links import Deal
from game.player import daily
from game.player.results import Result
from game.table import phrases
from game.table.context import Context
from game.table.words import Words

STARS = 3


def share_deal(context: Context, deal: Deal) -> None:
    context.window.close_dialogs()
    context.host.share(context.host.address + deal.link)


def share_win(context: Context, game_words: Words[Any], win: Result, deal: Deal) -> None:
    results = context.profile.results
    stars, shown = daily.stars_of(results, win), daily.manner_of(results, win) is daily.Manner.SHOWN
    heading = phrases.listed(
        game_words.title, *game_words.rules_in_force(deal, win.scoring), game_words.deal_name(deal, win.daily)
    )
    manner = tr("Clean win") if win.clean else tr("Shown") if shown else ""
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
