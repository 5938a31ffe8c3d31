"""What the site ships in place of modules that Pyodide and pygame import as they start, and the game never uses."""

HOLLOW_MODULES = (
    # Pyodide brings its own event loop, and a page has no sockets or processes.
    *(f"asyncio.{name}" for name in ("base_events", "protocols", "streams", "subprocess", "transports")),
    *("platform", "signal", "socket", "subprocess"),
    *(f"pygame.{name}" for name in ("_data_classes", "_debug", "cursors", "pkgdata", "sprite", "sysfont", "typing")),
)
HOLLOW = """
__all__ = ()

def __getattr__(name):
    if name.startswith("__"):
        raise AttributeError(name)

    def absent(*arguments, **options):
        raise NotImplementedError(f"The site's build leaves out {__name__}.{name}")

    return absent
"""
STAND_INS = dict.fromkeys(HOLLOW_MODULES, HOLLOW) | {
    "asyncio.unix_events": """
from .events import BaseDefaultEventLoopPolicy as DefaultEventLoopPolicy
__all__ = ("DefaultEventLoopPolicy",)
""",
    "logging": "DEBUG = 10\ndef getLogger(name): pass",
    "pyodide._package_loader": """
from pathlib import Path
from site import getsitepackages
SITE_PACKAGES, DSO_DIR = Path(getsitepackages()[0]), Path("/usr/lib")
def init_loaded_packages(): pass
""",
    # It writes the help for Pyodide's own methods.
    "_pyodide.docstring": "def get_cmeth_docstring(function): return ''",
    # Python runs this first of all. game/host/browser.py turns the collector on again.
    "sitecustomize": "import gc; gc.disable()",
}
