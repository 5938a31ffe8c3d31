"""What the page and the game say of the language in use."""

from playwright.sync_api import expect

from tests.deals import DRAW_1


def test_a_links_language_is_marked_in_the_settings_and_has_its_rules_page(visit):
    table = visit("?lang%3Dde")
    assert table.page.evaluate("shell.language") == "de"
    table.press("settings", "tab-language")
    expect(table["set-language-de"]).to_have_attribute("aria-pressed", "true")
    expect(table["set-language-auto"]).to_have_attribute("aria-pressed", "false")
    table.page.goto(table.base + table.page.get_attribute("#rules-link", "href"))
    expect(table.page.get_by_role("heading", name="Was zählt")).to_be_visible()


def test_the_page_is_in_english_while_its_language_fails_and_follows_when_it_comes(visit, site):
    site.interfere = lambda path: 503 if "part-de" in path else None
    table = visit(f"{DRAW_1}&lang=de", service_workers="block")
    assert table.page.get_attribute("html", "lang") == "en"
    table.hear("could not be fetched")
    assert table.page.title() == "Solitaire: Klondike, FreeCell and Pat Hand"
    site.interfere = lambda path: None
    table.press("more", "settings", "tab-language", "set-language-de")
    expect(table.page.locator("html")).to_have_attribute("lang", "de")
    expect(table["tab-language"]).to_have_accessible_name("Bereich: Sprache")
