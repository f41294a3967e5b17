import inspect
from contextlib import nullcontext
from functools import cache
from pathlib import Path
from unittest.mock import patch

import pytest
from hypothesis import HealthCheck, settings

from minesweeper.site import hosted
from minesweeper.site.build import build
from tests.engine import tab
from tests.worker import beside_workers

ROOT = Path(__file__).parent.parent
SAMPLES = ROOT.parent / "shared" / "samples"

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=100,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

needs_samples = pytest.mark.skipif(
    not SAMPLES.is_dir(), reason="other programs' sample files are not beside this checkout"
)


@pytest.fixture(autouse=True)
def _same_seeds():
    tab.seeds.seed(0)


def pytest_addoption(parser):
    words = "also send each engine test's commands to the built worker, which takes seconds a tab"
    parser.addoption("--in-worker", action="store_true", help=words)


@pytest.fixture(autouse=True)
def _in_worker(request):
    # What a test changes inside this Python's engine is not changed in the worker's.
    is_wanted = request.config.getoption("--in-worker") and not (
        "monkeypatch" in request.fixturenames or "._app" in inspect.getsource(request.module)
    )
    with beside_workers(request.getfixturevalue("site")) if is_wanted else nullcontext():
        yield


_run_once = cache(hosted.run_script)


def build_site(out, more_games=None, **options):
    # The page's source does not change during a run, so neither does its bundle.
    with patch.object(hosted, "run_script", _run_once):
        build(out, ROOT / ".cache", more_games, lambda step: None, **options)
    return out


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    return build_site(tmp_path_factory.mktemp("site"))


@pytest.fixture(scope="session")
def one_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("one") / "Sea Mines #1 é.html"
    build_site(None, file_path=path)
    return path
