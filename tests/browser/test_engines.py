"""The smoke test, in every engine: load, move in both games, reload and resume, offline too."""

import io
import os
import subprocess

import pygame
import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.deals import PAT_HAND, RUNS
from tools.programs import program

os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")
FELT_IS_GREEN = """
const [red, green, , alpha] = document.getElementById("canvas").getContext("2d").getImageData(2, 200, 1, 1).data;
return green > red + 20 && alpha === 255;
"""
CLOCK = "document.querySelector('[data-id=clock]').textContent"
# Firefox otherwise calls home as it starts.
QUIET_FIREFOX = {"network.proxy.type": 1, "network.proxy.ssl": "127.0.0.1", "network.proxy.ssl_port": 9}


def _cropped(png, x, y, width, height):
    return pygame.image.tobytes(pygame.image.load(io.BytesIO(png)).subsurface(x, y, width, height), "RGB")


class Playwright:
    def __init__(self, table):
        self.open, self.reload, self.drag, self._table = table.open, table.reload, table.drag, table

    def click(self, identity):
        self._table[identity].click()

    def until(self, script):
        self._table.page.wait_for_function(f"() => {{ {script} }}")

    def picture(self, identity):
        return _cropped(self._table.page.screenshot(), **self._table[identity].bounding_box())


class Selenium:
    def __init__(self, driver, base):
        self._driver, self._base = driver, base

    def open(self, link):
        self._driver.get(self._base + link)
        self._loaded()

    def reload(self):
        self._driver.refresh()
        self._loaded()

    def click(self, identity):
        webdriver.ActionChains(self._driver).click(self._find(identity)).perform()

    def drag(self, source, destination):
        webdriver.ActionChains(self._driver).drag_and_drop(self._find(source), self._find(destination)).perform()

    def until(self, script):
        WebDriverWait(self._driver, 120, 0.1).until(lambda driver: driver.execute_script(script), script)

    def picture(self, identity):
        # WebKit's picture of an element is of that element alone, and the mirror's are invisible.
        box = self._driver.execute_script("return arguments[0].getBoundingClientRect().toJSON()", self._find(identity))
        return _cropped(self._driver.get_screenshot_as_png(), box["x"], box["y"], box["width"], box["height"])

    def _loaded(self):
        self.until("return document.documentElement.dataset.state !== 'loading'")
        assert self._driver.execute_script("return document.getElementById('detail').textContent") == ""

    def _find(self, identity):
        return self._driver.find_element(By.CSS_SELECTOR, f'[data-id="{identity}"]')


def clock_is_seen_to_tick(browser):
    """The mirror cannot vouch for what reaches the screen."""
    faces = set()
    for _ in range(12):
        faces.add(browser.picture("clock"))
        if len(faces) == 4:
            return True
        browser.until(f"window.read = {CLOCK}; return true")
        browser.until(f"return {CLOCK} !== window.read")
    return False


def smoke(browser, site):
    def shows(selector):
        browser.until(f"return !!document.querySelector('{selector}')")

    browser.open(RUNS)
    browser.until(FELT_IS_GREEN)
    browser.drag("QS", "KD")
    shows("[data-id=QS][data-in=pile-1]")
    browser.click("stock")
    shows("[data-id=TC][data-in=waste]")
    browser.reload()
    shows("[data-id=TC][data-in=waste]")
    assert clock_is_seen_to_tick(browser)
    browser.click("undo")
    shows('[data-id=stock][data-hidden="24"]')
    browser.open(PAT_HAND)
    browser.click("cell-b4")
    shows("[data-id=cell-b4][data-card]")
    browser.until("return !!navigator.serviceWorker.controller")
    browser.reload()
    shows("[data-id=cell-b4][data-card]")
    site.stop()
    # Not a reload: under WebDriver, Firefox's goes round the service worker.
    browser.open(RUNS)
    shows("[data-id=QS][data-in=pile-1]")
    browser.open(PAT_HAND)
    shows("[data-id=cell-b4][data-card]")


def test_chromium(visit, site):
    smoke(Playwright(visit()), site)


@pytest.mark.firefox
def test_firefox(site):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.add_argument("-headless")
    for name, value in QUIET_FIREFOX.items():
        options.set_preference(name, value)
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        smoke(Selenium(driver, site.url), site)


@pytest.mark.webkit
def test_webkitgtk(site, x_display, tmp_path):
    environment = {**os.environ, "DISPLAY": x_display, "HOME": str(tmp_path)}
    service = webdriver.WebKitGTKService(program("webkit2gtk-driver"), env=environment, log_output=subprocess.DEVNULL)
    with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
        smoke(Selenium(driver, site.url), site)
