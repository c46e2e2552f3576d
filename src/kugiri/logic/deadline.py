"""Time limits."""

import math
import time


class Deadline:
    """The moment at which a piece of work gives up."""

    def __init__(self, time_limit: float | None = None) -> None:
        self._end = math.inf if time_limit is None else time.monotonic() + time_limit

    @property
    def left(self) -> float:
        """The seconds that remain."""
        return self._end - time.monotonic()

    def check(self) -> None:
        """Raise TimeoutError once the time is up."""
        if self.left <= 0:
            raise TimeoutError
