"""Unpack the site that release 0.1.0 wrote. README.md describes it."""

import tarfile
import tomllib
from pathlib import Path

from tests.samples import read_json

FOLDER = Path(__file__).parent
SETTINGS = FOLDER / "lewis-node.toml"


def unpack(folder):
    """Write `data` and `backup.tar` into the folder, and return 0.1.0's API answers by patient ID."""
    with tarfile.open(FOLDER / "site.tar.xz") as archive:
        archive.extractall(folder, filter="data")
    return read_json(folder / "api-answers.json")


def settings_for(pacs, ehr, interface):
    """Return the site's settings without its own ports, and with its destinations at these peers."""
    settings = tomllib.loads(SETTINGS.read_text())
    del settings["dicom"]["port"]
    del settings["web"]["port"]
    settings["destinations"]["pacs"]["port"] = pacs.port
    settings["destinations"]["ehr"]["url"] = ehr.url
    settings["destinations"]["interface"]["port"] = interface.port
    return settings
