"""The node's expected failures."""

from lewis_model.errors import LewisError


class InputError(LewisError):
    """A file is not a readable DICOM recording."""


class UnsupportedError(InputError):
    """A file is sound, but of a class or codec that the node does not read."""


class LimitError(InputError):
    """A file is past one of the stated limits, or the disk is too full for it."""


class SettingsError(LewisError):
    """The settings are invalid, or name something that cannot be used."""


class StateError(LewisError):
    """A study is not in a state that allows this, or someone else changed it first."""


class JobError(LewisError):
    """The process that read or reported a recording crashed or hung."""


class DeliveryError(LewisError):
    """A destination could not be reached, or asked for a later try. The message may quote the peer."""

    def __init__(self, message: str, retry_after_s: float = 0) -> None:
        super().__init__(message)
        self.retry_after_s = retry_after_s


class RefusedError(DeliveryError):
    """A destination said no, or its patient does not match. A person should look."""
