"""Klondike's rules page and its settings."""

from functools import partial

from game.klondike.definition import DRAWS, NO_LIMIT, PASS_LIMITS
from game.klondike.rules import VEGAS_PASSES
from game.klondike.scoring import NONE, STANDARD, TIMED, VEGAS
from game.language import tr, tr_as, tr_count
from game.table.article import Article
from game.table.context import Context
from game.table.phrases import listed
from game.table.rows import setting_choice, setting_switch
from game.ui.form import Form
from game.ui.sheet import Button


def fill_rules(article: Article) -> None:
    article.heading(tr("The game"))
    article.paragraph(tr("Move all 52 cards to the four foundations. Each takes one suit, from ace up to king."))
    article.paragraph(
        tr(
            "The seven piles build down in alternating colours. Any face-up card moves with the cards on it, and "
            "only a king fills an empty pile. A hidden card turns face up once it is uncovered. "
            "A foundation's top card may come back."
        )
    )
    article.example(tr("A run"), tr("Down, red on black"), ["JS", "TH", "9C", "8D", "7S"])
    article.paragraph(
        tr(
            "The stock turns one card or three, and the top card of the waste can be played. When the stock is "
            "empty, the waste turns over. The game is lost once no sequence of moves can uncover another card or "
            "bring a new one to the foundations."
        )
    )
    article.paragraph(
        tr(
            "Drag a card, or tap it: it goes to its foundation if it can, or else to the next pile that takes it. "
            "A right click on the felt sends up every card that can go."
        )
    )
    article.heading(tr("Scoring"))
    scores = {
        "+5": tr("Waste to a pile, or uncovering a card"),
        "+10": tr("To a foundation"),
        "−15": tr("Back from a foundation"),
        "−100": tr("Turning the waste over in draw 1"),
        "−20": tr("The same in draw 3, from the fourth time"),
    }
    article.pairs(scores, 0.16)
    article.paragraph(
        tr(
            "The score never falls below 0. Timed games lose 2 points every 10 seconds, and a win after more than "
            "30 seconds adds 700,000 divided by its seconds."
        )
    )
    article.paragraph(
        tr(
            "Vegas costs $52 a deal and pays $5 for each card on the foundations. It allows one pass through the "
            "stock in draw 1, and three in draw 3."
        )
    )
    article.heading(tr("Hints and stars"))
    article.paragraph(
        tr(
            "A hint is the move that a strong player would make. The coach also looks at the hidden cards, and "
            "never suggests a move that it knows would lose. “Hints never peek”, in Settings, stops it looking."
        )
    )
    article.paragraph(
        tr("There are three stars: a win; a win without help; and a win in not many more moves than the coach needs.")
    )


def fill_settings(context: Context, form: Form) -> None:
    settings = context.settings
    setting_choice(context, form, "draw", tr("Stock"), {draw: tr("Draw {number}", number=draw) for draw in DRAWS})
    scorings = {STANDARD: tr("Standard"), TIMED: tr("Timed"), VEGAS: tr("Vegas"), NONE: tr_as("scoring", "None")}
    setting_choice(context, form, "scoring", tr("Scoring"), scorings)
    if settings["scoring"] == VEGAS:
        limits = tr("Vegas allows one pass in draw 1, and three in draw 3.")
        setting_switch(context, form, "vegas_total", tr("Running total"), limits)
    else:
        passes = {limit: tr("No limit") if limit == NO_LIMIT else str(limit) for limit in PASS_LIMITS}
        setting_choice(context, form, "passes", tr("Passes through the stock"), passes)
    switch = partial(setting_switch, context, form)
    switch("auto_play", tr("Auto-play"), tr("Safe cards go to the foundations by themselves."))
    switch(
        "never_peek",
        tr("Hints never peek"),
        tr("They use only the cards that you have seen, so they can lose."),
    )
    if settings["live_verdict"]:
        switch(
            "live_chance",
            tr("Show your chance of winning"),
            tr("In place of yes or no, in games with no limit on passes."),
        )
    switch("low_stock", tr("Stock at the bottom"), tr("On an upright phone or tablet."))


def ask_which_vegas(context: Context) -> None:
    """Says what Vegas is, to a player who has chosen it on the menu."""

    def choose(draw: int) -> None:
        context.window.close_dialog()
        context.routes.change_settings({"draw": draw, "scoring": VEGAS})

    buttons = [
        Button(
            f"vegas-{draw}",
            listed(tr("Draw {number}", number=draw), tr_count("{count} pass", "{count} passes", passes)),
            partial(choose, draw),
            primary=draw == context.settings["draw"],
        )
        for draw, passes in VEGAS_PASSES.items()
    ]
    text = tr(
        "A deal costs $52 of play money, and each card on the foundations pays $5. "
        "You can go through the stock only so many times."
    )
    context.window.ask(tr("Vegas"), text, *buttons)
