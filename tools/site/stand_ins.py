"""Stubs for modules that Pyodide and pygame import at start-up, but that nothing then uses.

The site ships each as a hollow module: any name can be imported from it, but calling one raises an error.
"""

HOLLOW_MODULES = (
    # Pyodide brings its own event loop, and a page has no sockets or processes.
    *(f"asyncio.{name}" for name in ("base_events", "protocols", "streams", "subprocess", "transports")),
    *("platform", "signal", "socket", "subprocess"),
    # The game runs as a single asyncio task, so it has no tasks to coordinate.
    *(f"asyncio.{name}" for name in ("locks", "queues", "taskgroups", "threads", "timeouts")),
    "concurrent.futures.__init__",
    # The page unpacks its own archives, and installs no packages.
    *("bz2", "importlib.resources", "zipfile"),
    # pathlib imports this only to handle Windows paths.
    "ntpath",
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
    # This stub keeps the one class that Pyodide's event loop extends.
    "asyncio.unix_events": """
from .events import BaseDefaultEventLoopPolicy as DefaultEventLoopPolicy
__all__ = ("DefaultEventLoopPolicy",)
""",
}
