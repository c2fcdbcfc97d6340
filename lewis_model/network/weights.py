"""Networks with a bundle's weights. There is no way here to a network with random ones."""

from io import BytesIO
from pathlib import Path
from typing import TypeVar

import torch
from torch import nn

from lewis_model.bundles import SCORER_WEIGHTS, WEIGHTS, Bundle
from lewis_model.findings import Kind
from lewis_model.network.eval_model import EvalModel
from lewis_model.network.scorer import SequenceScorer

Network = TypeVar("Network", bound=nn.Module)


def load_network(bundle: Bundle) -> EvalModel:
    description = bundle.description
    network = EvalModel(description.encoder, description.size, len(description.labels) - len(Kind))
    return _with_weights(network, bundle.read(WEIGHTS))


def network_in(folder: str) -> EvalModel:
    """The network of the bundle in a folder, for the bundle's own MONAI configuration."""
    return load_network(Bundle.open(Path(folder)))


def load_scorer(bundle: Bundle) -> SequenceScorer:
    return _with_weights(SequenceScorer(), bundle.read(SCORER_WEIGHTS))


def _with_weights(network: Network, content: bytes) -> Network:
    network.load_state_dict(torch.load(BytesIO(content), map_location="cpu", weights_only=True))
    return network.eval()
