"""All that is painted, mirrored or said comes from the catalogue, fits its place and has its glyphs."""

import re

import pytest

from game import language
from game.card_names import SUIT_SIGNS, Signed, Spoken
from game.host.desktop_languages import load_language
from game.language import LANGUAGES
from game.ui.events import Arrived
from game.ui.geometry import Viewport
from game.ui.paint import Painter
from game.ui.sheet import Sheet
from tests.deals import DRAW_1
from tests.scenes.harness import Player
from tests.scenes.tour import every_screen
from tools.languages import pseudo
from tools.site.fonts import characters

SMALLEST_PHONE = Viewport(320, 568, 2)
UNTRANSLATED = re.compile("|".join(["Solitaire", *map(re.escape, LANGUAGES.values()), r"\b[a-e][1-5]\b", r"\b[A-Z]\b"]))
LEAST_SQUEEZE = 0.8


@pytest.fixture
def squeezed(monkeypatch):
    """The texts that had to be narrowed so much that they are hard to read."""
    found, paint = set(), Painter.text

    def watched(painter, text, x, cy, size, colour, face, align, room=None):
        if room is not None and painter.width(text, size, face) * LEAST_SQUEEZE > room:
            found.add(text)
        return paint(painter, text, x, cy, size, colour, face, align, room)

    monkeypatch.setattr(Painter, "text", watched)
    return found


def speaking(chosen):
    return every_screen(viewport=SMALLEST_PHONE, host={"catalogues": {"en": chosen}})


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
    assert len(written) > 500
    assert {text: words for text in written if (words := outside_the_catalogue(text))} == {}
    assert not squeezed


@pytest.mark.parametrize("code", LANGUAGES)
def test_each_language_fits_the_smallest_phone_and_has_its_glyphs(code, squeezed):
    painted = {text for _, player in speaking(load_language(code)) for text in player.painted()}
    assert len(painted) > 200 and not squeezed
    assert set("".join(painted)) <= {*characters(), *SUIT_SIGNS}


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
    player = Player(link, host={"languages": system}, language=setting)
    assert (player.host.shown_language, player.profile.settings["language"]) == (shown, setting)


def test_a_links_language_lasts_until_another_is_chosen_and_has_arrived():
    catalogues = {code: load_language(code) for code in ("de", "fr")}
    player = Player(f"{DRAW_1}&lang=de", host={"catalogues": catalogues, "absent": {"fr"}})
    assert player.host.link == f"{DRAW_1}&lang=de"
    player.activate("more", "settings", "tab-language", "set-language-fr")
    assert (player.host.shown_language, player.host.link) == ("de", DRAW_1)
    player.host.absent.clear()
    player.send(Arrived("fr"))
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


@pytest.mark.parametrize(("code", "first_column"), [("de", 7), ("pt-BR", 6)])
def test_the_week_starts_as_the_language_has_it(code, first_column):
    player = Player(host={"catalogues": {"en": load_language(code)}})
    player.press("c")
    days = {day: player.targets[f"day-2026-12-{day:02}"].box.x for day in range(6, 13)}
    assert min(days, key=days.get) == first_column
