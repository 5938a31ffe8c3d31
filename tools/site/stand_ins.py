"""What the site ships in place of modules that Pyodide and pygame import as they start, and the game never uses."""

HOLLOW_MODULES = (
    # Pyodide brings its own event loop, and a page has no sockets or processes.
    *(f"asyncio.{name}" for name in ("base_events", "protocols", "streams", "subprocess", "transports")),
    *("platform", "signal", "socket", "subprocess"),
    # The game has one task.
    *(f"asyncio.{name}" for name in ("locks", "queues", "taskgroups", "threads", "timeouts")),
    "concurrent.futures.__init__",
    # It needs the real inspect.
    "dataclasses",
    # For Windows paths in pathlib, and for folders in tempfile.
    *("ntpath", "shutil"),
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
    "inspect": HOLLOW
    + """
from collections.abc import Awaitable
from types import FunctionType
def isawaitable(thing): return isinstance(thing, Awaitable)
def isfunction(thing): return isinstance(thing, FunctionType)
def iscoroutinefunction(thing): return isfunction(thing) and bool(thing.__code__.co_flags & 0x80)
def unwrap(function): return function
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
    # Pyodide's own is made for a console, and tokenises and rewrites whatever it runs.
    "_pyodide._base": """
from _ast import Expr, Expression, PyCF_ONLY_AST

def eval_code(source, globals=None, locals=None, **options):
    globals = {} if globals is None else globals
    tree = compile(source, "<exec>", "exec", PyCF_ONLY_AST)
    last = tree.body.pop().value if tree.body and isinstance(tree.body[-1], Expr) else None
    exec(compile(tree, "<exec>", "exec"), globals, locals)
    return last and eval(compile(Expression(last), "<exec>", "eval"), globals, locals)

def pyimport_impl(name):
    return __import__(name, fromlist=["__name__"])
""",
    "pyodide.code": "from _pyodide._base import eval_code",
    # The game declares no signatures for JavaScript's functions, so each has the default: (*args, **kwargs).
    "_pyodide.jsbind": """
from _pyodide_core import JsFuncSignature, js2py_default_call_result as result, py2js_default as argument
no_default = object()
default_signature = JsFuncSignature(None, False, 0, (), (), argument, (), (), (), argument, result)
""",
    # The real one brings in importlib.resources.
    "importlib.abc": "class Loader: pass\nclass MetaPathFinder: pass",
}
