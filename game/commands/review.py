"""`solitaire review`: the facts that the review of a game shows, as JSON."""

import argparse
import json
from itertools import takewhile

from game.cards import IllegalMove, InputError, parse_card, quoted, split_words
from game.commands import batch, options
from game.games import GAMES
from game.history import History, Step
from game.moves import Move
from game.search import finish

MAX_LINE = 50_000
"""In characters: about 10,000 moves."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    games = [name for name, game in GAMES.items() if game.analysis.has_summary]
    batch.add_arguments(parser, "", games, MAX_LINE)
    parser.description = (
        "Reads one game a line: a deal, as its number or its cards in order, then a tab and the moves made. For each, "
        "prints a JSON object with the chance at the start, the luck, what was given away, and the game's moments."
    )
    options.add_options(parser, left_out=("passes",))


def run(args: argparse.Namespace) -> int:
    return _Reviews("review", args).run("Reviewing")


class _Reviews(batch.Batch):
    longest = MAX_LINE

    def answer(self, text: str) -> str:
        words = split_words(text)
        deal = list(takewhile(lambda word: ">" not in word and word.lower() != "draw", words))
        # A deal's number is one word, so whatever follows it is meant as a move.
        deal = deal[:1] if words[0].isdigit() else deal[: self.game.card_count]
        history = History(self.start(" ".join(deal)), self.game.play)
        for number, word in enumerate(words[len(deal) :], 1):
            try:
                history.play(Step(_move(word), 0))
            except (IllegalMove, InputError) as error:
                raise InputError(f"move {number}, {quoted(word)}: {error}") from None
        study = self.game.analysis.study(history)
        assert study
        finish(study.work())
        return json.dumps(study.summary())

    def failure(self, error: InputError) -> str:
        return json.dumps({"error": str(error)})


def _move(word: str) -> str:
    """The move that a person's word stands for: they may write "10d>f" for "TD>F"."""
    if ">" not in word:
        return word.lower()
    card, place = Move.parse(word)
    return str(Move(parse_card(card), place.upper()))
