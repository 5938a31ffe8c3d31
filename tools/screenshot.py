"""Takes the README's picture from the built site: python -m tools.screenshot"""

import io

import pygame
from playwright.sync_api import Browser, Page, sync_playwright

from tools.bench.rig import served
from tools.common import ROOT, SITE
from tools.programs import program

HEIGHT = 800
GAP = 24


def _open(browser: Browser, url: str, width: int) -> Page:
    size = {"viewport": {"width": width, "height": HEIGHT}, "device_scale_factor": 2, "has_touch": width < HEIGHT}
    page = browser.new_page(**size, service_workers="block", reduced_motion="reduce")  # type: ignore[arg-type]
    page.goto(url)
    page.wait_for_selector("html[data-state=ready]")
    return page


def _follow_hints(page: Page, count: int) -> None:
    """The first hint only says what help costs. The last is left on the table."""
    page.keyboard.press("h")
    for step in range(count):
        page.keyboard.type("jh" if step else "h")
        page.wait_for_function("/Hint: |is won/.test(document.querySelector('[role=status]').textContent)")


def _picture(page: Page) -> pygame.Surface:
    page.wait_for_timeout(800)
    picture = pygame.image.load(io.BytesIO(page.screenshot()))
    return pygame.transform.smoothscale_by(picture, 0.5)


def _pictures(browser: Browser, address: str) -> list[pygame.Surface]:
    laptop = _open(browser, f"{address}?game=klondike&draw=3&deal=617", 1100)
    _follow_hints(laptop, 14)
    table = _picture(laptop)
    menu = _picture(_open(browser, address, 390))
    phone = _open(browser, f"{address}?game=freecell&deal=617", 390)
    _follow_hints(phone, 12)
    return [menu, table, _picture(phone)]


if __name__ == "__main__":
    with sync_playwright() as playwright, served(SITE) as site:
        pictures = _pictures(playwright.chromium.launch(executable_path=program("chromium")), site)
    sheet, x = pygame.Surface((sum(one.width + GAP for one in pictures) - GAP, HEIGHT), pygame.SRCALPHA), 0
    for picture in pictures:
        x = sheet.blit(picture, (x, 0)).right + GAP
    pygame.image.save(sheet, ROOT / "docs" / "images" / "game.png")
