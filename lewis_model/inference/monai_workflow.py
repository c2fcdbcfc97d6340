"""What `python -m monai.bundle run` runs, so that the bundle's configuration holds no logic."""

import csv
from dataclasses import dataclass
from pathlib import Path

import torch
from monai.inferers import Inferer

from lewis_model.data.images import list_images, read_image, shared_views
from lewis_model.data.tables import as_text
from lewis_model.findings import Kind
from lewis_model.network.eval_model import EvalModel


@dataclass
class FolderEvaluator:
    """Writes the frame head's probabilities for a folder of images to `predictions.csv`."""

    network: EvalModel
    inferer: Inferer
    dataset_dir: str
    output_dir: str

    @torch.inference_mode()
    def run(self) -> None:
        paths = list_images(Path(self.dataset_dir))
        Path(self.output_dir).mkdir(parents=True, exist_ok=True)
        with Path(self.output_dir, "predictions.csv").open("w", newline="", encoding="utf-8") as file:
            table = csv.writer(file)
            table.writerow(["file", *Kind])
            for path, view in zip(paths, shared_views(paths, [path.parent for path in paths]), strict=True):
                image = torch.from_numpy(view.crop(read_image(path), self.network.size)).permute(2, 0, 1)[None]
                logits = self.inferer(image.to(self.network.field.disc), self.network)
                table.writerow([as_text(path.relative_to(self.dataset_dir).as_posix()), *logits[0].sigmoid().tolist()])
