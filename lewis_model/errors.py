"""The errors that are told to a user as one sentence."""


class LewisError(Exception):
    """Base of every expected failure. Its message is a full sentence that holds no patient data."""


class BundleError(LewisError):
    """A model bundle is missing, incomplete or not the one its metadata describes."""


class DatasetError(LewisError):
    """Training or evaluation data cannot be read."""


class ReviewError(LewisError):
    """A reader's correction does not fit the recording."""


class StreamError(LewisError):
    """A recording's frames cannot all be read, or cannot be placed in time. It gets no score."""


class StoredResultError(LewisError):
    """A stored inference result is damaged, or has a format that this release does not know."""
