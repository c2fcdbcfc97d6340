"""Which DICOM objects a site wants."""

from pathlib import Path
from typing import Annotated, Self

from pydantic import AfterValidator, BaseModel, FilePath, model_validator


class Outputs(BaseModel, extra="forbid", frozen=True):
    key_frames: bool = True
    segmentation: bool = True
    findings_report: bool = True
    outlined_key_frames: bool = True
    summary_image: bool = True
    score_report: bool = True
    pdf: bool = True
    video_segmentation: bool = False
    fonts: tuple[Annotated[FilePath, AfterValidator(Path.absolute)], ...] = ()

    @model_validator(mode="after")
    def _references_resolve(self) -> Self:
        needs = {"segmentation": "key_frames", "findings_report": "key_frames", "score_report": "summary_image"}
        for output, needed in needs.items():
            if getattr(self, output) and not getattr(self, needed):
                raise ValueError(f"{output} points at the images of {needed}; turn that on, or {output} off")
        return self
