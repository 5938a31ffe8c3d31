"""Chooses a deal by its number, typed or pasted, or by a pasted link."""

import re
from functools import partial

from game.cards import MAX_DEAL, InputError, parse_deal_number
from game.games import GAMES
from game.language import capitalised, tr
from game.links import MAX_LINK_LENGTH, Deal, Request, link_in, numbered, parse_link, puzzle_in, untrailed
from game.table import phrases
from game.table.context import Context
from game.table.games import words_of
from game.ui.dialog import Dialog
from game.ui.fonts import Face
from game.ui.form import Form, named
from game.ui.geometry import Box
from game.ui.paint import CENTRE
from game.ui.sheet import TOUCH_SIZE, Button
from game.ui.themes import BAD

DIGITS = tuple("0123456789")
_GROUPING = re.compile(r"(?<=\d)[\s,.'](?=\d{3}\b)")
_OPENING = re.compile(r"^[^\w\u2212-]+")
"""Quotes, brackets and the like. A minus sign is part of the number."""


class DealNumberDialog(Dialog):
    width = 380

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._game = context.routes.session.deal.game if context.routes.session else next(iter(GAMES))
        self._digits = self._problem = ""
        self._pasted: Request | None = None
        """What a pasted link asks for."""

    @property
    def title(self) -> str:
        return tr("Deal number")

    def key(self, name: str) -> bool:
        if name not in (*DIGITS, "Backspace"):
            return False
        self._type(name)
        # So that Enter plays the number that was typed.
        self._context.window.focus.move("pick-play")
        return True

    def paste(self, text: str) -> bool:
        """A number, or any text with a link in it, such as a shared result."""
        # A link that is too long must stay too long, or it would open at the wrong move.
        text = text[: 2 * MAX_LINK_LENGTH]
        link = link_in(text)
        if link and (puzzle := puzzle_in(link)) is not None:
            self._context.routes.set_puzzle(puzzle)
            return True
        try:
            request = parse_link(link) if link else None
            if request and not request.deal:
                raise InputError(tr("the link names no deal"))
            digits = "" if request else str(_number_in(text))
        except InputError as error:
            self._refuse(error)
            return True
        self._digits, self._problem, self._pasted = digits, "", request
        if request and request.deal:
            self._game, self._digits = request.game, str(request.deal.number or "")
        self._context.window.say(self._promise())
        self._context.window.focus.move("pick-play")
        return True

    def fill(self, form: Form) -> None:
        titles = {name: words_of(name).title for name in GAMES}
        form.choice("pick-game", tr("Game"), titles, self._game, self._choose_game, titled=False)
        row = form.row(48, 6)
        box = row._replace(w=row.w - 56)
        form.rounded_rect(box, 12, "#00000050", form.theme.line)
        shown = self._digits or tr("1 to {most}", most=GAMES[self._game].last_deal)
        form.text(
            shown,
            box.grown(-6),
            24 if self._digits else 15,
            "" if self._digits else form.theme.muted,
            Face.BOLD,
            CENTRE,
        )
        form.describe(named(self.title, shown), box)
        paste = Button("pick-paste", "", self._context.host.paste, "paste", spoken=tr("Paste a number or a link"))
        form.button(paste, Box(row.right - 48, row.y, 48, row.h))
        # Of one height whatever it says, so that the keys stay under the finger.
        words, message = form.row(38 if form.width > 240 else 56, 4), self._problem or self._promise()
        form.lines(message, words, 13, BAD if self._problem else form.theme.muted, CENTRE)
        form.describe(message, words)
        keys = [Button(f"pick-{digit}", digit, partial(self._type, digit)) for digit in DIGITS]
        erase = Button("pick-erase", "", partial(self._type, "Backspace"), "backspace", spoken=tr("Erase a digit"))
        keys = [*keys[1:], erase, keys[0], Button("pick-play", tr("Play"), self._play, primary=True)]
        for button, place in zip(keys, form.row(4 * TOUCH_SIZE + 24).grid(len(keys), 3, 8), strict=True):
            form.button(button, place)

    def _deal(self) -> Deal:
        """Raises InputError."""
        if self._pasted and self._pasted.deal:
            return self._pasted.deal
        options = GAMES[self._game].options_for(self._context.settings)
        return numbered(self._game, parse_deal_number(self._digits, GAMES[self._game].last_deal), **options)

    def _promise(self) -> str:
        try:
            deal = self._deal()
        except InputError:
            return tr("Type a number, or paste a number or a link.")
        game_words, game = words_of(deal.game), GAMES[deal.game]
        rules = game_words.rules_in_force(deal, game.scoring_for(self._context.settings, deal.options))
        grade = phrases.grade(game.grade_of(deal.number or 0, deal.options))
        return named(tr("You will play"), phrases.listed(game_words.title, deal.name, *rules, grade))

    def _choose_game(self, game: str) -> None:
        self._game, self._pasted = game, None

    def _type(self, name: str) -> None:
        self._digits = self._digits[:-1] if name == "Backspace" else (self._digits + name)[: len(str(MAX_DEAL)) + 1]
        self._problem, self._pasted = "", None
        self._context.window.say(self._digits or tr("Empty"))

    def _refuse(self, error: InputError) -> None:
        self._problem = f"{capitalised(str(error))}."
        self._context.window.say(self._problem)

    def _play(self) -> None:
        try:
            deal = self._deal()
        except InputError as error:
            self._refuse(error if self._digits else InputError(tr("type a deal number first")))
            return
        if self._pasted and self._pasted.moves:
            self._context.routes.open_position(deal, self._pasted.moves)
        else:
            self._context.routes.choose(deal, beat=self._pasted.beat if self._pasted else None)


def _number_in(text: str) -> int:
    digits = _GROUPING.sub("", _OPENING.sub("", untrailed(text)))
    # What is no number anyway stays whole, for the message to quote.
    return parse_deal_number(digits if digits.isdigit() else text)
