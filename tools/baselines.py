"""Measures how much chance of winning the coach and the casual player lose by their moves in an average game.

The Statistics screen compares the player with these figures. Run it with: python -m tools.baselines
"""

import json
from statistics import mean

from game.cards import shuffled
from game.catalogue import GRADES
from game.klondike.coach import play_out
from game.klondike.definition import DRAWS
from game.klondike.fair import GIVEN_AWAY_FILE, fair_deals
from game.klondike.review import Review
from game.klondike.rules import deal
from game.search import finish
from tools.simple_player import moves_played

GAMES = 200
FIRST_SHUFFLE = 4_000_001


def given_away(draw: int, number: int) -> list[float]:
    start, found = deal(shuffled(number), draw), []
    for moves in (finish(play_out(start))[1], moves_played(start, number)):
        review = Review(start, moves)
        finish(review.estimates.count_luck())
        assert review.split
        found.append(review.split.given_away)
    return found


def main() -> None:
    """Each grade is measured on fair deals, which the game deals by default. The grade "" is for any shuffle."""
    table: dict[int, dict[str, list[float]]] = {}
    for draw in DRAWS:
        kinds = {"": range(FIRST_SHUFFLE, FIRST_SHUFFLE + GAMES)} | {
            grade: fair_deals(draw, grade)[:GAMES] for grade in GRADES
        }
        for grade, numbers in kinds.items():
            games = [given_away(draw, number) for number in numbers]
            table.setdefault(draw, {})[grade] = [round(mean(column), 3) for column in zip(*games, strict=True)]
            print(f"Draw {draw}, {grade or 'any deal'}: {table[draw][grade]}", flush=True)
    GIVEN_AWAY_FILE.write_text(json.dumps(table) + "\n")


if __name__ == "__main__":
    main()
