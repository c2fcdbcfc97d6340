"""What every test may ask for."""

import os
from pathlib import Path

import pytest
import trustme
from hypothesis import settings
from typer.testing import CliRunner

from dicom_node.cli.main import app
from lewis_model.bundles import Bundle
from lewis_model.inference.loading import load_engine
from tests.peers.processes import missing_peer
from tests.peers.real import Medplum
from tests.site import Site

# Tests run side by side, and PyTorch's idle threads would spin on the cores that the others need.
os.environ["OMP_WAIT_POLICY"] = "PASSIVE"
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=150, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared_data():
    """The folder of public capsule frames, with its `frames.csv`."""
    folder = Path(os.environ.get("LEWIS_TEST_DATA", Path(__file__).parents[2] / "shared" / "data"))
    if not (folder / "frames.csv").exists():
        missing_peer("The folder of public capsule frames (LEWIS_TEST_DATA)")
    return folder


@pytest.fixture(scope="session")
def engine():
    return load_engine(Bundle.open())


@pytest.fixture(scope="session")
def medplum(tmp_path_factory):
    with Medplum(tmp_path_factory.mktemp("medplum")) as server:
        yield server


@pytest.fixture(autouse=True)
def _no_dispatcher_left():
    yield
    Site.stop()


@pytest.fixture
def cli():
    """Runs a command in this process, and gives what it printed. An expected failure is raised."""

    def run(*arguments, stdin=None, exit_code=0):
        result = CliRunner().invoke(app, list(map(str, arguments)), input=stdin, catch_exceptions=False)
        assert result.exit_code == exit_code, result.output
        return result.stdout

    return run


@pytest.fixture(scope="session")
def certificates(tmp_path_factory):
    """TLS settings for "node" and "peer" from one authority, and for "stranger" from another."""
    folder = tmp_path_factory.mktemp("tls")
    authority = trustme.CA(key_type=trustme.KeyType.RSA)
    found = {}
    authority.cert_pem.write_to_path(folder / "ca.pem")
    for name, issuer in (
        ("node", authority),
        ("peer", authority),
        ("stranger", trustme.CA(key_type=trustme.KeyType.RSA)),
    ):
        leaf = issuer.issue_cert("127.0.0.1", "localhost", key_type=trustme.KeyType.RSA)
        found[name] = {"certificate": folder / f"{name}.pem", "key": folder / f"{name}.key", "ca": folder / "ca.pem"}
        leaf.cert_chain_pems[0].write_to_path(found[name]["certificate"])
        leaf.private_key_pem.write_to_path(found[name]["key"])
    return found
