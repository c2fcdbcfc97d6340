"""Opening a MONAI bundle without MONAI: its metadata, and its files once their hashes match."""

import hashlib
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import TypeAdapter, ValidationError

from lewis_model.errors import BundleError
from lewis_model.findings import Kind
from lewis_model.inference_result import ModelIdentity

SHIPPED_BUNDLE = Path(__file__).parent / "bundle"
METADATA = "configs/metadata.json"
WEIGHTS = "models/model.pt"
VERIFIER_WEIGHTS = "models/verifier.pt"
SCORER_WEIGHTS = "models/scorer.pt"
APPEARANCE = "models/appearance.npz"


@dataclass(frozen=True)
class Thresholds:
    """For one finding, as logits.

    Attributes:
        gate: From here the frame head passes a frame on for a close look.
        candidate, counted: The evidence at which a track is shown, and at which it earns points.
    """

    gate: float
    candidate: float
    counted: float


@dataclass(frozen=True)
class Description:
    """The `lewis` section of the bundle's metadata.

    Attributes:
        labels: The frame head's channels.
        scored_kinds: The findings whose labels came from people, and so may earn points.
        scorer_trained_on: What the LSTM learnt from, if the bundle has one.
        sha256: Of each model file, by its path in the bundle.
    """

    format: Literal[1]
    encoder: str
    size: int
    labels: tuple[str, ...]
    scored_kinds: tuple[Kind, ...]
    thresholds: dict[Kind, Thresholds]
    scorer_trained_on: Literal["readers", "composed"] | None
    sha256: dict[str, str]


DESCRIPTION = TypeAdapter(Description)


@dataclass(frozen=True)
class Bundle:
    folder: Path
    name: str
    version: str
    description: Description

    @classmethod
    def open(cls, folder: Path | None = None) -> "Bundle":
        folder = folder or SHIPPED_BUNDLE
        try:
            metadata = json.loads((folder / METADATA).read_bytes())
            bundle = cls(folder, metadata["name"], metadata["version"], DESCRIPTION.validate_python(metadata["lewis"]))
        except (OSError, KeyError, TypeError, ValueError, ValidationError) as error:
            raise BundleError(
                f"{folder} is not a bundle made by `lewis-node train`: {METADATA} cannot be read."
            ) from error
        bundle.read(WEIGHTS)
        return bundle

    @property
    def identity(self) -> ModelIdentity:
        return ModelIdentity(self.name, self.version, self.description.sha256[WEIGHTS], self.description.scored_kinds)

    @property
    def has_verifier(self) -> bool:
        return VERIFIER_WEIGHTS in self.description.sha256

    def read(self, name: str) -> bytes:
        try:
            content = (self.folder / name).read_bytes()
        except OSError as error:
            raise BundleError(f"The bundle in {self.folder} has no readable {name}.") from error
        if hashlib.sha256(content).hexdigest() != self.description.sha256.get(name):
            raise BundleError(f"{name} in {self.folder} is not the file that the bundle's metadata describes.")
        return content
