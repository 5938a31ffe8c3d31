"""What commands without a window share: one deal a line in, one answer a line out."""

import argparse
import os
import sys
from abc import ABC, abstractmethod
from collections.abc import Iterable
from io import BufferedReader
from typing import Any, cast

from game.cards import InputError, parse_deal, split_words
from game.commands import options
from game.commands.deal_lines import MAX_LINE, read_lines
from game.games import GAMES

BAD_LINE, CANNOT_RUN, INTERRUPTED, BROKEN_PIPE = 1, 2, 130, 141


def add_arguments(
    parser: argparse.ArgumentParser, prints: str, games: Iterable[str] = GAMES, longest: int = MAX_LINE
) -> None:
    parser.description = f"Reads one deal a line, as its number or its cards in order. For each, prints {prints}."
    parser.epilog = (
        f"Blank lines and whatever follows a # are skipped, and a line holds at most {longest} characters. The "
        f"exit status is {BAD_LINE} if a line was bad, and {CANNOT_RUN} if the options or the file cannot be used."
    )
    parser.add_argument("game", type=str.lower, choices=tuple(games))
    parser.add_argument("file", nargs="?", metavar="FILE", default="-", help="default: standard input")


class Batch(ABC):
    longest = MAX_LINE

    def __init__(self, command: str, args: argparse.Namespace) -> None:
        self._command, self.args, self.game = command, args, GAMES[args.game]

    @abstractmethod
    def answer(self, text: str) -> str:
        """The line to print for one that was read. Raises InputError."""

    def failure(self, error: InputError) -> str:
        return "error"

    def start(self, text: str) -> Any:
        game = self.game
        cards = parse_deal(text, game.card_count, game.shuffle, game.last_deal)
        return game.start(cards, game.options_from(options.chosen(self.args)))

    def run(self, doing: str) -> int:
        """Answer every deal, and give the exit status. `doing` heads the progress line."""
        if message := options.wrong_option(self.game, self.args):
            self._complain(message)
            return CANNOT_RUN
        try:
            with _opened(self.args.file) as stream:
                return self._answer_all(read_lines(stream, self.longest), doing)
        except KeyboardInterrupt:
            self._complain("interrupted")
            return INTERRUPTED
        except BrokenPipeError:
            discard_output()
            return BROKEN_PIPE
        except OSError as error:
            if error.filename is None:
                discard_output()
            where = "carry on" if error.filename is None else f"read {error.filename}"
            self._complain(f"cannot {where}: {error.strerror}")
            return CANNOT_RUN

    def _answer_all(self, lines: Iterable[str], doing: str) -> int:
        status = done = 0
        for number, line in enumerate(lines, 1):
            text = line.partition("#")[0]
            if len(text) <= self.longest and not split_words(text):
                continue
            _show_progress(f"{doing} line {number} ({done} done)")
            try:
                answer = self.answer(self._checked(text))
            except InputError as error:
                self._complain(f"line {number}: {error}")
                answer, status = self.failure(error), BAD_LINE
            _show_progress("")
            print(answer, flush=True)
            done += 1
        return status

    def _checked(self, text: str) -> str:
        if len(text) > self.longest:
            raise InputError(f"a line holds at most {self.longest} characters")
        if "\ufffd" in text or "\0" in text:
            raise InputError("this is not UTF-8 or UTF-16 text")
        return text

    def _complain(self, message: str) -> None:
        _show_progress("")
        print(f"solitaire {self._command}: {message}", file=sys.stderr)


def _opened(name: str) -> BufferedReader:
    if name != "-":
        return open(name, "rb")
    if sys.stdin is None:
        raise OSError(0, "it is closed", "standard input")
    if sys.stdin.isatty():
        print("Type one deal a line: its number, or its cards.", file=sys.stderr)
    return cast(BufferedReader, sys.stdin.buffer)


def _show_progress(text: str) -> None:
    if sys.stderr and sys.stderr.isatty():
        print(f"\r{text:48}\r", end="", file=sys.stderr, flush=True)


def discard_output() -> None:
    """Python flushes standard output on its way out, which would fail a second time."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
