"""Rows that the games' own pages share with the dialogs: settings, and examples of cards."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from game.card_names import bare_name
from game.cards import Card
from game.table.context import Context
from game.ui.fonts import Face
from game.ui.form import Form
from game.ui.geometry import Box


def setting_choice(context: Context, form: Form, name: str, label: str, options: Mapping[Any, str]) -> None:
    def choose(value: object) -> None:
        context.routes.change_settings({name: value})

    form.choice(f"set-{name.replace('_', '-')}", label, options, context.settings[name], choose)


def setting_switch(context: Context, form: Form, name: str, label: str, detail: str = "") -> None:
    on = context.settings[name]
    toggle = partial(context.routes.change_settings, {name: not on})
    form.switch(f"set-{name.replace('_', '-')}", label, on, toggle, detail)


def example(context: Context, form: Form, name: str, meaning: str, hand: Sequence[Card]) -> None:
    cards, top = context.cards(40, True), form.y
    beside = form.width >= 260
    words = Box(form.x, top + 8 * beside, form.width * (0.44 if beside else 1), 20)
    form.text(name, words, 15, face=Face.BOLD)
    bottom = form.lines(meaning, Box(words.x, words.bottom, words.w, 0), 13, form.theme.muted).bottom
    fan = Box(words.right + 6, top, form.width - words.w - 6, 58) if beside else Box(form.x, bottom + 4, form.width, 58)
    step = min(44, (fan.w - 40) / (len(hand) - 1))
    form.sprites += [cards.sprite(card, fan.x + step * index, fan.y) for index, card in enumerate(hand)]
    form.describe(f"{name}. {meaning}: {', '.join(map(bare_name, hand))}.", form.row(max(bottom, fan.bottom) - top))
