"""Sharing, export and import."""

from typing import TYPE_CHECKING

from game.cards import InputError
from game.links import KLONDIKE, PAT_HAND, TITLES, Deal
from game.player.documents import read_backup
from game.player.results import LOST, WON, Result
from game.player.session import Session
from game.player.statistics import daily_streak, daily_wins
from game.screens import wording

if TYPE_CHECKING:
    from game.app import App


def share_deal(app: "App", session: Session) -> None:
    app.close_dialogs()
    app.host.share(app.host.address + session.deal.link)


def share_result(app: "App", session: Session) -> None:
    share_win(app, app.profile.results[session.id], session.deal)


def share_win(app: "App", result: Result, deal: Deal) -> None:
    game = TITLES[deal.game] + (f", draw {deal.draw}" if deal.game == KLONDIKE else "")
    moves = wording.counted(result.moves, "swap" if deal.game == PAT_HAND else "move")
    lines = [
        f"{game}, " + (f"daily deal {result.daily}" if result.daily else deal.name.lower()),
        f"Won in {wording.clock(result.seconds)} with {moves}"
        + (", a clean win" if result.clean else ", with help or on a second look"),
    ]
    if result.daily:
        streak = daily_streak(daily_wins(app.profile.results.values(), result.mode), app.host.today())
        lines.append(f"Streak: {wording.counted(streak, 'day')}")
    app.host.share("\n".join([*lines, app.host.address + deal.link]))


def export_file(app: "App") -> None:
    app.host.save_file(f"solitaire-{app.host.today().isoformat()}.json", app.profile.export())


def import_file(app: "App", data: bytes) -> None:
    try:
        backup = read_backup(data)
    except InputError as error:
        app.notices.tell("Not imported", f"That file was not imported because {error}. Nothing has changed.")
        return
    app.go.menu()
    app.profile.restore(backup)
    ended = sum(result.outcome in (WON, LOST) for result in backup.results)
    counts = f"{wording.counted(ended, 'result')} and {wording.counted(len(backup.games), 'saved game')}"
    app.notices.toast(f"Imported your settings, {counts}.")
