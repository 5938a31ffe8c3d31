"""The games' tiles on the menu."""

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
from game.table.games import every_games_words
from game.table.layout import SMALL_CARD
from game.table.words import Words
from game.ui.dialog import Message
from game.ui.fonts import Face
from game.ui.form import Form, named
from game.ui.geometry import Box, clamp
from game.ui.paint import CENTRE, LEFT
from game.ui.renderer import Sprite
from game.ui.sheet import HEADING, TEXT, TOUCH_SIZE, Button, Sheet, Target

PADDING = 12
GAP = 8
WIDE = 280
"""From this width, a tile that has the row to itself puts its buttons beside its words."""
TITLE_HEIGHT = 32
CHOICES_HEIGHT = TOUCH_SIZE + 6
"""With the gap that sets the row of choices apart."""
LEAST_FAN_HEIGHT = 70


class Tile:
    """What a tile says and offers. Its two subclasses arrange that."""

    blurb_size = 14

    def __init__(self, context: Context, sheet: Sheet, game_words: Words[Any], width: float) -> None:
        self._context, self._sheet, self._words, self._width = context, sheet, game_words, width
        game = game_words.game.name
        under_way = context.profile.saves.under_way(game)
        verb = tr("Continue") if under_way else tr("Play")
        play = partial(context.routes.play, game)
        self._play = Button(game, verb, play, "play", primary=True, spoken=named(verb, game_words.title))
        self._choices = game_words.tile_choices(context)
        self._blurb = game_words.blurb
        if under_way:
            record = under_way[0].record
            name = game_words.deal_name(record.deal, record.daily)
            self._blurb = phrases.listed(name, described(context, under_way[0])[1])

    def _words_height(self, width: float) -> float:
        return TITLE_HEIGHT + self._sheet.height_of(self._blurb, width, self.blurb_size)

    def _paint_words(self, box: Box, title_size: float, align: float) -> None:
        sheet, title, game = self._sheet, self._words.title, self._words.game.name
        name = box._replace(h=TITLE_HEIGHT)
        sheet.text(title, name, title_size, face=Face.TITLE, align=align)
        sheet.add(Target(f"{game}-title", name, title, HEADING))
        area = sheet.lines(self._blurb, Box(box.x, name.bottom, box.w, 0), self.blurb_size, sheet.theme.muted, align)
        sheet.add(Target(f"{game}-about", area, self._blurb, TEXT))

    def _paint_difficulty(self, box: Box) -> None:
        """It has no outline, so that Play is the one thing on a tile that asks to be pressed."""
        sheet, settings, game = self._sheet, self._context.settings, self._words.game
        label = tr("Any deal") if settings["deals"] == "any" else phrases.grade(settings[game.difficulty.name])
        width = min(box.w - 20, sheet.painter.width(label, 14, Face.BOLD))
        sheet.text(label, Box(box.cx - width / 2 - 9, box.y + 4, width, box.h - 8), 14, face=Face.BOLD, align=CENTRE)
        sheet.icon("down", box.cx + width / 2 + 2, box.cy + 1, 14, sheet.theme.muted)
        spoken = tr("Difficulty of {game}: {grade}", game=self._words.title, grade=label)
        ask = partial(_ask_difficulty, self._context, self._words)
        sheet.control(Button(f"difficulty-{game.name}", spoken, ask), box)


