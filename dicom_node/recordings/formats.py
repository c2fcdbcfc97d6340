"""The classes and transfer syntaxes that the node reads, and its limits."""

from pydicom import uid

MULTI_FRAME_CLASSES = (
    uid.VideoEndoscopicImageStorage,
    uid.VideoPhotographicImageStorage,
    uid.MultiFrameTrueColorSecondaryCaptureImageStorage,
)
STILL_CLASSES = (uid.VLEndoscopicImageStorage, uid.SecondaryCaptureImageStorage)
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
    uid.JPEGBaseline8Bit,
    uid.JPEGExtended12Bit,
    uid.JPEGLSNearLossless,
    uid.JPEG2000,
    *NATIVE_SYNTAXES,
)
"""In order of preference: compressed before native, so a sender need not decompress, and lossless before lossy."""

MAX_FRAMES = 1_000_000
MAX_SIDE = 4096
MAX_HEADER_BYTES = 64 * 2**20
MAX_HEADER_READS = 1_000_000
MAX_NESTING = 32
MAX_FRAGMENTS = 2_000_000
