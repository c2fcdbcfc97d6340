"""Run the model on loose images."""

from collections.abc import Callable

from dicom_node.errors import InputError, SettingsError
from dicom_node.offline.arguments import StrPath, existing, optional_path
from dicom_node.recordings.folders import visible_images
from lewis_model.bundles import Bundle
from lewis_model.inference.loading import load_engine
from lewis_model.inference.runtime import Runtime
from lewis_model.inference.stills import Predictions, predict_images


def detect(
    folder: StrPath,
    *,
    bundle: StrPath | None = None,
    runtime: str = "auto",
    on_progress: Callable[[int], None] = lambda images_done: None,
) -> Predictions:
    """Return each image's probability of each finding, as `lewis-node detect` computes it.

    Args:
        folder: Its images and those of its sub-folders are taken in the numeric order of their names.
        bundle: A model bundle's folder. The default is the shipped one.
        runtime: "auto", "openvino" or "pytorch".
        on_progress: Is called with the number of images done so far.

    Raises:
        InputError: `folder` is not a folder.
        SettingsError: `runtime` is none of the three.
        LewisError: The folder has no readable image, or the bundle cannot be opened.
    """
    path = existing(folder)
    if not path.is_dir():
        raise InputError(f"{folder} is not a folder of images.")
    if runtime not in list(Runtime):
        raise SettingsError(f"The runtime must be one of {', '.join(Runtime)}.")
    engine = load_engine(Bundle.open(optional_path(bundle)), Runtime(runtime))
    return predict_images(engine, path, visible_images(path), on_progress)
