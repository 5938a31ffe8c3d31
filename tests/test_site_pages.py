"""The site's plain pages, its typefaces, and the browsers that it asks for."""

import re

import pytest
from fontTools.ttLib import TTFont

from game import language
from game.host.desktop_languages import calendar_of, load_language, read_catalogue
from game.host.desktop_site import site_settings
from game.ui.fonts import Face
from tools.common import ROOT
from tools.languages import pseudo
from tools.languages.catalogues import TRANSLATED, forms, messages_of
from tools.site.fonts import characters, string_constants, subset_fonts
from tools.site.notices import write_notices
from tools.site.rules import rules_page


@pytest.mark.parametrize(
    ("code", "heading", "jack"), [("en", "What counts", "J♠"), ("fr", "Ce qui compte", "V♠"), ("ru", "Что идёт", "В♠")]
)
def test_the_rules_page_is_in_its_language_and_links_to_the_others(code, heading, jack):
    page = rules_page(ROOT, site_settings(), load_language(code))
    assert f'<html lang="{code}">' in page and f"<h2>{heading}" in page and jack in page
    assert '<a lang="de" href="rules-de.html">Deutsch</a>' in page
    assert language.in_use().code == "en"


def test_all_of_the_rules_page_comes_from_the_catalogue():
    main = rules_page(ROOT, site_settings(), pseudo()).partition("<main>")[2].partition("</main>")[0]
    assert not re.findall(r"[a-z]+", re.sub(r"«[^»]*»", "", re.sub(r"<[^>]*>", "", main)))


def test_the_licences_have_xiphs_terms_and_no_blanks(tmp_path):
    write_notices(tmp_path / "licences.txt")
    text = (tmp_path / "licences.txt").read_text(encoding="utf-8")
    section = text.partition("libogg and libvorbis\n=")[2].partition("\n===")[0]
    assert "Xiph.Org Foundation" in section and "Redistributions in binary form must reproduce" in section
    assert "<year> <" not in text


def test_every_character_that_the_game_can_show_is_in_every_shipped_typeface():
    drawn_as_pips, only_read, only_shared = set("♣♦♥♠"), set("♧♢♡♤\ufe0e\ufe0f"), set("★☆✓✗")
    code = [file for file in (ROOT / "game").rglob("*.py") if file.parent.name != "commands"]
    texts = [text for file in code for text in string_constants(file)]
    for name in TRANSLATED:
        texts += [text for message in messages_of(read_catalogue(name)) for text in forms(message.string)]
        texts += [text for part in calendar_of(name)[:3] for text in part]
    visible = {character for character in "".join(texts) if character.isprintable() or character == "\xa0"}
    assert {"±", "ж", "ã"} <= visible
    folder = subset_fonts(characters())
    for face in Face:
        shipped = set(map(chr, TTFont(folder / face.subset_name).getBestCmap()))
        assert visible - shipped - drawn_as_pips - only_read - only_shared == set(), face


def test_the_page_and_the_readme_ask_for_the_browsers_that_the_pinned_pyodide_does():
    """Pyodide's own documentation names them. Look again when its version changes."""
    assert '"pyodide": "0.29.' in (ROOT / "package.json").read_text()
    for file in ("web/shell.js", "README.md"):
        assert "Chrome 112, Firefox 113, Safari 16.4" in " ".join((ROOT / file).read_text(encoding="utf-8").split())
