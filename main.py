"""Entry point: picks the host and runs the loop."""

import sys


def main() -> None:
    if sys.platform == "emscripten":
        from game.host.browser import start

        start()
    else:
        from game import cli

        sys.exit(cli.main())


if __name__ == "__main__":
    main()
