from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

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
