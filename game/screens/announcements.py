"""Tells the player what the platform and the storage have to report."""

from functools import partial

from game.host.base import Host
from game.language import tr
from game.player.results import LOST, WON
from game.player.room import LEAST_RESULTS
from game.table.context import Context
from game.ui.events import News
from game.ui.sheet import Button


class Announcer:
    def __init__(self, context: Context) -> None:
        self._context, self._notices = context, context.window.notices
        self._was_saving = True
        self._has_asked_to_keep = False
        self._seen: object = None

    def report(self, news: News) -> None:
        if news.kind == "update":
            reload = Button("reload", tr("Reload"), self._context.host.restart, primary=True)
            self._notices.warn(tr("A new version is ready. Your game carries over."), reload)
        elif news.kind == "offline":
            self._notices.add_to_toast(tr("Ready to play offline."))
        else:
            self._context.window.tell(tr("Note"), _in_words(news))

    def look_round(self) -> None:
        documents = self._context.profile.store
        if any(problem.is_newer for problem in documents.problems):
            self._notices.warn(
                tr("Some saved data is from a newer release. It is kept aside, and goes into any export.")
            )
        if not all(problem.is_newer for problem in documents.problems):
            self._notices.warn(tr("Some saved data is damaged. It is kept aside, and goes into any export."))
        documents.problems.clear()
        if self._was_saving and documents.unsaved:
            self._warn_of_full_storage()
        self._was_saving = not documents.unsaved
        scene = self._context.window.scene
        if self._seen != (seen := (id(scene), scene.phase)):
            self._seen = seen
            self._after_a_game(self._context.host)

    def _warn_of_full_storage(self) -> None:
        if len(self._context.profile.results.by_id) >= LEAST_RESULTS:
            make_room = Button(
                "make-room", tr("Make room"), partial(self._context.routes.open, "make-room"), primary=True
            )
            self._notices.warn(tr("The game cannot save, because its storage is full."), make_room)
        else:
            self._notices.warn(
                tr(
                    "The game cannot save: storage is full or blocked. "
                    "You can play on, and export your data from Settings."
                )
            )

    def _after_a_game(self, host: Host) -> None:
        profile = self._context.profile
        if self._has_asked_to_keep and profile.settings["offered_install"]:
            return
        results = profile.results.by_id.values()
        if not self._has_asked_to_keep and any(result.outcome in (WON, LOST) for result in results):
            self._has_asked_to_keep = True
            host.keep_storage()
        # It waits until the win has had the screen to itself.
        if (
            not any(result.outcome == WON for result in results)
            or profile.settings["offered_install"]
            or self._context.window.scene.phase in ("won", "lost")
        ):
            return
        if host.can_install():
            install = Button("install", tr("Install"), host.install, "import")
            self._notices.add_to_toast(tr("You can install this game, to open it like an app."), install)
            profile.change(offered_install=True)
        elif host.erases_unvisited_data:
            self._notices.add_to_toast(
                tr("Safari erases your games after seven days away. Settings, under Data, says how to keep them.")
            )
            profile.change(offered_install=True)


def _in_words(news: News) -> str:
    return {
        "copied": tr("Copied to the clipboard."),
        "not-copied": tr("It could not be copied to the clipboard."),
        "not-pasted": tr("The clipboard could not be read. Try Ctrl+V, or type the number."),
        "not-fetched": tr("Part of the game could not be fetched. Check your connection, then try again."),
        "unreadable": tr("That file could not be read. Nothing has changed."),
        "exported": tr("Exported to {file}", file=news.detail),
        "not-exported": tr("The file could not be written: {cause}", cause=news.detail),
        "drop": tr("To import a file, drop it on this window."),
        "licences": tr("The game is under the MIT licence. Each package it uses is installed with its own."),
    }[news.kind]
