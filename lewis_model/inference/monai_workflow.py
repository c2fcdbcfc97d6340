"""The transform, inferer and evaluator of `python -m monai.bundle run`, so that its configuration holds no logic."""

import csv
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import torch
from monai.inferers import Inferer
from monai.transforms import Transform
from PIL import Image
from torch import Tensor

from lewis_model.bundles import APPEARANCE, Bundle
from lewis_model.data.images import image_size, list_images, read_image, shared_views
from lewis_model.errors import DatasetError
from lewis_model.field_of_view import FieldOfView
from lewis_model.geometry import OUTLINED_KINDS
from lewis_model.inference.engine import SecondPass
from lewis_model.inference.outlines import boxes_of, main_mask
from lewis_model.inference.quality import Appearance
from lewis_model.inference.stills import ImagePrediction, StillPrediction, name_in, predict_cropped, write_predictions
from lewis_model.inference.torch_engine import TorchEngine
from lewis_model.network.pipeline import FramePipeline

DRAWN_FROM = 0.25
"""The probability of a finding from which its boxes and mask are written."""
SHARE_OF_THE_BEST_BOX = 0.5


class LoadFieldOfView(Transform):
    """Reads `data["path"]` and adds `image`: the picture in `data["view"]`, as (3, size, size) RGB in 0 to 255."""

    def __init__(self, size: int) -> None:
        self.size = size

    def __call__(self, data: dict[str, Any]) -> dict[str, Any]:
        """Return a copy of the data with its image."""
        picture = data["view"].crop(read_image(data["path"]), self.size)
        return {**data, "image": torch.from_numpy(picture).permute(2, 0, 1)}


class TwoPassInferer(Inferer):
    """Runs a `FramePipeline` on a batch as `lewis-node detect` does, and returns a `StillPrediction` for each frame."""

    def __init__(self, bundle_root: str) -> None:
        self.bundle = Bundle.open(Path(bundle_root))
        self.appearance = Appearance.load(self.bundle.read(APPEARANCE))

    def __call__(self, inputs: Tensor, network: FramePipeline) -> list[StillPrediction]:  # type: ignore[override]
        """Take (batch, 3, size, size) RGB in 0 to 255."""
        images = inputs.permute(0, 2, 3, 1).to("cpu", torch.uint8).contiguous().numpy()
        return predict_cropped(TorchEngine(self.bundle, torch.get_num_threads(), network), self.appearance, images)


@dataclass
class FolderEvaluator:
    """Writes `predictions.csv`, `boxes.csv` and `masks/` for a folder of images.

    Boxes are in pixels of their image. A mask is a PNG of the image's size, named by the image and the finding.
    A format 1 bundle's configuration names no preprocessing, and an inferer that gives logits alone.
    """

    network: FramePipeline
    inferer: Inferer
    dataset_dir: str
    output_dir: str
    preprocessing: Transform | None = None

    def run(self) -> None:
        """Raises `DatasetError` if the folder has no images, or an unreadable one."""
        folder = Path(self.dataset_dir)
        output = Path(self.output_dir)
        if not (paths := list_images(folder)):
            raise DatasetError(f"{folder} holds no image.")
        output.mkdir(parents=True, exist_ok=True)
        images = []
        boxes: list[tuple[object, ...]] = [("file", "label", "x0", "y0", "x1", "y1", "confidence")]
        for path, view in zip(paths, shared_views(paths, [path.parent for path in paths]), strict=True):
            prediction = self._predict(path, view)
            images.append(ImagePrediction(path, prediction.probabilities, prediction.usable))
            if prediction.second_pass:
                boxes += self._draw(path, view, prediction.probabilities, prediction.second_pass)
        write_predictions(images, folder, output / "predictions.csv")
        with (output / "boxes.csv").open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows(boxes)

    @torch.inference_mode()
    def _predict(self, path: Path, view: FieldOfView) -> StillPrediction:
        preprocessing = self.preprocessing or LoadFieldOfView(self.network.eval_model.size)
        image = preprocessing({"path": path, "view": view})["image"]
        (prediction,) = self.inferer(image[None].to(self.network.channels.device, torch.float32), self.network)
        if isinstance(prediction, StillPrediction):
            return prediction
        probabilities = dict(zip(self.network.outputs, prediction.sigmoid().tolist(), strict=True))
        return StillPrediction(probabilities, usable=True, lit=True, foreign=False, second_pass=None)

    def _draw(
        self, path: Path, view: FieldOfView, probabilities: dict[str, float], second_pass: SecondPass
    ) -> list[tuple[object, ...]]:
        """Write an image's masks, and return its rows of boxes."""
        columns, rows = image_size(path)
        left, top, right, bottom = view.pixels(columns, rows)
        boxes: list[tuple[object, ...]] = []
        for kind in (kind for kind in OUTLINED_KINDS if probabilities[kind] >= DRAWN_FROM):
            found = boxes_of(second_pass, kind)
            for each in (each for each in found if each.confidence >= SHARE_OF_THE_BEST_BOX * found[0].confidence):
                corners = (view.to_frame(each.box.reshape(2, 2)) * (columns, rows)).round(1).ravel()
                boxes.append((name_in(Path(self.dataset_dir), path), kind, *corners, round(each.confidence, 4)))
            mask = np.zeros((rows, columns), np.uint8)
            drawn = 255 * main_mask(second_pass, kind)
            mask[top:bottom, left:right] = cv2.resize(
                drawn, (right - left, bottom - top), interpolation=cv2.INTER_NEAREST
            )
            target = Path(self.output_dir, "masks", f"{path.relative_to(self.dataset_dir)}.{kind}.png")
            target.parent.mkdir(parents=True, exist_ok=True)
            Image.fromarray(mask).save(target)
        return boxes
