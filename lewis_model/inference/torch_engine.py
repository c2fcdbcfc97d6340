"""The frame pipeline in PyTorch: float32 on a CPU, batched half precision on CUDA."""

from collections.abc import Callable, Sequence

import torch
from torch import Tensor

from lewis_model.bundles import Bundle
from lewis_model.inference.engine import FirstPass, Floats, Images, SecondPass
from lewis_model.network.pipeline import FramePipeline
from lewis_model.network.weights import load_pipeline, load_scorer
from lewis_model.sequence import Variant


class TorchEngine:
    """An `Engine`. Without a `pipeline`, it loads the bundle's own, onto a CUDA device if there is one."""

    def __init__(self, bundle: Bundle, threads: int, pipeline: FramePipeline | None = None) -> None:
        self.bundle = bundle
        self.pipeline = pipeline or load_pipeline(bundle).to("cuda" if torch.cuda.is_available() else "cpu")
        self.pipeline.to(memory_format=torch.channels_last)
        self.device = self.pipeline.channels.device
        self.on_gpu = self.device.type == "cuda"
        # Workers also convert the frames, which is the slower part beside a GPU.
        self.workers = min(threads, 8) if self.on_gpu else 1
        self.chunk_size = 128 if self.on_gpu else 16
        torch.set_num_threads(threads)

    def first_pass(self, images: Images, *, exact: bool = False) -> FirstPass:
        """See `Engine.first_pass`."""
        return FirstPass(*self._run(self.pipeline.first_pass, images))

    def expect_second_pass(self) -> None:
        """Do nothing, as it is ready."""

    def second_pass(self, images: Images) -> list[SecondPass]:
        """See `Engine.second_pass`."""
        return [SecondPass(*frame) for frame in zip(*self._run(self.pipeline.second_pass, images), strict=True)]

    def masks(self, images: Images) -> Floats:
        """See `Engine.masks`."""
        model = self.pipeline.eval_model
        return self._run(lambda batch: [model.details(model.encode(batch)).mask_logits], images)[0]

    @torch.inference_mode()
    def score_sequence(self, variant: Variant, sequence: Floats) -> float:
        """See `Engine.score_sequence`."""
        return float(load_scorer(self.bundle, variant)(torch.from_numpy(sequence)[None]))

    @torch.inference_mode()
    def _run(self, part: Callable[[Tensor], Sequence[Tensor]], images: Images) -> list[Floats]:
        batch = torch.from_numpy(images).to(self.device).permute(0, 3, 1, 2).float()
        with torch.autocast(self.device.type, torch.float16, enabled=self.on_gpu):
            outputs = part(batch)
        return [output.float().cpu().numpy() for output in outputs]
