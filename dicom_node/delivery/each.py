"""Send several objects so that a refused one does not stop the rest."""

from collections.abc import Callable, Sequence
from pathlib import Path

from dicom_node.errors import RefusedError


def send_each(paths: Sequence[Path], send: Callable[[Path], None], on_sent: Callable[[Path], None]) -> None:
    """Call `send` with each path, then `on_sent` unless it was refused.

    Raises:
        RefusedError: At the end, with every distinct reason, if any path was refused. Other errors stop it at once.
    """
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
