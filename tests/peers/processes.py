"""Starting peers on loopback, and waiting for things to happen."""

import os
import shutil
import socket
import subprocess
import time
from itertools import count

import pytest

# Below the range that the system gives to outgoing connections, and apart for each test worker.
_PORTS = count(20000 + 2000 * int(os.environ.get("PYTEST_XDIST_WORKER", "gw0")[2:]) % 12000)


def missing_peer(name):
    """Skip a test whose peer or data is absent, naming it. In CI that is a failure."""
    if os.environ.get("CI"):
        pytest.fail(f"{name} is needed in CI and was not found.")
    pytest.skip(f"{name} was not found.")


def program(name, extra_path=""):
    """A system program. pynetdicom installs its own `storescu`, so virtual environments are passed over."""
    folders = [each for each in os.environ["PATH"].split(os.pathsep) if not os.path.exists(f"{each}/../pyvenv.cfg")]  # noqa: PTH110
    return shutil.which(name, path=os.pathsep.join([*folders, "/usr/sbin", extra_path])) or missing_peer(name)


def is_open(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def unused_port():
    return next(port for port in _PORTS if not is_open(port))


def eventually(condition, seconds=120, what=None):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, what() if what else "It did not happen in time."
        time.sleep(0.1)
    return value


class Process:
    def __init__(self, command, log, port, **options):
        self.command = list(map(str, command))
        self.log = log
        self.port = port
        self.options = options
        self.process = None

    def start(self):
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(self.command, stdout=log, stderr=log, **self.options)
        eventually(lambda: self.is_up() or self.process.poll() is not None, what=self.log.read_text)
        assert self.process.poll() is None, self.log.read_text()
        return self

    def is_up(self):
        return is_open(self.port)

    def kill(self):
        self.process.kill()
        self.process.wait()

    __enter__ = start

    def __exit__(self, *_):
        self.kill()
