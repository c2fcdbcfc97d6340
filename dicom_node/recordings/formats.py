"""The classes and transfer syntaxes that the node reads, and its limits."""

from pydicom import uid

MULTI_FRAME_CLASSES = (
    uid.VideoEndoscopicImageStorage,
    uid.VideoPhotographicImageStorage,
    uid.MultiFrameTrueColorSecondaryCaptureImageStorage,
)
STILL_CLASSES = (uid.VLEndoscopicImageStorage, uid.VLPhotographicImageStorage, uid.SecondaryCaptureImageStorage)
INPUT_CLASSES = (*MULTI_FRAME_CLASSES, *STILL_CLASSES)

VIDEO_SYNTAXES = tuple(uid.MPEGTransferSyntaxes)
JPEG_2000_SYNTAXES = (uid.JPEG2000Lossless, uid.JPEG2000)
NATIVE_SYNTAXES = (uid.ExplicitVRLittleEndian, uid.ImplicitVRLittleEndian)
SYNTAXES = (
    *VIDEO_SYNTAXES,
    uid.JPEGLSLossless,
    uid.JPEGLosslessSV1,
    uid.JPEGLossless,
    uid.JPEG2000Lossless,
    uid.RLELossless,
    *NATIVE_SYNTAXES,
    uid.JPEGBaseline8Bit,
    uid.JPEGExtended12Bit,
    uid.JPEGLSNearLossless,
    uid.JPEG2000,
)
"""In order of preference. Video comes first, as a sender that offers it holds it and can seldom convert it. Then
lossless comes before lossy, so that no sender degrades a picture for our sake."""
PICTURE_SYNTAXES = tuple(syntax for syntax in SYNTAXES if syntax not in VIDEO_SYNTAXES)

MAX_FRAMES = 1_000_000
MAX_SIDE = 4096
MAX_HEADER_BYTES = 64 * 2**20
MAX_HEADER_READS = 1_000_000
MAX_NESTING = 32
MAX_FRAGMENTS = 2_000_000
