"""Saving weights, and networks with a bundle's. There is no way here to a network with random ones."""

from io import BytesIO
from pathlib import Path
from typing import TypeVar

import torch
from torch import nn

from lewis_model.bundles import SCORER_WEIGHTS, VERIFIER_WEIGHTS, WEIGHTS, Bundle
from lewis_model.findings import Kind
from lewis_model.network.eval_model import EvalModel
from lewis_model.network.scorer import SequenceScorer
from lewis_model.network.verifier import Verifier

SCALE = ".scale"
Network = TypeVar("Network", bound=nn.Module)


def load_network(bundle: Bundle) -> EvalModel:
    description = bundle.description
    network = EvalModel(description.encoder, description.size, len(description.labels) - len(Kind))
    return _with_weights(network, bundle.read(WEIGHTS))


def network_in(folder: str) -> EvalModel:
    """The network of the bundle in a folder, for the bundle's own MONAI configuration."""
    return load_network(Bundle.open(Path(folder)))


def load_verifier(bundle: Bundle) -> Verifier:
    return _with_weights(Verifier(len(bundle.description.labels) - len(Kind)), bundle.read(VERIFIER_WEIGHTS))


def load_scorer(bundle: Bundle) -> SequenceScorer:
    return _with_weights(SequenceScorer(), bundle.read(SCORER_WEIGHTS))


def save_weights(network: nn.Module, path: Path) -> None:
    """A verifier's large matrices are kept in 8 bits with a scale for each row, a quarter of the size."""
    state = {name: tensor.cpu().contiguous() for name, tensor in network.state_dict().items()}
    for name, tensor in list(state.items()) if isinstance(network, Verifier) else ():
        if name.startswith("encoder.blocks") and tensor.ndim == 2:
            state[name + SCALE] = tensor.abs().amax(1, keepdim=True).clamp(min=1e-12) / 127
            state[name] = (tensor / state[name + SCALE]).round().to(torch.int8)
    path.parent.mkdir(parents=True, exist_ok=True)
    torch.save(state, path)


def _with_weights(network: Network, content: bytes) -> Network:
    state = torch.load(BytesIO(content), map_location="cpu", weights_only=True)
    for name in [name for name in state if name + SCALE in state]:
        state[name] = state[name] * state.pop(name + SCALE)
    network.load_state_dict(state)
    return network.eval()
