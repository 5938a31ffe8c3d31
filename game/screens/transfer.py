"""Export and import."""

from functools import partial

from game.cards import InputError
from game.language import tr
from game.player.results import LOST, WON, read_results
from game.player.settings import chosen_only, settings_in
from game.player.storage.documents import read_backup
from game.table import phrases
from game.table.context import Context
from game.ui.sheet import Button


def export_file(context: Context) -> None:
    context.host.save_file(f"solitaire-{context.host.today().isoformat()}.json", context.profile.export())


def import_file(context: Context, data: bytes) -> None:
    profile, notices = context.profile, context.window.notices
    try:
        backup = read_backup(data)
        profile.import_backup(backup)
    except InputError as error:
        context.window.tell(tr("Not imported"), phrases.sentences(str(error), tr("Nothing has changed.")))
        return
    context.routes.menu()
    ended = sum(result.outcome in (WON, LOST) for result in read_results(backup).results)
    games = len({one.id for one in profile.saves.under_way()} & {copy["id"] for copy in backup["games"]})
    imported = tr(
        "Imported. Finished games: {finished}. Games in progress: {unfinished}.", finished=ended, unfinished=games
    )
    theirs = chosen_only(settings_in(backup))
    if theirs == chosen_only(profile.settings):
        notices.toast(imported)
    else:
        take = Button("take-settings", tr("Use its settings"), partial(context.routes.change_settings, theirs))
        notices.warn(phrases.sentences(imported, tr("Your settings are kept. The file's are different.")), take)
