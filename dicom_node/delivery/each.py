"""Sending several objects, so that a kind that is refused holds up no other."""

from collections.abc import Callable, Sequence
from pathlib import Path

from dicom_node.errors import RefusedError


def send_each(paths: Sequence[Path], send: Callable[[Path], None], on_sent: Callable[[Path], None]) -> None:
    reasons = []
    for path in paths:
        try:
            send(path)
        except RefusedError as error:
            reasons.append(str(error))
        else:
            on_sent(path)
    if reasons:
        raise RefusedError(f"{len(reasons)} of {len(paths)} objects were refused. {' '.join(dict.fromkeys(reasons))}")
