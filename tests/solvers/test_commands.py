import os
import signal
import subprocess
import sys
from functools import partial, reduce
from pathlib import Path

import pytest

from game import cli
from game.cards import RANK, shuffled
from game.commands.deal_lines import MAX_LINE
from game.klondike.rules import deal, is_won
from game.pat_hand import rules as pat_hand
from game.pat_hand.coach import play_out
from game.search import finish
from tests.solvers.support import after

CARDS = " ".join(shuffled(1)[:25])
COMMAND = [sys.executable, str(Path(__file__).parents[2] / "main.py"), "solve"]
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}


@pytest.fixture
def command(tmp_path, capsys):
    def run(verb, options, content, name="deals.txt"):
        (tmp_path / "deals.txt").write_bytes(content if isinstance(content, bytes) else content.encode())
        status = cli.main([verb, *options.split(), str(tmp_path / name)])
        out, err = capsys.readouterr()
        return status, out.splitlines(), err

    return run


@pytest.fixture
def solve(command):
    return partial(command, "solve")


def moves(line):
    verdict, text = line.split("\t")
    assert verdict == "winnable"
    return text.split(" ")


def test_klondike_by_number_or_by_cards(solve):
    status, lines, err = solve("klondike --draw 3 --passes 3", f"3\n{','.join(shuffled(3))}\n21\n")
    assert (status, err) == (0, "")
    assert is_won(after(deal(shuffled(3), 3, 3), moves(lines[0])))
    assert lines[1:] == [lines[0], "unwinnable"]


def test_pat_hand(solve):
    status, lines, _ = solve("pat-hand", f"{CARDS}\n30")
    assert pat_hand.is_won(reduce(pat_hand.play, moves(lines[0]), pat_hand.deal(shuffled(1))))
    assert (status, lines[1:]) == (0, ["unwinnable"])


def test_running_out_of_time_is_unknown(solve):
    assert solve("klondike --draw 3 --seconds 0.001", "200018") == (0, ["unknown"], "")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"AS 2S", "needs 25 cards but has 2"),
        (b"AS AS", "AS appears twice"),
        (b"AS 1X", '"1X" is not a card'),
        (b"0", "a deal number runs from 1"),
        (b"4294967296", "a deal number runs from 1"),
        (b"1 2 3", "one deal a line"),
        (b"011" * 24 + b"01", "needs 75 of them but has 74"),
        (b"011" + b"145" * 24, '"145" is not a card'),
        (b"011" * 25, "AC appears twice"),
        (b"1\0", "not UTF-8"),
        (b"\xff\xd8\xff", "not UTF-8"),
        pytest.param(b" " * 200_000 + b"1", f"at most {MAX_LINE} characters", id="long"),
    ],
)
def test_a_bad_line_is_named_and_the_rest_are_solved(solve, line, cause):
    status, lines, err = solve("pat-hand", b"30\n\n" + line + b"\n30\n")
    assert (status, lines) == (1, ["unwinnable", "error", "unwinnable"])
    assert "line 3: " in err
    assert cause in err


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_reads_text_however_it_was_saved(solve, encoding, newline):
    fancy = CARDS.lower().replace("s", "♠").replace("t", "10").replace(" ", "; ")
    text = newline.join([fancy, "", " \t", ",,,", '"30"', ""])
    assert solve("pat-hand", text.encode(encoding)) == solve("pat-hand", "1\n30\n")


def test_a_zero_byte_spoils_only_its_own_line(solve):
    assert [line.split()[0] for line in solve("pat-hand", b"2\n1\0\n3\n")[1]] == ["winnable", "error", "winnable"]


def test_comments_are_skipped(solve):
    text = b"# caf\xe9\n30 # lost\n  #" + b"x" * 9000 + b"\n30#\n"
    assert solve("pat-hand", text) == (0, ["unwinnable"] * 2, "")


