import argparse
import io
import os
import signal
import subprocess
import sys
from functools import reduce
from pathlib import Path

import pytest

from game import solve_command
from game.cards import shuffled
from game.deal_lines import MAX_LINE, read_lines
from game.klondike.rules import deal, is_won
from game.pat_hand import rules as pat_hand
from tests.solvers.support import after

CARDS = " ".join(shuffled(1)[:25])
COMMAND = [sys.executable, str(Path(__file__).parents[2] / "main.py"), "solve"]
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}


@pytest.fixture
def solve(tmp_path, capsys):
    def run(options, content, name="deals.txt"):
        (tmp_path / "deals.txt").write_bytes(content if isinstance(content, bytes) else content.encode())
        parser = argparse.ArgumentParser()
        solve_command.add_arguments(parser)
        status = solve_command.run(parser.parse_intermixed_args([*options.split(), str(tmp_path / name)]))
        out, err = capsys.readouterr()
        return status, out.splitlines(), err

    return run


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


def test_lines_may_arrive_a_byte_at_a_time():
    class Trickle(io.BytesIO):
        def read1(self, size):
            return super().read1(1)

    assert list(read_lines(Trickle("A♠\r\n\r\n7".encode("utf-16")))) == ["A♠", "", "7"]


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
