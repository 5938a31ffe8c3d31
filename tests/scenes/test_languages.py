"""All that is painted, mirrored or said comes from the catalogue, fits its place and has its glyphs."""

import re
from datetime import date

import pytest

from game import language
from game.card_names import SUIT_SIGNS, Signed, Spoken
from game.host.desktop_languages import load_language
from game.language import LANGUAGES
from game.table.games import words_of
from game.ui.events import PartLoaded
from game.ui.fonts import Face
from game.ui.geometry import Viewport
from game.ui.paint import LEFT, Painter
from game.ui.sheet import Sheet
from tests.deals import DRAW_1
from tests.scenes.harness import MemoryStorage, Player
from tests.scenes.tour import every_screen
from tools.languages import pseudo
from tools.site.fonts import characters

SMALLEST_PHONE = Viewport(320, 568, 2)
UNTRANSLATED = re.compile("|".join(["Solitaire", *map(re.escape, LANGUAGES.values()), r"\b[a-e][1-5]\b", r"\b[A-Z]\b"]))
LEAST_SQUEEZE = 0.8
SUNDAY, MONDAY, SATURDAY = 6, 7, 12
"""In December 2026."""


@pytest.fixture
def squeezed(monkeypatch):
    """Gives the texts on a player's screen that had to be narrowed so much that they are hard to read."""
    found, paint = {}, Painter.text

    def watched(painter, text, x, cy, size, colour, face=Face.TEXT, align=LEFT, room=None):
        sprite = paint(painter, text, x, cy, size, colour, face, align, room)
        if room is not None and painter.width(text, size, face) * LEAST_SQUEEZE > room:
            found[sprite.image] = text
        return sprite

    def on_screen(player):
        # A notice also tries out places that it does not take.
        sheets = [sheet for layer in player.window.layers() for sheet in (layer.sheet, layer.scrolled) if sheet]
        return {found[sprite.image] for sheet in sheets for sprite in sheet.sprites if sprite.image in found}

    monkeypatch.setattr(Painter, "text", watched)
    return on_screen


def speaking(chosen, **settings):
    return every_screen(viewport=SMALLEST_PHONE, host={"catalogues": {"en": chosen}}, **settings)


def outside_the_catalogue(text):
    while "«" in text and (bare := re.sub("«[^«»]*»", "", text)) != text:
        text = bare
    return re.findall(r"[^\W\d_]+", UNTRANSLATED.sub("", text))


def test_a_long_pseudo_language_finds_no_text_that_bypasses_the_catalogue_or_is_clipped(squeezed, monkeypatch):
    written = set()
    for method in ("text", "lines"):
        paint = getattr(Sheet, method)
        monkeypatch.setattr(
            Sheet,
            method,
            lambda sheet, text, *rest, paint=paint, **more: written.add(text) or paint(sheet, text, *rest, **more),
        )
    for _, player in speaking(pseudo()):
        written.update(player.host.said, (target.label for target in player.targets.values()))
        assert not squeezed(player)
    assert len(written) > 500
    assert {text: words for text in written if (words := outside_the_catalogue(text))} == {}


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.slow
def test_each_language_fits_the_smallest_phone_and_has_its_glyphs(code, squeezed):
    painted = set()
    for name, player in speaking(load_language(code)):
        painted.update(player.painted())
        assert not squeezed(player), name
    assert len(painted) > 200
    assert set("".join(painted)) <= {*characters(), *SUIT_SIGNS}


