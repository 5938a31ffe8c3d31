import json

import pytest

from game.cards import shuffled
from game.cli import main

MOVES = "TD>6 JC>5 5D>4"


def run(tmp_path, capsys, text, *options):
    (file := tmp_path / "games.txt").write_bytes(text.encode())
    status = main(["review", "klondike", *options, str(file)])
    return status, [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def test_a_review_prints_its_facts_and_they_add_up(tmp_path, capsys):
    status, (game,) = run(tmp_path, capsys, f"4345\t{MOVES}\n")
    assert status == 0 and list(game) == ["start", "luck", "given_away", "end", "moments"]
    assert game["start"] + game["luck"] - game["given_away"] == pytest.approx(game["end"]) and game["start"] > 0
    facts = {"move": 3, "kind": "bad-luck", "fatal": True, "better": [], "idea": None}
    assert game["moments"][-1] == facts | {"because": {"kind": "place-taken", "card": "5H"}, "risk": False}


def test_ordinary_variations_give_the_same_review(tmp_path, capsys):
    lines = [f"\ufeff4345\t{MOVES}", "", "4345 10d>6, jc>5; 5♦>4 # mine", "\t".join([*shuffled(4345), MOVES])]
    status, games = run(tmp_path, capsys, "\r\n".join(lines))
    assert status == 0 and games == [games[0]] * 3


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("4345\tTD>6 TD>1", 'move 2, "TD>1": '),
        ("4345\tshuffle", 'move 1, "shuffle": '),
        ("4345\tZZ>1", "is not a card"),
        ("0\tdraw", "a deal number runs from 1"),
        ("AS 2S\tdraw", "needs 52 cards but has 2"),
        ("\tdraw", "needs 52 cards but has 0"),
        ("1\t" + "draw " * 20_000, "at most 50000 characters"),
    ],
    ids=lambda value: value[:16],
)
def test_a_bad_line_gives_its_cause_and_the_next_is_still_read(tmp_path, capsys, line, cause):
    status, (bad, good) = run(tmp_path, capsys, f"{line}\n1\tdraw\n", "--draw", "3")
    assert status == 1 and list(bad) == ["error"] and cause in bad["error"] and good["end"] == 0


def test_only_klondike_has_such_a_review(capsys):
    with pytest.raises(SystemExit) as stop:
        main(["review", "pat-hand"])
    assert stop.value.code == 2 and "invalid choice" in capsys.readouterr().err
