"""The bundle through MONAI and PyTorch: float32 on a CPU, batched half precision on CUDA."""

from collections.abc import Callable, Sequence

import torch
from monai.inferers import SimpleInferer
from torch import Tensor

from lewis_model.bundles import Bundle
from lewis_model.inference.engine import Floats, Images, Inspection, Screening, Verification
from lewis_model.network.weights import load_network, load_scorer, load_verifier


class TorchEngine:
    def __init__(self, bundle: Bundle, threads: int) -> None:
        self.bundle = bundle
        self.device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        self.on_gpu = self.device.type == "cuda"
        # Workers also convert the frames, which is the slower part beside a GPU.
        self.workers, self.chunk_size = (min(threads, 8), 128) if self.on_gpu else (1, 16)
        self.network = load_network(bundle).to(self.device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self.verifier = load_verifier(bundle).to(self.device) if bundle.has_verifier else None
        self.inferer = SimpleInferer()
        torch.set_num_threads(threads)

    def screen(self, images: Images) -> Screening:
        return Screening(*self._run(self.network.screen, images))

    def inspect(self, images: Images) -> Inspection:
        return Inspection(*self._run(self.network.inspect, images))

    def verify(self, images: Images) -> Verification:
        assert self.verifier
        return Verification(*self._run(self.verifier.verify, images))

    @torch.inference_mode()
    def score_sequence(self, sequence: Floats) -> float:
        return float(load_scorer(self.bundle)(torch.from_numpy(sequence)[None]))

    @torch.inference_mode()
    def _run(self, part: Callable[[Tensor], Sequence[Tensor]], images: Images) -> list[Floats]:
        batch = torch.from_numpy(images).to(self.device).permute(0, 3, 1, 2).float()
        with torch.autocast(self.device.type, torch.float16, enabled=self.on_gpu):
            outputs = self.inferer(batch, part)  # type: ignore[arg-type]
        return [output.float().cpu().numpy() for output in outputs]
