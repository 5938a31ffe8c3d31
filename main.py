"""Entry point: picks the host and runs the loop."""

import sys


def main() -> None:
    if sys.platform == "emscripten":
        from game.app import run
        from game.host.browser import start

        start(run)
    else:
        from game import cli

        sys.exit(cli.main())


if __name__ == "__main__":
    main()
