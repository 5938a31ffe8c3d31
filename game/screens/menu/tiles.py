"""A game's tile on the menu."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game.art.deck import ASPECT
from game.cards import Card
from game.definition import DIFFICULTIES
from game.language import tr
from game.screens.parked import described
from game.table import phrases
from game.table.context import Context
from game.table.layout import SMALL_CARD
from game.table.words import Words
from game.ui.dialog import Message
from game.ui.fonts import Face
from game.ui.form import Form, named
from game.ui.geometry import Box
from game.ui.paint import CENTRE, LEFT
from game.ui.renderer import Sprite
from game.ui.sheet import HEADING, TEXT, Button, Sheet, Target

BUTTON_HEIGHT = 46
PADDING = 12
ONE_ROW = 270
"""A tile's controls share one row from this width."""


def controls_height(width: float) -> float:
    inner = width - 2 * PADDING
    return (BUTTON_HEIGHT + 8) * (1 if inner >= ONE_ROW else 2 if inner >= 200 else 3) - 8


def paint_tile(context: Context, sheet: Sheet, game_words: Words[Any], box: Box) -> None:
    game, inner = game_words.game.name, box.grown(-PADDING)
    sheet.panel(box)
    under_way = context.profile.saves.under_way(game)
    verb = tr("Continue") if under_way else tr("Play")
    play = Button(game, verb, partial(context.routes.play, game), "play", True, spoken=named(verb, game_words.title))
    choices = game_words.tile_choices(context)
    height = controls_height(box.w)
    if not choices and height > BUTTON_HEIGHT:
        height -= BUTTON_HEIGHT + 8
    controls = Box(inner.x, inner.bottom - height, inner.w, height)
    blurb = game_words.blurb
    if under_way:
        record = under_way[0].record
        blurb = phrases.listed(game_words.deal_name(record.deal, record.daily), described(context, under_way[0])[1])
    _paint_face(context, sheet, game_words, inner._replace(h=controls.y - inner.y - 8), blurb)

    rows = controls.rows(round(height / (BUTTON_HEIGHT + 4)), 8)
    if len(rows) == 1:
        weights = [1.5, 1.02, 1.1] if choices else [1.02, 2.6 if inner.w >= ONE_ROW else 1.3]
        *first, grade, last = (part.grown(-4, 0) for part in rows[0].grown(4, 0).shares(weights))
    else:
        first, rest = rows[: bool(choices)], rows[bool(choices) :]
        grade, last = rest if len(rest) == 2 else rest[0].columns(2, 8)
    if choices:
        sheet.segments(first[0], choices)
    _paint_difficulty(context, sheet, game_words, grade)
    sheet.button(play, last)


def _paint_face(context: Context, sheet: Sheet, game_words: Words[Any], body: Box, blurb: str) -> None:
    if body.h > 200:
        words, align = Box(body.x + 16, body.bottom - 84, body.w - 32, 84), CENTRE
        _paint_fan(context, sheet, game_words.showcase, body._replace(h=body.h - 90))
    elif body.w > 230:
        art, height = body._replace(w=body.w * 0.42), min(98, body.h)
        words, align = Box(art.right + 12, body.cy - height / 2, body.right - art.right - 12, height), LEFT
        _paint_fan(context, sheet, game_words.showcase, art)
    else:
        words, align = body, CENTRE
    name = words._replace(h=34)
    sheet.text(game_words.title, name, 28, face=Face.TITLE, align=align)
    sheet.add(Target(f"{game_words.game.name}-title", name, game_words.title, HEADING))
    area = sheet.lines(blurb, Box(words.x, name.bottom, words.w, words.h - name.h), 14, sheet.theme.muted, align)
    sheet.add(Target(f"{game_words.game.name}-about", area, blurb, TEXT))


def _paint_difficulty(context: Context, sheet: Sheet, game_words: Words[Any], box: Box) -> None:
    settings, name = context.settings, game_words.game.difficulty.name
    label = tr("Any deal") if settings["deals"] == "any" else phrases.grade(settings[name])
    sheet.rounded_rect(box, 12, sheet.theme.raised, sheet.theme.line)
    width = min(box.w - 32, sheet.painter.width(label, 14, Face.BOLD))
    sheet.text(label, Box(box.cx - width / 2 - 9, box.y + 4, width, box.h - 8), 14, face=Face.BOLD, align=CENTRE)
    sheet.icon("down", box.cx + width / 2 + 2, box.cy + 1, 14, sheet.theme.muted)
    spoken = tr("Difficulty of {game}: {grade}", game=game_words.title, grade=label)
    sheet.control(
        Button(f"difficulty-{game_words.game.name}", spoken, partial(_ask_difficulty, context, game_words)), box
    )


def _ask_difficulty(context: Context, game_words: Words[Any]) -> None:
    name, is_graded = game_words.game.difficulty.name, context.settings["deals"] != "any"

    def choose(grade: str) -> None:
        context.window.close_dialog()
        context.routes.change_settings({name: grade, "deals": "winnable"})

    def rows(form: Form) -> None:
        grades = {grade: phrases.grade(grade) for grade in DIFFICULTIES}
        form.choice(
            "grade", tr("Difficulty"), grades, context.settings[name] if is_graded else "", choose, titled=False
        )
        form.note(phrases.sentences(tr("Every one of these deals can be won."), game_words.grading))

    context.window.open_dialog(Message(tr("Difficulty"), rows))


def _paint_fan(context: Context, sheet: Sheet, hand: Sequence[Card | None], box: Box) -> None:
    painter = sheet.painter
    width = int(max(16, min(box.w / 2.6, box.h / ASPECT / 1.2)))
    cards = context.cards(width, width < SMALL_CARD)
    for index, card in enumerate(hand):
        turn = 2 * index / max(1, len(hand) - 1) - 1
        key = ("tilted", card, width, cards.style, turn)
        image = context.window.display.card_picture(key, partial(cards.tilted, card, -17 * turn))
        if image is None:
            continue
        cx, cy = box.cx + turn * width * 0.56, box.cy + (turn**2 - 0.6) * width * 0.11
        sheet.sprites.append(Sprite(image, painter.px(cx) - image.width // 2, painter.px(cy) - image.height // 2))
