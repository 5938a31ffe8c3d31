"""The words for one idea, and the way to its lesson."""

from functools import partial
from typing import NamedTuple

from game.language import tr
from game.table.context import Context
from game.ui.sheet import Button


class Lesson(NamedTuple):
    title: str
    gist: str
    """The idea in a sentence, as hints and reviews give it."""
    more: str
    """What the course adds."""


def lesson_button(context: Context, idea: str, label: str = "") -> Button:
    open_it = partial(context.routes.learn, idea)
    return Button("lesson", label or tr("Lesson"), open_it, "rules", spoken=label or tr("Open the lesson on this idea"))
