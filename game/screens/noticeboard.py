"""Which notices are up: the scene's banner, a passing toast, and warnings that wait to be read."""

from typing import TYPE_CHECKING

from game.ui.events import News
from game.ui.notices import Notice
from game.ui.panels import Message
from game.ui.sheet import Button

if TYPE_CHECKING:
    from game.app import App

TOAST_SECONDS = 3.0
SECONDS_PER_LETTER = 0.04
CANNOT_SAVE = "The game cannot save: storage is full or blocked. You can play on, and export your data from Settings."
NEWS = {
    "offline": "Ready to play offline.",
    "copied": "Copied to the clipboard.",
    "not-copied": "It could not be copied to the clipboard.",
    "unreadable": "That file could not be read. Nothing has changed.",
    "exported": "Exported to {}",
    "not-exported": "The file could not be written: {}",
    "drop": "To import a file, drop it on this window.",
    "licences": "The game is under the MIT licence. Each package it uses is installed with its own.",
}


class Noticeboard:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._toast: Notice | None = None
        self._toast_ends = 0.0
        self._warnings: list[Notice] = []
        self._saving = True

    def toast(self, text: str, *buttons: Button, lasting: bool = False, spoken: str = "") -> None:
        """It goes with the next move or touch of the table, or after a while; with buttons, a longer while."""
        self._toast = Notice(text, buttons)
        self._toast_ends = self._app.now + (TOAST_SECONDS + SECONDS_PER_LETTER * len(text)) * (
            3 if buttons or lasting else 1
        )
        self._app.say(spoken or text)
        self._app.touch()

    def clear_toast(self) -> None:
        if self._toast:
            self._toast = None
            self._app.touch()

    def tell(self, title: str, text: str) -> None:
        """A toast, or a dialog of its own where one would hide the toast."""
        if self._app.dialog:
            self._app.open_dialog(Message.saying(title, text, Button("ok", "OK", self._app.close_dialog, primary=True)))
            self._app.say(text)
        else:
            self.toast(text)

    def warn(self, text: str, *buttons: Button) -> None:
        if all(warning.text != text for warning in self._warnings):
            dismiss = Button("dismiss", "Later" if buttons else "OK", lambda: self._warnings.pop(0))
            self._warnings.append(Notice(text, (dismiss, *buttons)))
            self._app.say(text)
            self._app.touch()

    def report(self, news: News) -> None:
        if news.news == "update":
            reload = Button("reload", "Reload", self._app.host.restart, primary=True)
            self.warn("A new version is ready. Your game carries over.", reload)
        elif news.news != "offline":
            self.tell("Note", NEWS[news.news].format(news.detail))
        elif self._toast:
            self._toast_ends += TOAST_SECONDS
            self._toast = self._toast._replace(text=f"{self._toast.text} {NEWS['offline']}")
            self._app.say(self._toast.text)
        else:
            self.toast(NEWS["offline"])

    def shown(self) -> dict[str, Notice]:
        notices = {
            "banner": self._app.scene.banner(),
            "warning": next(iter(self._warnings), None),
            "toast": self._toast,
        }
        return {name: notice for name, notice in notices.items() if notice}

    def update(self) -> float | None:
        """Pass on what storage has to report; how long until the toast goes."""
        vault = self._app.profile.vault
        for is_newer, cause in ((False, "is damaged"), (True, "comes from a newer release")):
            if parts := sorted({problem.what for problem in vault.problems if problem.is_newer == is_newer}):
                self.warn(f"Some saved data ({', '.join(parts)}) {cause}. It is kept aside, and goes into any export.")
        vault.problems.clear()
        if self._saving and vault.unsaved:
            self.warn(CANNOT_SAVE)
        self._saving = not vault.unsaved
        if self._toast and self._app.now >= self._toast_ends:
            self.clear_toast()
        return self._toast_ends - self._app.now if self._toast else None
