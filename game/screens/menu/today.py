"""The menu's panel of today's deals."""

from functools import partial

from game.language import day_and_month, tr, tr_count
from game.player import daily
from game.screens.menu.tiles import GAP
from game.table import phrases
from game.table.context import Context
from game.table.games import words_of_mode
from game.ui.fonts import Face
from game.ui.form import Form
from game.ui.geometry import Box
from game.ui.paint import CENTRE, RIGHT
from game.ui.sheet import HEADING, TEXT, Button, Target

PADDING = 12
FOOTNOTE = "*"


def fill_today(context: Context, form: Form) -> None:
    theme, today, modes = form.theme, context.host.today(), daily.daily_modes()
    inside = Form(form.painter, "today", PADDING, 8, form.width - 2 * PADDING)
    days = daily.streak(context.profile.results, modes, today)
    title, streak = phrases.listed(tr("Today"), day_and_month(today)), phrases.streak(days)
    heading = inside.row(28, 4)
    if days:
        brief = streak if inside.width > 420 else tr_count("{count} day", "{count} days", days)
        beside = inside.width >= 250
        place = heading if beside else inside.row(20, 4)
        width = min(place.w * (0.36 if beside else 0.8), inside.painter.width(brief, 13, Face.BOLD))
        inside.text(brief, Box(place.right - width, place.y, width, place.h), 13, theme.accent, Face.BOLD, RIGHT)
        inside.icon("flame", place.right - width - 12, place.cy, 17, theme.accent)
        if beside:
            heading = heading._replace(w=heading.w - width - 28)
    inside.text(title, heading, 19, face=Face.TITLE)
    inside.add(Target("today", heading, title, HEADING))
    inside.add(Target("streak", heading, streak, TEXT))
    boxes = inside.cells(len(modes), 62, 60 if context.window.viewport.height > 700 else 46, gap=6)
    for mode, box in zip(modes, boxes, strict=True):
        _deal(context, inside, mode, box)
    caveats = (words_of_mode(mode).caveat(daily.daily_deal(mode, today)) for mode in modes)
    for caveat in dict.fromkeys(filter(None, caveats)):
        place = Box(inside.x, inside.y - 4, inside.width, 0)
        inside.y = inside.lines(f"{FOOTNOTE} {caveat}", place, 12, theme.muted, CENTRE).bottom + 6
    panel = form.row(inside.y + 2, GAP)
    form.panel(panel)
    form.include(inside, panel.x, panel.y)


def _deal(context: Context, form: Form, mode: str, box: Box) -> None:
    theme, today, game_words = form.theme, context.host.today(), words_of_mode(mode)
    deal, name = daily.daily_deal(mode, today), game_words.mode_name(mode)
    is_won = today in daily.daily_wins(context.profile.results, mode)
    is_begun = any(session.deal == deal for session in context.profile.saves.under_way(deal.game))
    grade = phrases.grade(game_words.game.grade_of(deal.number or 0, deal.options))
    state = tr("Won") if is_won else tr("Begun") if is_begun else ""
    form.rounded_rect(box, 12, theme.accent if is_won else theme.raised, theme.accent if is_begun else theme.line)
    ink, quiet = (theme.on_accent, theme.on_accent) if is_won else (theme.text, theme.muted)
    form.text(name, Box(box.x + 3, box.cy - 19, box.w - 6, 20), 15, ink, Face.BOLD, CENTRE)
    line = Box(box.x + 3, box.cy + 2, box.w - 6, 16)
    if is_won:
        form.icon("check", line.cx - min(line.w - 16, form.painter.width(grade, 12)) / 2 - 2, line.cy, 14, ink)
        line = Box(line.x + 16, line.y, line.w - 16, line.h)
    caveat, detail = game_words.caveat(deal), state if is_begun and not is_won else grade
    form.text(f"{detail}{FOOTNOTE}" if caveat else detail, line, 12, quiet, align=CENTRE)
    spoken = ", ".join(filter(None, [tr("Today's deal: {game}", game=name), grade, state, caveat]))
    form.control(Button(f"today-{mode}", spoken, partial(context.routes.visit, deal, today.isoformat())), box)
