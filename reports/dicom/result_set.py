"""The whole DICOM set of one edition."""

from collections.abc import Sequence

from pydicom import Dataset

from reports.dicom import images, segmentation, structured
from reports.key_frames import KeyFrame
from reports.outputs import Outputs
from reports.print.summary import build_summary
from reports.report import Report


def build_result_set(
    report: Report, key_frames: Sequence[KeyFrame], pdf: bytes, outputs: Outputs, earlier: Sequence[Dataset] = ()
) -> dict[str, Dataset]:
    """The objects by file name, each after those it refers to. `earlier` holds the previous edition's headers."""
    objects: dict[str, Dataset] = {}
    in_order = sorted(key_frames, key=lambda key_frame: key_frame.frame_number)
    if in_order and outputs.key_frames:
        stills = images.build_key_frames(report, in_order, burnt_in=False)
        objects |= {f"key-frame-{number:02}": still for number, still in enumerate(stills, 1)}
        if outputs.segmentation:
            objects["segmentation"] = segmentation.build_segmentation(report, in_order, stills)
        if outputs.findings_report:
            objects["sr-findings"] = structured.build_findings_report(report, in_order, stills, earlier)
    if outputs.outlined_key_frames:
        stills = images.build_key_frames(report, in_order, burnt_in=True)
        objects |= {f"outlined-{number:02}": still for number, still in enumerate(stills, 1)}
    if in_order and outputs.video_segmentation:
        lesions = [lesion for key_frame in key_frames for lesion in key_frame.lesions]
        objects["video-segmentation"] = segmentation.build_video_segmentation(report, lesions)
    if outputs.summary_image:
        summary = build_summary(report)
        objects["summary"] = images.build_summary_image(report, summary)
        if outputs.score_report:
            objects["sr-score"] = structured.build_score_report(report, summary, objects["summary"], earlier)
    if outputs.pdf:
        objects["report"] = images.build_encapsulated_pdf(report, pdf)
    return {f"{name}.dcm": dataset for name, dataset in objects.items()}
