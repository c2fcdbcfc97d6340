"""What every test may ask for."""

import os
from pathlib import Path

import pytest


def missing_peer(name):
    """Skip a test whose peer or data is absent, naming it. In CI that is a failure."""
    if os.environ.get("CI"):
        pytest.fail(f"{name} is needed in CI and was not found.")
    pytest.skip(f"{name} was not found.")


@pytest.fixture(scope="session")
def shared_data():
    """The folder of public capsule frames, with its `frames.csv`."""
    folder = Path(os.environ.get("LEWIS_TEST_DATA", Path(__file__).parents[2] / "shared" / "data"))
    if not (folder / "frames.csv").exists():
        missing_peer("The folder of public capsule frames (LEWIS_TEST_DATA)")
    return folder
