"""Makes the lists of fair deals in assets/deals from the shipped weights: python -m tools.train.fair"""

from game import catalogue
from game.klondike.coach.policy import POLICIES
from game.klondike.coach.weights import weights_file
from game.klondike.fair import FAIR_MARK, UNFAIR_MARK, fair_file
from tools.catalogue import MARKS_PER_LINE
from tools.train import export
from tools.train.compiled_search import workspace
from tools.train.games import numbered_deals, play_all


def write_fair_deals(draw: int) -> None:
    count = len("".join((catalogue.FOLDER / catalogue.klondike_file(draw, None)).read_text().split()))
    records = play_all(numbered_deals(draw, 1, count), POLICIES[draw], workspace(export.read(weights_file(draw))))
    marks = "".join(FAIR_MARK if record.won else UNFAIR_MARK for record in records)
    lines = (marks[start : start + MARKS_PER_LINE] + "\n" for start in range(0, count, MARKS_PER_LINE))
    fair_file(draw).write_text("".join(lines), newline="\n")
    print(f"{fair_file(draw).name}: {marks.count(FAIR_MARK)} fair among deals 1 to {count}")


if __name__ == "__main__":
    for mode in POLICIES:
        write_fair_deals(mode)
