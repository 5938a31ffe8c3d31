"""The notices that belong to no scene: a passing toast, and warnings that wait to be read."""

from collections.abc import Callable
from typing import Protocol

from game.language import tr
from game.ui.notices.notice import Notice
from game.ui.sheet import Button

TOAST_SECONDS = 3.0
SECONDS_PER_LETTER = 0.04


class Audience(Protocol):
    now: float

    def say(self, text: str) -> None: ...

    def invalidate(self) -> None: ...


class Noticeboard:
    def __init__(self, audience: Audience) -> None:
        self._audience = audience
        self._toast: Notice | None = None
        self._toast_ends = 0.0
        self._warnings: list[Notice] = []

    def toast(self, text: str, *buttons: Button, lasting: bool = False, spoken: str = "") -> None:
        """It goes with the next move or touch of the table, or after a while; with buttons, a longer while."""
        self._toast = Notice(text, buttons, put_away=self.clear_toast, spoken=spoken)
        seconds = (TOAST_SECONDS + SECONDS_PER_LETTER * len(text)) * (3 if buttons or lasting else 1)
        self._toast_ends = self._audience.now + seconds
        self._audience.say(spoken or text)
        self._audience.invalidate()

    def add_to_toast(self, text: str, *buttons: Button) -> None:
        """For news that should not push other words aside."""
        shown = self._toast or Notice("")
        self.toast(f"{shown.text} {text}".strip(), *shown.buttons, *buttons)

    def clear_toast(self) -> None:
        if self._toast:
            self._toast = None
            self._audience.invalidate()

    def warn(self, text: str, *buttons: Button) -> None:
        if all(warning.text != text for warning in self._warnings):
            dismiss = Button("dismiss", tr("Later") if buttons else tr("OK"), self._dismiss, repeats=False)
            answers = (button._replace(action=self._then(button.action)) for button in buttons)
            self._warnings.append(Notice(text, (dismiss, *answers)))
            self._audience.say(text)
            self._audience.invalidate()

    def shown(self) -> dict[str, Notice]:
        notices = {"warning": next(iter(self._warnings), None), "toast": self._toast}
        return {name: notice for name, notice in notices.items() if notice}

    def expire(self) -> float | None:
        """How long until the toast goes."""
        if self._toast and self._audience.now >= self._toast_ends:
            self.clear_toast()
        return self._toast_ends - self._audience.now if self._toast else None

    def _dismiss(self) -> None:
        del self._warnings[:1]

    def _then(self, action: Callable[[], object]) -> Callable[[], object]:
        return lambda: (self._dismiss(), action())  # type: ignore[func-returns-value]
