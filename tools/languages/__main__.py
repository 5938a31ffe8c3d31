"""python -m tools.languages update|check [CODE...]"""

import argparse
import sys

from babel.messages.pofile import PoFileError

from tools.common import BuildError
from tools.languages.catalogues import TRANSLATED, extract, update
from tools.languages.check import problems

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tools.languages")
    parser.add_argument("command", choices=("update", "check"))
    parser.add_argument("codes", nargs="*", metavar="CODE", help=f"any of {', '.join(TRANSLATED)}; default: all")
    options = parser.parse_args()
    if unknown := set(options.codes) - set(TRANSLATED):
        parser.error(f"game/language.py lists no such language: {', '.join(sorted(unknown))}")
    codes = options.codes or TRANSLATED
    try:
        if options.command == "update":
            update(extract(), codes)
        elif found := list(problems(extract(), codes)):
            print(*found, sep="\n")
            sys.exit(f"Problems: {len(found)}. docs/translating.md says how to mend each kind.")
    except BuildError as error:
        sys.exit(f"error: {error}")
    except PoFileError as error:
        sys.exit(f"error: the catalogue for {error.catalog.locale}: {error}")
