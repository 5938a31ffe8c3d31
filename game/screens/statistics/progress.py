"""The two questions that Statistics answers in a sentence each."""

from functools import partial

from game.games import game_of_mode
from game.language import tr, tr_count
from game.player import skill
from game.player.skill import Change
from game.screens.statistics.comparison import comparison_dialog
from game.table.context import Context
from game.table.games import words_of_mode
from game.table.lesson import lesson_button
from game.ui.form import Form
from game.ui.sheet import Button


def fill_progress(context: Context, form: Form, mode: str) -> None:
    form.heading(tr("Am I getting better?"))
    form.paragraph(_am_i_getting_better(context, mode))
    form.heading(tr("What should I work on?"))
    _fill_what_to_work_on(context, form, mode)


def comparison_buttons(context: Context, mode: str) -> list[Button]:
    """None in a mode that has no coach to compare with."""
    open_it = partial(context.window.open_dialog, comparison_dialog(context, mode))
    return (
        [Button("stats-compare", tr("You and the coach"), open_it, "chart")]
        if _tells_luck_from_skill(context, mode)
        else []
    )


def _tells_luck_from_skill(context: Context, mode: str) -> bool:
    game = game_of_mode(mode)
    return context.jobs.has(game.part) and bool(game.analysis.given_away(mode, ""))


def _am_i_getting_better(context: Context, mode: str) -> str:
    """It goes by the player's moves where there are enough games without help, and otherwise by their stars."""
    results = context.profile.results
    games = skill.samples(results, mode, 2 * skill.WINDOW) if _tells_luck_from_skill(context, mode) else []
    is_by_moves = len(games) >= skill.LEAST_TO_COMPARE
    scores = [-game.given_away for game in games] if is_by_moves else skill.star_scores(results, mode)
    if (missing := skill.LEAST_TO_COMPARE - len(scores)) > 0:
        return tr_count(
            "It is too soon to tell: finish {count} more game.",
            "It is too soon to tell: finish {count} more games.",
            missing,
        )
    change, count = skill.change(scores)
    if change is Change.UNCLEAR:
        return tr("There is no clear change yet between your last {number} games and the ones before.", number=count)
    if change is Change.BETTER and is_by_moves:
        return tr("Yes: luck aside, you played your last {number} games better than the ones before.", number=count)
    if change is Change.BETTER:
        return tr("Yes: your last {number} games earned more stars than the ones before.", number=count)
    if is_by_moves:
        return tr("Not lately: mistakes cost you more in your last {number} games than before.", number=count)
    return tr("Not lately: your last {number} games earned fewer stars than the ones before.", number=count)


def _fill_what_to_work_on(context: Context, form: Form, mode: str) -> None:
    lessons = words_of_mode(mode).lessons()
    if idea := next((idea for idea in skill.costliest(context.profile.results, mode) if idea in lessons), None):
        form.paragraph(tr("The lesson “{idea}” would have helped most in your last games.", idea=lessons[idea].title))
        form.buttons(lesson_button(context, idea, tr("Take that lesson")))
    elif context.reviewer.is_busy:
        form.paragraph(tr("Looking through your games…"))
    else:
        form.paragraph(tr("Your games show no weak spot yet, so try the course in Practice."))
        form.buttons(Button("stats-practice", tr("Practice"), partial(context.routes.open, "practice"), "practice"))
