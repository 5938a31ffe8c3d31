"""`solitaire solve`: one deal a line in, one verdict a line out."""

import argparse
import math
import os
import sys
from collections.abc import Iterable
from io import BufferedIOBase
from typing import cast

from game.cards import DECK, InputError, parse_deal, quoted, split_words
from game.deal_lines import MAX_LINE, read_lines
from game.klondike import rules as klondike
from game.klondike import solver as klondike_solver
from game.pat_hand import solver as pat_hand_solver
from game.pat_hand.rules import CARDS
from game.search import Solution, Verdict, within

DEFAULT_SECONDS = 10.0
MAX_STATES = 3_000_000
"""Keeps a search under 1 GB, however many seconds it is given."""

BAD_LINE, CANNOT_RUN, INTERRUPTED, BROKEN_PIPE = 1, 2, 130, 141


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.description = (
        "Reads one deal a line, as its number or its cards in order. For each, prints winnable (then a "
        "tab and the moves), unwinnable, unknown or error."
    )
    parser.epilog = (
        f"Blank lines are skipped, and a line holds at most {MAX_LINE} characters. The exit status is "
        f"{BAD_LINE} if a line was bad, and {CANNOT_RUN} if the options or the file cannot be used."
    )
    parser.add_argument("game", type=str.lower, choices=("klondike", "pat-hand"))
    parser.add_argument("--draw", type=int, choices=(1, 3), help="Klondike: cards per draw (default: 1)")
    parser.add_argument(
        "--passes", type=_passes, metavar="N", help="Klondike: passes through the stock (default: no limit)"
    )
    parser.add_argument(
        "--seconds",
        type=_seconds,
        default=DEFAULT_SECONDS,
        metavar="S",
        help=f"processor time for each deal (default: {DEFAULT_SECONDS:g})",
    )
    parser.add_argument("file", nargs="?", metavar="FILE", default="-", help="default: standard input")


def run(args: argparse.Namespace) -> int:
    if args.game == "pat-hand" and (args.draw or args.passes):
        _complain("--draw and --passes apply only to klondike")
        return CANNOT_RUN
    try:
        if args.file != "-":
            with open(args.file, "rb") as file:
                return _solve_all(read_lines(file), args)
        if sys.stdin is None:
            raise OSError(0, "it is closed", "standard input")
        if sys.stdin.isatty():
            print("Type one deal a line: its number, or its cards.", file=sys.stderr)
        return _solve_all(read_lines(cast(BufferedIOBase, sys.stdin.buffer)), args)
    except KeyboardInterrupt:
        _complain("interrupted")
        return INTERRUPTED
    except BrokenPipeError:
        _discard_output()
        return BROKEN_PIPE
    except OSError as error:
        if error.filename is None:
            _discard_output()
        where = "carry on" if error.filename is None else f"read {error.filename}"
        _complain(f"cannot {where}: {error.strerror}")
        return CANNOT_RUN


def _solve_all(lines: Iterable[str], args: argparse.Namespace) -> int:
    status = done = 0
    for number, line in enumerate(lines, 1):
        if len(line) <= MAX_LINE and not split_words(line):
            continue
        _show_progress(f"Solving line {number} ({done} done)")
        try:
            verdict, moves = _solve_line(line, args)
            answer = f"{verdict}\t{' '.join(moves)}" if verdict is Verdict.WINNABLE else verdict
        except InputError as error:
            _complain(f"line {number}: {error}")
            answer, status = "error", BAD_LINE
        _show_progress("")
        print(answer, flush=True)
        done += 1
    return status


def _solve_line(line: str, args: argparse.Namespace) -> Solution:
    if len(line) > MAX_LINE:
        raise InputError(f"a line holds at most {MAX_LINE} characters")
    if "\ufffd" in line or "\0" in line:
        raise InputError("this is not UTF-8 or UTF-16 text")
    if args.game == "pat-hand":
        return within(args.seconds, pat_hand_solver.solve(parse_deal(line, CARDS)))
    position = klondike.deal(parse_deal(line, len(DECK)), args.draw or 1, args.passes)
    return within(args.seconds, klondike_solver.solve(position, MAX_STATES))


def _show_progress(text: str) -> None:
    if sys.stderr and sys.stderr.isatty():
        print(f"\r{text:48}\r", end="", file=sys.stderr, flush=True)


def _complain(message: str) -> None:
    _show_progress("")
    print(f"solitaire solve: {message}", file=sys.stderr)


def _discard_output() -> None:
    """Python flushes standard output on its way out, which would fail a second time."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _passes(text: str) -> int:
    if not (text.isdecimal() and len(text) < 10 and int(text) > 0):
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a whole number from 1 to 999999999")
    return int(text)


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds < math.inf:
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a number of seconds above 0")
    return seconds
