from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from minesweeper.site.build import build
from tests.engine import tab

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


def build_site(out, more_games=None, **options):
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
