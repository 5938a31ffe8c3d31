"""Takes the README's picture from the built site: python -m tools.screenshot"""

import io

import pygame
from playwright.sync_api import Browser, sync_playwright

from tools.bench.rig import served
from tools.common import ROOT, SITE
from tools.programs import program

HEIGHT = 800
GAP = 24


def _take(browser: Browser, url: str, width: int, moves: int) -> pygame.Surface:
    page = browser.new_page(viewport={"width": width, "height": HEIGHT}, device_scale_factor=2, service_workers="block")
    page.goto(url)
    page.wait_for_selector("html[data-state=ready]")
    page.keyboard.press("p")
    page.wait_for_function(
        f"Object.values(localStorage).some(text => JSON.parse(text).cursor >= {moves})", timeout=120_000
    )
    page.keyboard.press("Escape")
    page.wait_for_timeout(1000)
    picture = pygame.image.load(io.BytesIO(page.screenshot()))
    return pygame.transform.smoothscale(picture, (width, HEIGHT))


if __name__ == "__main__":
    with sync_playwright() as playwright, served(SITE) as address:
        chromium = playwright.chromium.launch(executable_path=program("chromium"))
        laptop = _take(chromium, f"{address}?game=klondike&draw=3&deal=617", 1200, 44)
        phone = _take(chromium, f"{address}?game=pat-hand&deal=617", 390, 29)
    both = pygame.Surface((laptop.width + GAP + phone.width, HEIGHT), pygame.SRCALPHA)
    both.blits([(laptop, (0, 0)), (phone, (laptop.width + GAP, 0))])
    pygame.image.save(both, ROOT / "docs" / "images" / "game.png")
