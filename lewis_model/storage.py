"""Readings and reviews as bytes. Stored copies must open in every later release."""

from dataclasses import dataclass, fields
from io import BytesIO

import numpy as np
from pydantic import TypeAdapter

from lewis_model.field_of_view import FieldOfView
from lewis_model.findings import Lesion, Span
from lewis_model.inference_result import InferenceResult, ModelIdentity
from lewis_model.scoring.review import Review

INFERENCE_FORMAT = 1
REVIEW = TypeAdapter(Review)


@dataclass(frozen=True)
class _Summary:
    model: ModelIdentity
    lesions: tuple[Lesion, ...]
    refusal: str | None
    view: FieldOfView
    span: Span | None
    sequence_score: float | None


_SUMMARY = TypeAdapter(_Summary)


def dump_inference(inference: InferenceResult) -> bytes:
    """A NumPy archive of the per-frame arrays, with the rest as JSON."""
    summary = _SUMMARY.dump_json(_Summary(**{field.name: getattr(inference, field.name) for field in fields(_Summary)}))
    archive = BytesIO()
    np.savez_compressed(
        archive,
        format=INFERENCE_FORMAT,
        summary=np.frombuffer(summary, np.uint8),
        probabilities=inference.probabilities,
        usable=inference.usable,
        colours=inference.colours,
        elapsed_s=np.zeros(0) if inference.elapsed_s is None else inference.elapsed_s,
    )
    return archive.getvalue()


def load_inference(content: bytes) -> InferenceResult:
    with np.load(BytesIO(content)) as archive:
        summary = _SUMMARY.validate_json(archive["summary"].tobytes())
        return InferenceResult(
            **vars(summary),
            probabilities=archive["probabilities"],
            usable=archive["usable"],
            colours=archive["colours"],
            elapsed_s=archive["elapsed_s"] if archive["elapsed_s"].size else None,
        )
