"""Numbers that put events in order."""

import time

LATEST_STAMP = 10**14


class Stamps:
    """A stamp is the time in milliseconds since 1970, or more if that is needed to come after every earlier one.

    So the order survives a clock that is set back. For the same reason, a stamp must never be shown as a date.
    """

    def __init__(self) -> None:
        self._latest = 0

    def see(self, stamp: int) -> None:
        """Take note of a stamp that was made earlier, or elsewhere."""
        if stamp > self._latest:
            self._latest = stamp

    def new(self) -> int:
        self._latest = max(just_after(self._latest), min(int(time.time() * 1000), LATEST_STAMP))
        return self._latest


def just_after(stamp: int) -> int:
    return min(stamp + 1, LATEST_STAMP)
