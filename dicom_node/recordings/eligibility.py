"""Tell from its header that a series is not small-bowel capsule endoscopy."""

from pydicom import Dataset

from dicom_node.recordings.attributes import items_of, text_of
from dicom_node.recordings.instance import Instance

MODALITIES = {"", "ES", "XC", "OT", "SC"}
OTHER_ORGANS = {
    "ANUS": "53505006",
    "BILEDUCT": "28273000",
    "BLADDER": "89837001",
    "BRONCHUS": "955009",
    "CERVIX": "71252005",
    "COLON": "71854001",
    "EAR": "117590005",
    "ESOPHAGUS": "32849002",
    "EYE": "81745001",
    "KNEE": "72696002",
    "LARYNX": "4596009",
    "LUNG": "39607008",
    "NOSE": "45206002",
    "PHARYNX": "54066008",
    "RECTUM": "34402009",
    "SHOULDER": "16982005",
    "SKIN": "39937001",
    "STOMACH": "69695003",
    "TRACHEA": "44567001",
    "URETER": "87953007",
    "URETHRA": "13648007",
    "UTERUS": "35039007",
    "ANUSRECTUMSIGMD": "110612005",
    "LARGEINTESTINE": "14742008",
    "SIGMOID": "60184004",
    "OESOPHAGUS": "32849002",
}
"""The organs that other endoscopes and cameras image: each one's Body Part Examined, with its SNOMED CT code."""


def reason_against(header: Dataset, instances: list[Instance]) -> str | None:
    """Return why the series must get no score, by its modality, organ or pixel format, or None."""
    if text_of(header, "Modality").upper() not in MODALITIES:
        return "The series is of another modality than endoscopy."
    regions = items_of(header, "AnatomicRegionSequence")
    words = [text_of(header, "BodyPartExamined"), *(text_of(region, "CodeMeaning") for region in regions)]
    declared = {word.upper().replace(" ", "") for word in words} | {text_of(region, "CodeValue") for region in regions}
    for organ, code in OTHER_ORGANS.items():
        if declared & {organ, code}:
            return f"The series is declared as {organ.lower()}, not as small bowel."
    for instance in instances:
        if not instance.is_video and (instance.layout.samples_per_pixel, instance.layout.bits_allocated) != (3, 8):
            return "The frames are not 8-bit true colour, so they are not capsule endoscopy images."
    return None
