"""The node's expected failures. Each message is a sentence for the user."""

from lewis_model.errors import LewisError


class InputError(LewisError):
    """A file is not a readable DICOM recording."""


class UnsupportedError(InputError):
    """A file is undamaged, but of a class or codec that the node does not read."""


class IncompleteError(InputError):
    """A part of a recording is missing, so the rest must not be scored as the whole."""


class LimitError(InputError):
    """A file is past one of the stated limits, or the disk is too full for it."""


class SettingsError(LewisError):
    """The settings are invalid, or name something that cannot be used."""


class InstallationError(LewisError):
    """An installed library is of a version that the node cannot use."""


class StateError(LewisError):
    """A study is not in a state that allows this, or someone else changed it first."""


class JobError(LewisError):
    """The child process of an inference or a build crashed, hung or raised an unexpected exception."""


class DeliveryError(LewisError):
    """A destination could not be reached, or asked for a later try. The message may quote the peer.

    Attributes:
        retry_after_s: The least time to wait before the next try, if the peer named one.
    """

    def __init__(self, message: str, retry_after_s: float = 0) -> None:
        super().__init__(message)
        self.retry_after_s = retry_after_s


class BusyError(DeliveryError):
    """A destination surely did not take what it was offered, but may do so later."""


class RefusedError(DeliveryError):
    """A destination rejected a result, or has no matching patient. A retry is unlikely to help by itself."""


class BadRequestError(RefusedError):
    """An HTTP server answered that it does not take a request of this form, whoever sends it."""
