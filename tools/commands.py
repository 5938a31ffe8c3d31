"""The commands of build.sh."""

import argparse
import os
import subprocess
import sys
from pathlib import Path

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from tools import programs
from tools.common import ROOT, SITE, BuildError, step
from tools.serve import serve
from tools.site.build import build_site

PYTEST = (sys.executable, "-m", "pytest", "--dist", "worksteal")


def attempt(title: str, *command: str) -> None:
    step(title)
    if subprocess.run(command, cwd=ROOT, check=False).returncode:
        raise BuildError(f"{title} failed.")


def build() -> None:
    build_site()
    step(f"Built {SITE.relative_to(ROOT)}/")


def lint() -> None:
    attempt("ruff check", sys.executable, "-m", "ruff", "check")
    attempt("ruff format", sys.executable, "-m", "ruff", "format", "--check")
    attempt("mypy", sys.executable, "-m", "mypy")
    attempt("import-linter", str(Path(sys.executable).with_name("lint-imports")))
    attempt("catalogues", sys.executable, "-m", "tools.languages", "check")
    attempt("eslint", "npx", "--no-install", "eslint")


def check(pytest_arguments: list[str]) -> None:
    """All that is quick, and needs no browser, no X and no site."""
    lint()
    quick = ("--ignore", "tests/browser", "-m", "not x11 and not slow")
    attempt("pytest", *PYTEST, "-n", "2", *quick, *pytest_arguments)


def test(all_engines: bool, pytest_arguments: list[str]) -> None:
    programs.install(*programs.DEBIAN if all_engines else ["chromium"])
    unmet = {} if all_engines else programs.unmet_needs()
    left_out = [f"{need.title} (needs {', '.join(need.packages)})" for need in unmet.values()]
    if "firefox" not in unmet:
        # Now, or the test processes would race to install it.
        programs.program("geckodriver")
    lint()
    if all_engines or programs.is_available("actionlint"):
        attempt("actionlint", programs.program("actionlint"), *map(str, ROOT.glob(".github/workflows/*.yml")))
    else:
        left_out.append("the check of the workflows (needs actionlint)")
    build()
    try:
        markers = " and ".join(f"not {need}" for need in unmet)
        # The browser tests spend half their time waiting, so three processes keep two cores busy.
        attempt("pytest", *PYTEST, "-n", "3", "-m", markers, *pytest_arguments)
    finally:
        for what in left_out:
            step(f"Left out: {what}")


def smoke() -> None:
    """Test the site as it stands, so that what is deployed is what was tested."""
    programs.install("chromium")
    attempt("Smoke test", *PYTEST, "-n", "0", "tests/browser/test_engines.py", "-k", "chromium")


def main(command: str, arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(prog=f"./build.sh {command}")
    if command == "check":
        check(arguments)
    elif command == "test":
        test("--all-engines" in arguments, [argument for argument in arguments if argument != "--all-engines"])
    elif command == "bench":
        programs.install("chromium")
        build()
        attempt("Benchmarks", sys.executable, "-m", "tools.bench", *arguments)
    elif command == "serve":
        parser.add_argument("--port", type=int, help="default: 8000, or any free one")
        port = parser.parse_args(arguments).port
        build()
        serve(SITE, port)
    else:
        parser.parse_args(arguments)
        {"build": build, "smoke": smoke}[command]()


if __name__ == "__main__":
    try:
        main(sys.argv[1], sys.argv[2:])
    except BuildError as error:
        sys.exit(f"error: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
