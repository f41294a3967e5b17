"""Start-up, bytes, input delay, the camera and memory in headless Chromium."""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.conftest import build_site

from .camera import count_dropped_frames
from .input_delay import time_input
from .memory import watch_memory
from .start_up import compare_on_a_slow_link, compare_start_up, count_bytes

PARTS = {
    "start": compare_start_up,
    "link": compare_on_a_slow_link,
    "bytes": count_bytes,
    "input": time_input,
    "camera": count_dropped_frames,
    "memory": watch_memory,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parts = parser.parse_args().only
    with TemporaryDirectory() as folder:
        site = build_site(Path(folder, "site"))
        for part in parts:
            PARTS[part](site)


if __name__ == "__main__":
    main()
