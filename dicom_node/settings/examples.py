"""The example files that `lewis-node init` writes."""

from pathlib import Path

from dicom_node.errors import SettingsError

EXAMPLES = Path(__file__).parent / "config"
"""In a checkout this is a link to the project's `config` folder. A wheel contains the files."""
SETTINGS_FILE = "lewis-node.toml"
FILES = (SETTINGS_FILE, "fhir-code-system.json", "orthanc/lewis.json", "orthanc/route-to-lewis.lua")


def write_examples(folder: Path) -> list[Path]:
    """Copy the examples that the folder lacks into it, and return their paths.

    Raises:
        SettingsError: One of them is there with other content. Nothing is written then.
    """
    contents = {folder / name: (EXAMPLES / name).read_bytes() for name in FILES}
    for path, content in contents.items():
        if path.exists() and path.read_bytes() != content:
            raise SettingsError(f"{path} already exists and differs from the example; name another folder.")
    missing = [path for path in contents if not path.exists()]
    for path in missing:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents[path])
    return missing
