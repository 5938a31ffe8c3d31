"""The smoke test, in every engine: load, move in both games, reload and resume."""

import os
import subprocess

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
# Firefox otherwise calls home as it starts.
QUIET_FIREFOX = {"network.proxy.type": 1, "network.proxy.ssl": "127.0.0.1", "network.proxy.ssl_port": 9}


class Playwright:
    def __init__(self, table):
        self.open, self.reload, self.drag, self._table = table.open, table.reload, table.drag, table

    def click(self, identity):
        self._table[identity].click()

    def until(self, script):
        self._table.page.wait_for_function(f"() => {{ {script} }}")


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

    def _loaded(self):
        self.until("return document.documentElement.dataset.state !== 'loading'")
        assert self._driver.execute_script("return document.getElementById('detail').textContent") == ""

    def _find(self, identity):
        return self._driver.find_element(By.CSS_SELECTOR, f'[data-id="{identity}"]')


def smoke(browser):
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
    browser.click("undo")
    shows('[data-id=stock][data-hidden="24"]')
    browser.open(PAT_HAND)
    browser.click("cell-b4")
    shows("[data-id=cell-b4][data-card]")
    browser.reload()
    shows("[data-id=cell-b4][data-card]")


def test_chromium(visit):
    smoke(Playwright(visit()))


def test_firefox(site):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.add_argument("-headless")
    for name, value in QUIET_FIREFOX.items():
        options.set_preference(name, value)
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        smoke(Selenium(driver, site.url))


def test_webkitgtk(site, x_display, tmp_path):
    environment = {**os.environ, "DISPLAY": x_display, "HOME": str(tmp_path)}
    service = webdriver.WebKitGTKService(program("webkit2gtk-driver"), env=environment, log_output=subprocess.DEVNULL)
    with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
        smoke(Selenium(driver, site.url))