@pytest.mark.parametrize("code", ["pt-BR", "ru"])
@pytest.mark.slow
def test_at_twice_the_text_size_no_word_is_broken_or_squeezed_on_the_smallest_phone(code, squeezed, monkeypatch):
    broken, lines, faults = {}, Sheet.lines, {}

    def watched(sheet, text, box, *rest, **more):
        first, area = len(sheet.sprites), lines(sheet, text, box, *rest, **more)
        broken.update(dict.fromkeys((sprite.image for sprite in sheet.sprites[first:]), text))
        return area

    monkeypatch.setattr(Sheet, "lines", watched)
    for name, player in speaking(load_language(code), text_size=200):
        faults |= dict.fromkeys(squeezed(player), name)
        faults |= {line: name for line, whole in lines_shown(player, broken) if not is_whole_words(line, whole)}
    assert not faults, str(faults)


def lines_shown(player, paragraphs):
    """Each line of wrapped text on the player's layers, with the text that it is a part of."""
    texts = {image: key[0] for key, image in player.window.painter._images.items()}
    sheets = [sheet for layer in player.window.layers() for sheet in (layer.sheet, layer.scrolled) if sheet]
    images = [sprite.image for sheet in sheets for sprite in sheet.sprites]
    return [(texts[image], paragraphs[image]) for image in images if image in paragraphs and image in texts]


def is_whole_words(line, text):
    return bool(re.search(rf"(?<![^\W\d]){re.escape(line)}((?<=-)|(?![^\W\d]))", text))


@pytest.mark.parametrize(
    ("link", "setting", "system", "shown"),
    [
        ("", "auto", ["nl", "pt-PT", "de"], "pt-BR"),
        ("", "ru", ["de"], "ru"),
        ("?lang=DE", "ru", [], "de"),
        ("?lang=xx", "auto", ["nl"], "en"),
    ],
)
def test_a_link_outranks_the_setting_which_outranks_the_system(link, setting, system, shown):
    player = Player(link, host={"languages": system, "catalogues": {shown: load_language(shown)}}, language=setting)
    assert (player.host.shown_language, player.profile.settings["language"]) == (shown, setting)


def test_a_links_language_lasts_until_another_is_chosen_and_has_arrived():
    catalogues = {code: load_language(code) for code in ("de", "fr")}
    player = Player(f"{DRAW_1}&lang=de", host={"catalogues": catalogues, "absent": {"fr"}})
    assert player.host.link == f"{DRAW_1}&lang=de"
    player.activate("more", "settings", "tab-language", "set-language-fr")
    assert (player.host.shown_language, player.host.link) == ("de", DRAW_1)
    player.host.absent.clear()
    player.send(PartLoaded("fr"))
    assert player.host.shown_language == "fr" and "pique" in player.targets["4S"].label


@pytest.mark.parametrize(
    ("code", "card", "forms"),
    [
        ("en", "QS", "the queen of spades|the queen of spades|queen of spades"),
        ("ru", "QS", "дама пик|даму пик|дама пик"),
        ("de", "KH", "der Herz-König|den Herz-König|Herz-König"),
    ],
)
def test_a_cards_name_declines(code, card, forms):
    language.use(load_language(code))
    assert "{0}|{0:object}|{0:bare}".format(Spoken(card)) == forms
    assert f"{Signed('TH'):bare}" == "10♥"


def speaker(code, link="", system=(), **settings):
    host = {"catalogues": {code: load_language(code)}, "languages": system}
    return Player(link, host=host, language=code, **settings)


@pytest.mark.parametrize(
    ("code", "system", "first_column"),
    [
        ("de", [], MONDAY),
        ("pt-BR", [], SUNDAY),
        ("en", ["en-US"], SUNDAY),
        ("en", ["en-GB", "en-US"], MONDAY),
        ("en", ["nl", "en-US"], MONDAY),
        ("en", ["ar-EG"], SATURDAY),
        ("en", ["zh-Hant-TW"], SUNDAY),
        ("es", ["es-MX"], SUNDAY),
        ("de", ["en-US"], MONDAY),
    ],
)
def test_the_week_starts_as_the_players_locale_has_it(code, system, first_column):
    player = speaker(code, system=system)
    player.press("c")
    days = {day: player.targets[f"day-2026-12-{day:02}"].box.x for day in range(6, 13)}
    assert min(days, key=days.get) == first_column
    names, painted = language.in_use().calendar.weekdays, player.painted()
    start = date(2026, 12, first_column).weekday()
    assert "|".join(names[start:] + names[:start]) in "|".join(painted)


