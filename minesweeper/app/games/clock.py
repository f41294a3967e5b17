"""The game's clock. It never reads the time: each call is given a monotonic timestamp."""

from dataclasses import dataclass

from ...texts import Figure


@dataclass
class Clock:
    """All times are in milliseconds."""

    started: bool = False
    banked: int = 0
    running_since: int | None = None

    @property
    def running(self) -> bool:
        return self.running_since is not None

    def elapsed(self, now: int) -> int:
        return self.banked + (0 if self.running_since is None else max(0, now - self.running_since))

    def run(self, now: int) -> None:
        if not self.running:
            self.started, self.running_since = True, now

    def skip(self, milliseconds: int) -> None:
        if self.running_since is not None:
            self.running_since += milliseconds

    def stop(self, now: int) -> None:
        self.banked, self.running_since = self.elapsed(now), None


def format_time(milliseconds: int) -> Figure:
    """mm:ss.cc, or h:mm:ss.cc from one hour. Cut, not rounded, so that it agrees with the clock."""
    seconds, hundredths = divmod(milliseconds // 10, 100)
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    whole = f"{f'{hours}:' if hours else ''}{minutes:02}:{seconds:02}"
    return Figure("decimal", f"{whole}.{hundredths:02}")


def format_seconds(milliseconds: int) -> str:
    """m:ss, where there is no room or need for more."""
    return f"{milliseconds // 60_000}:{milliseconds // 1000 % 60:02}"
