"""The frame pipeline: the one definition of what the model computes for a frame.

The PyTorch runtime and MONAI run this module, and the OpenVINO files are its export.
"""

import math
from collections.abc import Sequence

import torch
from torch import Tensor, nn

from lewis_model.findings import SECOND_PASS_KINDS, Kind
from lewis_model.network.blocks import soft_maximum
from lewis_model.network.eval_model import EvalModel
from lewis_model.network.verifier import Verifier

VERIFIER_SHARE = 0.5
STENOSIS_BRANCH_SHARE = 1 / 3
STENOSIS_GIVEN_ULCER = 0.0085
"""Half the share of the public training set's ulcer frames that show a stenosis."""


class FramePipeline(nn.Module):
    """Eval-Model and the verifier, as a cheap first pass and a thorough second pass.

    Every method takes (batch, 3, size, size) RGB in 0 to 255, cropped to the field of view.

    Args:
        outputs: The names of the logits to give, in order. Each is one of Eval-Model's labels.
    """

    channels: Tensor
    verifier_channels: Tensor
    verifier_shares: Tensor
    is_stenosis: Tensor

    def __init__(self, eval_model: EvalModel, verifier: Verifier | None, outputs: Sequence[str]) -> None:
        super().__init__()
        self.eval_model = eval_model
        self.verifier = verifier
        self.outputs = list(outputs)
        known = verifier.labels if verifier else []
        verified = [name in known and name in SECOND_PASS_KINDS for name in outputs]
        buffers = {
            "channels": torch.tensor([eval_model.labels.index(name) for name in outputs]),
            "verifier_channels": torch.tensor([known.index(name) if name in known else 0 for name in outputs]),
            "verifier_shares": VERIFIER_SHARE * torch.tensor(verified),
            "is_stenosis": torch.tensor([name == Kind.STENOSIS for name in outputs]),
        }
        for name, buffer in buffers.items():
            self.register_buffer(name, buffer, persistent=False)

    def forward(self, images: Tensor) -> Tensor:
        """Return the second pass's logits, (batch, outputs)."""
        return self.second_pass(images)[0]

    def first_pass(self, images: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Run the encoder and the frame head.

        Returns:
            The logits (batch, outputs), the head's mean features, which know only lesions, and the encoder's mean
            features at stride 16, which still say what kind of picture it is.
        """
        maps = self.eval_model.encode(images)
        logit_map, features = self.eval_model.frame_head(maps)
        logits = self._with_stenosis_prior(soft_maximum(logit_map).index_select(1, self.channels))
        return logits, features.float().mean((2, 3)), maps[2].float().mean((2, 3))

    def second_pass(self, images: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """Run all of Eval-Model, its frame head again on the frame upside down, and the verifier.

        Returns:
            The averaged logits (batch, outputs), then the box logits, boxes and mask logits as in `Details`. The
            boxes are those of both networks.
        """
        maps = self.eval_model.encode(images)
        box_logits, boxes, mask_logits, stenosis_logits = self.eval_model.details(maps)
        upright = soft_maximum(self.eval_model.frame_head(maps)[0])
        logits = ((upright + self.eval_model(images.flip(2, 3))) / 2).index_select(1, self.channels)
        logits = logits + self.is_stenosis * STENOSIS_BRANCH_SHARE * (stenosis_logits[:, None] - logits)
        if self.verifier:
            verified = self.verifier.predict_maps(images)
            theirs = soft_maximum(verified.logit_map).index_select(1, self.verifier_channels)
            logits = logits + self.verifier_shares * (theirs - logits)
            box_logits = torch.cat([box_logits, verified.box_logits], dim=2)
            boxes = torch.cat([boxes, verified.boxes], dim=1)
        return self._with_stenosis_prior(logits), box_logits, boxes, mask_logits

    def _with_stenosis_prior(self, logits: Tensor) -> Tensor:
        """With a few dozen stenoses to learn from, the networks rule out any that is unlike them.

        Ulcerated mucosa keeps its ordinary chance of one.
        """
        ulcer = self.outputs.index(Kind.ULCER)
        prior = math.log(STENOSIS_GIVEN_ULCER) - nn.functional.softplus(-logits[:, ulcer : ulcer + 1])
        return logits + self.is_stenosis * nn.functional.softplus(prior - logits)
