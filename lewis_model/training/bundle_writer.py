"""Laying out a MONAI bundle."""

import hashlib
import json
import shutil
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path
from typing import Any

from lewis_model.bundles import BUNDLE_FORMAT, DESCRIPTION, METADATA, Bundle, Description

TEMPLATE = Path(__file__).parent / "bundle_template"


def write_metadata(folder: Path, name: str, bundle_version: str, description: Description) -> Bundle:
    """Add the fixed files, and describe the model files as they now are."""
    for source in filter(Path.is_file, TEMPLATE.rglob("*")):
        target = folder / source.relative_to(TEMPLATE)
        if not target.exists():
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, target)
    files = sorted((folder / "models").iterdir())
    sha256 = {f"models/{path.name}": hashlib.sha256(path.read_bytes()).hexdigest() for path in files}
    metadata = json.loads((folder / METADATA).read_bytes()) | {
        "name": name,
        "version": bundle_version,
        **{f"{key}_version": version(package).split("+")[0] for key, package in _VERSIONED.items()},
        "required_packages_version": {package: version(package) for package in ("lewis-node", "timm")},
        "network_data_format": _data_format(description),
        "lewis": {"format": BUNDLE_FORMAT} | DESCRIPTION.dump_python(replace(description, sha256=sha256), mode="json"),
    }
    (folder / METADATA).write_text(json.dumps(metadata, indent=2) + "\n")
    return Bundle.open(folder)


def revised(bundle: Bundle, **changes: Any) -> Bundle:
    """Write the bundle's metadata again, with these fields of its description changed."""
    return write_metadata(bundle.folder, bundle.name, bundle.version, replace(bundle.description, **changes))


_VERSIONED = {"monai": "monai", "pytorch": "torch", "numpy": "numpy"}


def _data_format(description: Description) -> dict[str, Any]:
    size = description.size
    common = {"num_channels": 3, "dtype": "float32", "is_patch_data": False}
    image = {"type": "image", "format": "magnitude", "modality": "endoscopy", "spatial_shape": [size, size]}
    logits: dict[str, Any] = {"type": "logits", "format": "classes", "spatial_shape": [], "value_range": []}
    logits |= {"num_channels": len(description.outputs)}
    return {
        "inputs": {"image": common | image | {"value_range": [0, 255], "channel_def": dict(enumerate("RGB"))}},
        "outputs": {"pred": common | logits | {"channel_def": dict(enumerate(description.outputs))}},
    }
