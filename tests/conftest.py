import pytest
from hypothesis import HealthCheck, settings

# Seeded, so that a failure repeats; no deadline, since the first call of a kernel compiles it.
settings.register_profile(
    "quick", derandomize=True, deadline=None, max_examples=60, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")


@pytest.fixture
def file(tmp_path):
    """Write text to a file, and return its path."""

    def write(text, name="t.csv", encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return str(tmp_path / name)

    return write
