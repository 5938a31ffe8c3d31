"""Each game's course, and what is waiting for the player. The menu uses this, so it reads no file of puzzles."""

from typing import NamedTuple

from game.games import GAMES
from game.host.base import PRACTICE
from game.language import tr, tr_count
from game.player.practice.progress import LESSON_MARK
from game.player.profile import Profile
from game.table.context import Context
from game.table.games import words_of

PRIMER = "rules-"
"""With a game's name, this is the name of the lesson on its rules."""
LESSON_ROUND = "lesson "
"""With a lesson's name, this is the name of its bookmark."""


class CourseLesson(NamedTuple):
    game: str
    name: str
    title: str
    number: int


def practised_games() -> list[str]:
    return [name for name, game in GAMES.items() if game.puzzle_sets]


def parts_needed() -> list[str]:
    """The downloads that Practice must wait for."""
    return [PRACTICE, *(GAMES[name].part for name in practised_games() if GAMES[name].part)]


def course(game: str) -> list[CourseLesson]:
    """The rules, and then each of the game's ideas."""
    ideas = {idea: lesson.title for idea, lesson in words_of(game).lessons().items()}
    titles = {PRIMER + game: tr("The rules"), **ideas}
    return [CourseLesson(game, name, title, number) for number, (name, title) in enumerate(titles.items(), 1)]


def lesson_named(name: str) -> CourseLesson | None:
    return next((lesson for game in practised_games() for lesson in course(game) if lesson.name == name), None)


def next_lesson(profile: Profile) -> CourseLesson | None:
    """The lesson that the player left unfinished; or else the first that is not done, after the one they did last."""
    progress = profile.progress
    begun = [name.removeprefix(LESSON_ROUND) for name in profile.bookmarks.rounds if name.startswith(LESSON_ROUND)]
    for lesson in filter(None, map(lesson_named, reversed(begun))):
        if not progress.has_learned(lesson.game, lesson.name):
            return lesson

    def done_at(lesson: CourseLesson) -> str:
        return progress.solved_at(lesson.game, LESSON_MARK + lesson.name)

    courses = sorted(map(course, practised_games()), key=lambda lessons: max(map(done_at, lessons)), reverse=True)
    for lessons in courses:
        latest = lessons.index(max(lessons, key=done_at))
        for lesson in lessons[latest:] + lessons[:latest]:
            if not done_at(lesson):
                return lesson
    return None


def due_mistakes(context: Context) -> list[str]:
    return context.profile.progress.due_mistakes(context.profile.mistakes.by_id, context.host)


def games_to_save(context: Context) -> str:
    """In words, how many of the player's games hold a mistake that is due. Nothing, if none does."""
    mistakes = context.profile.mistakes.by_id
    count = len({mistakes[identity].link for identity in due_mistakes(context)})
    return tr_count("{count} of your games to save", "{count} of your games to save", count) if count else ""


def what_is_waiting(context: Context) -> str:
    """The menu's one line about Practice."""
    if games := games_to_save(context):
        return games
    if lesson := next_lesson(context.profile):
        return tr("Next lesson: {title}", title=lesson.title)
    if not context.profile.progress.is_day_done(context.host.today()):
        return tr("Today's puzzles")
    return tr("Lessons and puzzles")
