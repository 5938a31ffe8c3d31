"""The commands of build.sh."""

import argparse
import os
import subprocess
import sys

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from tools import programs
from tools.common import ROOT, SITE, BuildError, step
from tools.serve import serve
from tools.site.build import build_site


def check(title: str, *command: str) -> None:
    step(title)
    if subprocess.run(command, cwd=ROOT, check=False).returncode:
        raise BuildError(f"{title} failed.")


def build() -> None:
    build_site()
    step(f"Built {SITE.relative_to(ROOT)}/")


def test(pytest_arguments: list[str]) -> None:
    programs.install(*programs.DEBIAN)
    programs.program("geckodriver")
    check("ruff check", sys.executable, "-m", "ruff", "check")
    check("ruff format", sys.executable, "-m", "ruff", "format", "--check")
    check("mypy", sys.executable, "-m", "mypy")
    check("eslint", "npx", "--no-install", "eslint")
    check("actionlint", programs.program("actionlint"), *map(str, ROOT.glob(".github/workflows/*.yml")))
    build()
    check("pytest", sys.executable, "-m", "pytest", "-n", "2", *pytest_arguments)


def smoke() -> None:
    """Test the site as it stands, so that what is deployed is what was tested."""
    programs.install("chromium")
    check("Smoke test", sys.executable, "-m", "pytest", "tests/browser/test_engines.py", "-k", "chromium")


def main(command: str, arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(prog=f"./build.sh {command}")
    if command == "test":
        test(arguments)
    elif command == "bench":
        programs.install("chromium")
        build()
        check("Benchmarks", sys.executable, "-m", "tools.bench", *arguments)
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
