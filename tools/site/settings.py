"""Reads site.toml, and stops the build with a clear message if a setting is wrong."""

import os
import re
import tomllib
from pathlib import Path

from game.host.desktop_site import SiteSettings, site_settings
from tools.common import BuildError


def checked_settings(file: Path) -> SiteSettings:
    try:
        site = site_settings(file)
    except (OSError, UnicodeError, tomllib.TOMLDecodeError) as error:
        raise BuildError(f"{file.name} cannot be read: {error}.") from None
    except TypeError:
        raise BuildError(f"{file.name} must set name, and may set address and home; nothing else.") from None
    if not all(isinstance(value, str) for value in site) or not site.name.strip():
        raise BuildError(f"In {file.name} every value is text in quotes, and the name is not empty.")
    address = site.address or os.environ.get("SITE_ADDRESS", "")
    for name, url in (("address", address), ("home", site.home)):
        if url and not re.fullmatch(r"https?://[^\s/]\S*", url):
            raise BuildError(f"The site's {name} must be a web address that starts with https://, not {url!r}.")
    return site._replace(address=address and address.removesuffix("index.html").rstrip("/") + "/")