def test_a_line_may_be_exactly_as_long_as_the_limit(solve):
    lines = ["30".rjust(MAX_LINE), "30".rjust(MAX_LINE + 1), "30".rjust(MAX_LINE)]
    assert solve("pat-hand", "\n".join(lines))[1] == ["unwinnable", "error", "unwinnable"]


def test_a_deck_of_digits_is_read_in_dealing_order(solve):
    digits = "".join(f"{RANK[card]:02}{'CDHS'.index(card[1]) + 1}" for card in shuffled(3))
    assert solve("klondike", digits) == solve("klondike", "3")


def test_a_short_line_is_shorter(solve, monkeypatch):
    monkeypatch.setattr("game.commands.solve.MAX_STATES", 10_000)
    plain, short = (moves(solve(f"klondike --draw 3 {flag}", "3")[1][0]) for flag in ("", "--short"))
    assert is_won(after(deal(shuffled(3), 3), short))
    assert len(short) < len(plain)


def test_a_huge_pass_limit_is_no_limit(solve):
    assert solve("klondike --passes 999999999", "3") == solve("klondike", "3")


def test_the_coach_prints_every_move_of_a_win_or_a_loss(command):
    won, lost = (" ".join(finish(play_out(shuffled(number)))[1]) for number in (1, 30))
    status, lines, err = command("coach", "pat-hand", f"{CARDS}\n30\nAS\n")
    assert (status, lines) == (1, [f"won\t{won}", f"lost\t{lost}", "error"])
    assert err.startswith("solitaire coach: line 3: ")


def test_the_klondike_coach_says_won_only_of_a_line_that_wins(command):
    status, lines, _ = command("coach", "klondike --draw 3", "1\n2\n3\n4\n5\n")
    outcomes, games = zip(*(line.split("\t") for line in lines), strict=True)
    won = [is_won(after(deal(shuffled(number), 3), game.split())) for number, game in enumerate(games, 1)]
    assert (status, set(outcomes)) == (0, {"won", "lost"})
    assert won == [outcome == "won" for outcome in outcomes]


def test_the_coach_takes_no_pass_limit(command):
    with pytest.raises(SystemExit, match="2"):
        command("coach", "klondike --passes 3", "1")


def test_an_empty_file_has_no_answers(solve):
    assert solve("klondike", "") == (0, [], "")


@pytest.mark.parametrize("name", ["missing.txt", "."])
def test_a_file_that_cannot_be_read(solve, name):
    status, lines, err = solve("klondike", "", name)
    assert (status, lines) == (2, [])
    assert "cannot read" in err


@pytest.mark.parametrize("option", ["--draw 2", "--passes 0", "--passes x", "--seconds 0", "--seconds nan"])
def test_bad_options_are_refused(solve, option):
    with pytest.raises(SystemExit, match="2"):
        solve(f"klondike {option}", "1")


def test_klondike_options_are_refused_for_pat_hand(solve):
    assert solve("pat-hand --draw 3", "1")[:2] == (2, [])


def test_progress_shows_only_on_a_terminal(solve, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert "Solving line 2" in solve("pat-hand", "1\n2\n")[2]


def test_a_closed_pipe_ends_it_quietly():
    with subprocess.Popen([*COMMAND, "pat-hand"], **PIPES) as process:
        process.stdout.close()
        process.stdin.write(b"1\n2\n")
        process.stdin.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


@pytest.mark.skipif(os.name != "posix", reason="sends a POSIX signal")
def test_answers_come_at_once_and_ctrl_c_ends_it_cleanly():
    def allow_interrupts():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen([*COMMAND, "pat-hand"], preexec_fn=allow_interrupts, **PIPES) as process:
        process.stdin.write(b"30\n")
        process.stdin.flush()
        assert process.stdout.readline() == b"unwinnable\n"
        process.send_signal(signal.SIGINT)
        assert (process.stderr.read(), process.wait()) == (b"solitaire solve: interrupted\n", 130)
