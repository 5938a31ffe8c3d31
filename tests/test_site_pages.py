"""The site's plain pages: the rules and the licences."""

import re

import pytest

from game import language
from game.host.desktop_languages import load_language
from game.host.desktop_site import site_settings
from tools.common import ROOT
from tools.languages import pseudo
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