@pytest.mark.parametrize(
    ("code", "dates"), [("en", "1 May|21 May"), ("fr", "1er mai|21 mai"), ("pt-BR", "1º de maio|21 de maio")]
)
def test_the_first_of_a_month_may_be_an_ordinal(code, dates):
    language.use(load_language(code))
    assert "|".join(language.day_and_month(date(2026, 5, day)) for day in (1, 21)) == dates


@pytest.mark.parametrize(
    ("code", "counted"),
    [
        ("en", "0 moves|1 move|2 moves|5 moves|11 moves|21 moves"),
        ("fr", "0 coup|1 coup|2 coups|5 coups|11 coups|21 coups"),
        ("de", "0 Züge|1 Zug|2 Züge|5 Züge|11 Züge|21 Züge"),
        ("ru", "0 ходов|1 ход|2 хода|5 ходов|11 ходов|21 ход"),
    ],
)
def test_a_plural_follows_its_count(code, counted):
    language.use(load_language(code))
    assert "|".join(map(words_of("klondike").effort, (0, 1, 2, 5, 11, 21))) == counted


@pytest.mark.parametrize(
    ("code", "count", "sentence"),
    [
        ("en", 1, "1 unreadable save is kept aside, and goes into any export."),
        ("en", 2, "2 unreadable saves are kept aside, and go into any export."),
        ("ru", 1, "1 нечитаемое сохранение хранится отдельно и входит в экспорт."),
        ("ru", 2, "2 нечитаемых сохранения хранятся отдельно и входят в экспорт."),
        ("ru", 5, "5 нечитаемых сохранений хранятся отдельно и входят в экспорт."),
    ],
)
def test_a_sentence_on_screen_agrees_with_its_count(code, count, sentence):
    player = speaker(code, storage=MemoryStorage({f"game-{index}": "{" for index in range(count)}))
    player.activate("settings", "tab-data")
    assert sentence in player.words.split(" | ")


@pytest.mark.parametrize(("code", "signs"), [("de", "B♠ D♠ K♠ A♠"), ("fr", "V♠ D♠ R♠ A♠"), ("ru", "В♠ Д♠ К♠ Т♠")])
def test_cards_and_hints_have_the_languages_letters_until_the_international_ones_are_chosen(code, signs):
    def shown(player):
        return " ".join(f"{Signed(card):bare}" for card in ("JS", "QS", "KS", "AS", "TS"))

    def jack(player):
        return player.pixels(player.targets["JS"].box)

    link = "?game=klondike&deal=1"
    english = jack(Player(link))
    player = speaker(code, link)
    assert shown(player) == f"{signs} 10♠" and jack(player) != english
    player.activate("more", "settings", "tab-look", "set-international-letters")
    while player.window.dialog:
        player.press("Escape")
    assert shown(player) == "J♠ Q♠ K♠ A♠ 10♠" and jack(player) == english


@pytest.mark.parametrize("code", ["en", "es", "pt-BR"])
def test_the_letters_have_no_switch_where_it_would_do_nothing(code):
    player = speaker(code)
    player.activate("settings", "tab-look")
    assert "set-international-letters" not in player.targets


def test_the_language_tab_marks_a_links_language():
    player = Player("?lang=de", host={"catalogues": {"de": load_language("de")}}, language="fr")
    player.activate("settings", "tab-language")
    assert [name for name, target in player.targets.items() if "language-" in name and target.pressed] == [
        "set-language-de"
    ]


def test_played_is_a_count_of_games():
    player = speaker("es")
    player.activate("stats")
    assert "Partidas: 0" in player.words.split(" | ")
