import pytest
from playwright.sync_api import sync_playwright

from tests.browser.site import Site
from tests.browser.table import Table
from tools.programs import program

PLAIN_HOST = "solitaire.test"


@pytest.fixture(scope="module")
def chromium():
    with sync_playwright() as playwright:
        # The name leads to loopback, but is no secure origin: it stands for plain HTTP.
        arguments = [f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
        yield playwright.chromium.launch(executable_path=program("chromium"), args=arguments)


@pytest.fixture
def site():
    site = Site()
    yield site
    site.stop()


@pytest.fixture
def visit(chromium, site):
    """Opens a link in a new browser profile. No request may leave the site's folder."""
    contexts, requested = [], []

    def visit(link="", state="ready", script="", **options):
        context = chromium.new_context(**{"viewport": {"width": 1100, "height": 720}, **options})
        contexts.append(context)
        context.set_default_timeout(60_000)
        context.on("request", lambda request: requested.append(request.url.replace(PLAIN_HOST, "127.0.0.1")))
        if script:
            context.add_init_script(script)
        return Table(context.new_page(), site.url).open(link, state)

    yield visit
    for context in contexts:
        context.close()
    folders = tuple(f"http://127.0.0.1:{site.port}{path}" for path in site.folders)
    assert not [url for url in requested if not url.startswith((*folders, "data:"))]
