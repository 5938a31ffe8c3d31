"""The keys of a puzzle. They stand apart from its scene, so that listing them does not load Practice."""

from collections.abc import Sequence
from typing import Any

from game.language import mark
from game.table.keys import Binding

PUZZLE_KEYS: Sequence[Binding[Any]] = (
    Binding(("u", "z", "ctrl+z"), mark("Undo"), lambda table, _: table.undo()),
    Binding(("r",), mark("Try again"), lambda table, _: table.retry()),
    Binding(("h",), mark("Hint"), lambda table, _: table.hint()),
    Binding(("p", "j"), mark("Show the answer, a step at a time"), lambda table, _: table.answer()),
    Binding(("n",), mark("Next puzzle"), lambda table, _: table.go_on()),
    Binding(("escape",), mark("Unselect, or go back"), lambda table, _: table.back_out()),
)
