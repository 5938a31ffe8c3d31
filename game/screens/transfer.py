"""Export and import, and making room when the storage is full."""

from functools import partial

from game.cards import InputError
from game.language import tr, tr_count
from game.player.room import removable_results
from game.player.settings import chosen_only
from game.player.storage.documents import read_backup
from game.table import phrases
from game.table.context import Context
from game.ui.dialog import Dialog, Message
from game.ui.sheet import Button


def export_file(context: Context) -> None:
    context.host.save_file(f"solitaire-{context.host.today().isoformat()}.json", context.profile.export())


def import_file(context: Context, data: bytes) -> None:
    profile, notices = context.profile, context.window.notices
    try:
        imported = profile.import_backup(read_backup(data))
    except InputError as error:
        context.window.tell(tr("Not imported"), phrases.sentences(str(error), tr("Nothing has changed.")))
        return
    context.routes.menu()
    summary = tr(
        "Imported. Finished games: {finished}. Games in progress: {unfinished}.",
        finished=imported.finished_games,
        unfinished=imported.games_in_progress,
    )
    theirs = chosen_only(imported.settings)
    if theirs == chosen_only(profile.settings):
        notices.toast(summary)
    else:
        take = Button("take-settings", tr("Use its settings"), partial(context.routes.change_settings, theirs))
        notices.warn(phrases.sentences(summary, tr("Your settings are kept. The file's are different.")), take)


def make_room_dialog(context: Context) -> Dialog:
    profile, window = context.profile, context.window
    oldest = removable_results(profile.results)

    def remove() -> None:
        profile.results.remove(oldest)
        profile.retry()
        window.close_dialog()
        is_saving = not profile.store.unsaved
        window.tell(tr("Make room"), tr("Everything is saved again.") if is_saving else tr("There is still no room."))

    text = phrases.sentences(
        tr_count(
            "To make room, remove your {count} oldest result from this device.",
            "To make room, remove your {count} oldest results from this device.",
            len(oldest),
        ),
        tr("Your totals will fall. Records, streaks and the calendar stay. Export first to keep a copy of everything."),
    )
    return Message.saying(
        tr("Make room"),
        text,
        Button("export", tr("Export"), partial(export_file, context), "export", primary=True, repeats=False),
        Button("remove-oldest", tr("Remove them"), remove, repeats=False),
    )