class WideTile(Tile):
    """From left to right: the cards, the words, and the difficulty over Play. Any choices lie beneath."""

    blurb_size = 12

    @property
    def least_height(self) -> float:
        words = self._words_height(self._columns(Box(0, 0, self._width, 0))[1].w)
        return max(2 * TOUCH_SIZE, words + 6) + PADDING + (CHOICES_HEIGHT if self._choices else 0)

    def paint(self, box: Box) -> None:
        sheet = self._sheet
        sheet.panel(box)
        top = box._replace(h=box.h - CHOICES_HEIGHT) if self._choices else box
        fan, words, buttons = self._columns(top)
        _paint_fan(self._context, sheet, self._words.showcase, fan.grown(0, -PADDING))
        self._paint_words(words._replace(y=top.cy - self._words_height(words.w) / 2 - 2), 24, LEFT)
        if self._choices:
            sheet.segments(Box(fan.x, top.bottom - 6, buttons.right - fan.x, TOUCH_SIZE), self._choices)
        play = Box(buttons.x, top.cy - PADDING / 2, buttons.w, TOUCH_SIZE)
        self._paint_difficulty(play.moved(0, -TOUCH_SIZE))
        sheet.button(self._play, play)

    def _columns(self, box: Box) -> tuple[Box, Box, Box]:
        inner = box.grown(-PADDING, 0)
        fan = inner._replace(w=clamp(inner.w * 0.5 - 86, 48, 110))
        width = clamp(inner.w * 0.3, 88, 120)
        buttons = inner._replace(x=inner.right - width, w=width)
        return fan, inner._replace(x=fan.right + 8, w=buttons.x - fan.right - 14), buttons


class UprightTile(Tile):
    """From top to bottom: the cards, if there is room; the words; any choices; then the difficulty and Play."""

    @property
    def least_height(self) -> float:
        return self._words_height(self._inner_width) + self._controls_height + 2 * PADDING

    def paint(self, box: Box, fan_height: float = 0) -> None:
        """Tiles that stand side by side are given one height for their cards, so that their titles are level."""
        sheet, inner = self._sheet, box.grown((self._inner_width - box.w) / 2, -PADDING)
        sheet.panel(box)
        if fan_height:
            _paint_fan(self._context, sheet, self._words.showcase, inner._replace(h=fan_height).grown(-12, -6))
        self._paint_words(inner.moved(0, fan_height - 4), 28, CENTRE)
        row = Box(inner.x, inner.bottom - TOUCH_SIZE, inner.w, TOUCH_SIZE)
        difficulty, play = (row.moved(0, -TOUCH_SIZE), row) if self._stacks_buttons else row.shares([2, 3])
        if self._choices:
            sheet.segments(row._replace(y=difficulty.y - CHOICES_HEIGHT), self._choices)
        self._paint_difficulty(difficulty)
        sheet.button(self._play, play)

    @property
    def _inner_width(self) -> float:
        """The narrowest tile gives up some of its padding, so that three choices each keep a finger's width."""
        return self._width - 2 * (PADDING if self._width > 170 else 6)

    @property
    def _stacks_buttons(self) -> bool:
        return self._inner_width < 176

    @property
    def _controls_height(self) -> float:
        return (2 if self._stacks_buttons else 1) * TOUCH_SIZE + (CHOICES_HEIGHT if self._choices else 0) + 6


def fill_tiles(context: Context, form: Form, room: float, side_by_side: bool) -> None:
    """The tiles grow, up to a point, to fill this much height."""
    games = every_games_words()
    if side_by_side:
        width = (form.width - GAP * (len(games) - 1)) / len(games)
        upright = [UprightTile(context, form, game_words, width) for game_words in games]
        least = max(tile.least_height for tile in upright)
        fan_height = min(room - GAP - least, width * 0.66)
        if fan_height < LEAST_FAN_HEIGHT:
            fan_height = 0
        row = form.row(least + fan_height, GAP)
        for tile, box in zip(upright, row.columns(len(games), GAP), strict=True):
            tile.paint(box, fan_height)
        return
    shape: type[WideTile | UprightTile] = WideTile if form.width >= WIDE else UprightTile
    tiles = [shape(context, form, game_words, form.width) for game_words in games]
    spare = clamp((room - sum(tile.least_height + GAP for tile in tiles)) / len(tiles), 0, 40)
    for one in tiles:
        one.paint(form.row(one.least_height + spare, GAP))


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
