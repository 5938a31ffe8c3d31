"""Extracting messages, and checking catalogues, on a small project of the test's own."""

import pytest

from game import language
from game.card_names import Spoken
from game.host.desktop_languages import calendar_of, load_language, read_catalogue
from tools.common import BuildError
from tools.languages import pseudo
from tools.languages.catalogues import as_po, extract, update
from tools.languages.check import problems

CODE = """
# Translators: A button, which has room
# for ten letters.
tr("Undo")
f"{tr('Move {first} to pile {pile}.', first=Spoken(card), pile=1)}"
tr_count("{count} move", "{count} moves", moves)
tr_as("verb", "Deal" if first else "Redeal")
tr(variable)
"""
MOVE = "Move {first} to pile {pile}."
SOUND = {
    "Undo": "Назад ♠★",
    MOVE: "{first:object} на {pile}",
    "{count} move": ("{count} ход", "{count} хода", "{count} ходов"),
    "Deal": "Сдать",
    "Redeal": "Пересдать",
    "Loading": "Загрузка",
}


class Project:
    def __init__(self, root):
        self.root = root
        for name, text in (("game/a.py", CODE), ("web/js/a.js", 'show(tr("Loading"));')):
            (root / name).parent.mkdir(parents=True)
            (root / name).write_text(text)

    def translate(self, code="ru", changes=()):
        update(extract(self.root), [code], self.root)
        catalogue = read_catalogue(code, self.root)
        for message in list(catalogue)[1:]:
            message.string = (SOUND | dict(changes))[message.id[0] if message.pluralizable else message.id]
        (self.root / f"{code}.po").write_bytes(as_po(catalogue))

    def rewrite(self, name, old, new):
        file = self.root / name
        assert old in file.read_text(encoding="utf-8")
        file.write_text(file.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")

    def problems(self, code="ru"):
        return "\n".join(problems(extract(self.root), [code], self.root))


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


def test_a_sound_catalogue_passes_and_speaks(project):
    project.translate()
    assert project.problems() == ""
    messages = load_language("ru", project.root).messages
    assert messages.ngettext("{count} move", "{count} moves", 22) == "{count} хода"
    assert messages.pgettext("verb", "Redeal") == "Пересдать"


def test_an_update_keeps_comments_and_changes_nothing_when_code_only_moves(project):
    project.translate()
    before = (project.root / "ru.po").read_text(encoding="utf-8")
    assert "#. Translators: A button, which has room for ten letters.\n#: game/a.py\n" in before
    assert "Date" not in before
    project.rewrite("game/a.py", "# Translators", "\n\n# Translators")
    update(extract(project.root), ["ru"], project.root)
    assert (project.root / "ru.po").read_text(encoding="utf-8") == before


@pytest.mark.parametrize(
    ("message", "translation", "problem"),
    [
        ("Undo", "", "'Undo': missing"),
        ("Undo", "戻", "no glyph for '戻'"),
        (MOVE, "{first} на", "lacks the placeholder {pile}"),
        (MOVE, "{first} {pile} {suit}", "unknown placeholder {suit}"),
        (MOVE, "{first:dative} {pile}", "unknown form {first:dative}"),
        (MOVE, "{first} {pile:object}", "unknown form {pile:object}"),
        (MOVE, "{first} {pile", "broken placeholder"),
        ("{count} move", ("{count} ход", "{count} хода"), "needs 3 plurals"),
        ("{count} move", ("один ход", "{count} хода", "{count} ходов"), "lacks the placeholder {count}"),
    ],
)
def test_a_faulty_translation_is_named(project, message, translation, problem):
    project.translate(changes={message: translation})
    assert problem in project.problems() and "\n" not in project.problems()


def test_a_singular_that_means_only_one_may_spell_it_out(project):
    project.translate("de", {"{count} move": ("ein Zug", "{count} Züge")})
    assert project.problems("de") == ""


def test_changed_code_makes_a_catalogue_stale_and_then_fuzzy(project):
    project.translate()
    project.rewrite("game/a.py", "to pile", "onto pile")
    for problem in ("messages.pot: stale", "onto pile {pile}.': stale", " to pile {pile}.': obsolete"):
        assert problem in project.problems()
    update(extract(project.root), ["ru"], project.root)
    assert project.problems() == "ru.po: 'Move {first} onto pile {pile}.': fuzzy"


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [("? 1 : 2", "? 1 : 1", "must tell 3 plurals apart"), ("nplurals=3", "nplurals=2", "more translations")],
)
def test_a_wrong_plural_rule_is_named(project, old, new, problem):
    project.translate()
    project.rewrite("ru.po", old, new)
    assert problem in project.problems()


def test_a_message_that_is_pieced_together_is_refused(project):
    project.rewrite("game/a.py", "tr(variable)", 'tr(f"{moves} moves")')
    with pytest.raises(BuildError, match="pieced together"):
        extract(project.root)


def test_calendars_decline_and_start_their_own_week():
    russian, brazilian = calendar_of("ru"), calendar_of("pt-BR")
    assert (russian.days[4], russian.months[4].split()[:2]) == ("{day} мая", ["май", "{year}"])
    assert (russian.first_weekday, brazilian.first_weekday, brazilian.weekdays[6]) == (0, 6, "Dom")


def test_the_pseudo_language_is_longer_and_keeps_placeholders(monkeypatch):
    monkeypatch.setattr(language, "_in_use", pseudo())
    english = "The game stopped because of an error. Try again to carry on from your last saved move."
    assert 1.35 < len(language.tr(english)) / len(english) < 1.45
    text = language.tr_count("{count} move", "{count} moves for {card:bare}", 17, card=Spoken("QS"))
    assert text.startswith("«17 moves") and text.endswith("»»»") and "queen" in text
