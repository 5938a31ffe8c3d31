import os
import subprocess

import pytest
from hypothesis import settings

from tools.programs import OPTIONAL, program

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: a long sweep, which ./build.sh check leaves to ./build.sh test")
    for need in OPTIONAL:
        config.addinivalue_line("markers", f"{need}: needs {OPTIONAL[need].title}")


def pytest_itemcollected(item):
    if "x_display" in item.fixturenames:
        item.add_marker("x11")


@pytest.fixture
def x_display():
    command = [program("xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()
