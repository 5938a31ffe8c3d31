"""The rules pages and the list of keys."""

from functools import partial
from typing import TYPE_CHECKING

from game.cards import card_name
from game.links import KLONDIKE, TITLES
from game.ui.display import deck_style
from game.ui.fonts import Face
from game.ui.form import Form
from game.ui.geometry import Box
from game.ui.panels import Dialog, Message

if TYPE_CHECKING:
    from game.app import App

KEYS = {
    "Anywhere": {
        "Tab, arrows": "Move the focus",
        "Enter, Space": "Press, pick up or put down",
        "Esc": "Unselect, close, or go to the menu",
        "C": "Daily deal",
        "S": "Statistics",
        "I": "Rules",
        "O": "Settings",
        "M": "Mute",
        "?": "This list",
    },
    "At a table": {
        "U, Z, Ctrl+Z": "Undo",
        "Y, Ctrl+Y": "Redo",
        "H": "Hint",
        "V": "Can I still win?",
        "P": "Show me",
        "N": "New deal",
        "R": "Replay this deal",
    },
    "Klondike": {
        "D": "Draw",
        "W": "Pick up from the waste",
        "1 to 7": "Pick up from a pile, or put down on it",
        "F": "Send the card to its foundation",
        "A": "Send the card to its best place",
        "E": "Finish the game, when that is offered",
    },
    "Pat Hand": {"1 to 5": "Place the card in a row, or go to a full row"},
}
PAT_HANDS = {
    "Straight": ("Five ranks in a row", "5C 6H 7S 8D 9C"),
    "Flush": ("Five of one suit", "2H 6H 9H JH KH"),
    "Full house": ("Three alike and a pair", "8C 8D 8S QH QS"),
}
SCORES = {
    "+5": "Waste to a pile, or turning up a card",
    "+10": "To a foundation",
    "−15": "Back from a foundation",
    "−100": "Turning the waste over in draw 1",
    "−20": "The same in draw 3, from the fourth time",
}


def keys_dialog() -> Dialog:
    def rows(form: Form) -> None:
        for heading, keys in KEYS.items():
            form.heading(heading)
            form.pairs(keys)

    return Message("Keys", rows, 520)


class RulesDialog(Dialog):
    title = "Rules"
    width = 580

    def __init__(self, app: "App") -> None:
        super().__init__()
        self._app = app
        self._game = app.go.session.deal.game if app.go.session else KLONDIKE

    def fill(self, form: Form) -> None:
        form.choice("rules", "Game", TITLES, self._game, partial(setattr, self, "_game"), titled=False)
        (self._klondike if self._game == KLONDIKE else self._pat_hand)(form)
        form.heading("What counts")
        form.paragraph(
            "A game is played from its first move, and lost if you leave it for another deal. A win is clean if it is "
            "your first try at the deal, with no help from the solver and no undo past a card's being revealed. "
            "Only clean wins set records."
        )

    def _example(self, form: Form, name: str, meaning: str, hand: str) -> None:
        cards, box = self._app.display.cards(40, deck_style(self._app.settings, True)), form.row(60)
        words = Box(box.x, box.cy - 20, box.w * 0.44, 20)
        form.text(name, words, 15, face=Face.BOLD)
        form.text(meaning, words.moved(0, 21), 13, form.theme.muted)
        step = min(44, (box.w * 0.54 - 40) / 4)
        form.sprites += [
            cards.sprite(card, box.x + box.w * 0.46 + step * index, box.y) for index, card in enumerate(hand.split())
        ]
        form.speak(f"{name}: {meaning}, such as {', '.join(map(card_name, hand.split()))}.", box)

    def _klondike(self, form: Form) -> None:
        form.heading("The game")
        form.paragraph("Move all 52 cards to the four foundations. Each takes one suit, from ace up to king.")
        form.paragraph(
            "The seven piles build down in alternating colours. Any face-up card moves with the cards on it, and "
            "only a king fills an empty pile. An uncovered card turns up. A foundation's top card may come back."
        )
        self._example(form, "A run", "Down, red on black", "JS TH 9C 8D 7S")
        form.paragraph(
            "The stock turns one card or three, and the top card of the waste can be played. When the stock is "
            "empty, the waste turns over. The game is lost once no sequence of moves can turn up another card or "
            "add to the foundations."
        )
        form.paragraph(
            "Drag a card, or tap it: it goes to its foundation if it can, or else to the next pile that takes it."
        )
        form.heading("Scoring")
        form.pairs(SCORES, 0.16)
        form.paragraph(
            "The score never falls below 0. Timed games lose 2 points every 10 seconds, and a win after more than "
            "30 seconds adds 700,000 divided by its seconds."
        )
        form.paragraph(
            "Vegas costs $52 a deal and pays $5 for each card on the foundations. It allows one pass through the "
            "stock in draw 1, and three in draw 3."
        )
        form.heading("Hints")
        form.paragraph(
            "Hints see the face-down cards, and so does “Can I still win?”. Following hints wins whenever a win is "
            "known. A winnable deal is one that can be won with every card known, so it may take some luck without."
        )

    def _pat_hand(self, form: Form) -> None:
        form.heading("The game")
        form.paragraph(
            "Twenty-five cards come one at a time. Put each on any empty cell. You win when each of the five rows, "
            "in any order, is a pat hand:"
        )
        for name, (meaning, hand) in PAT_HANDS.items():
            self._example(form, name, meaning, hand)
        form.paragraph("The ace is high or low, but straights do not wrap round. Four of a kind is not pat.")
        form.paragraph("Once all 25 are down, swap cards: choose one and then another, or drag one onto another.")
        form.heading("Par and hints")
        form.paragraph(
            "Par is the fewest swaps that win from the grid as you filled it. While you are placing cards, hints do "
            "not look at those still to come; afterwards they follow a shortest way to win."
        )
        form.note("Pat Hand comes from Games magazine, February 1983, by way of Brucifer's SiMPLE program.")
