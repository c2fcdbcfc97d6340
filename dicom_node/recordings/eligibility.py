"""Tell from its header that a series is not small-bowel capsule endoscopy."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache

from pydicom import Dataset
from pydicom.sr.codedict import codes
from pydicom.sr.coding import snomed_mapping

from dicom_node.recordings.attributes import items_of, text_of
from dicom_node.recordings.instance import Instance

MODALITIES = {"", "ES", "XC", "OT", "SC"}
SMALL_BOWEL = {"30315005": "Small intestine", "56734009": "Jejunum", "34516001": "Ileum"}
AROUND_IT = re.compile(r"(?i)abdomen|entire body|phantom|^duodenum$")
FURTHER_ORGANS = {
    "Ear": "117590005",
    "Lung": "39607008",
    "Nose": "45206002",
    "Skin": "39937001",
    "Uterus": "35039007",
    "Vagina": "76784001",
}
OTHER_SPELLINGS = {
    "OESOPHAGUS": "Esophagus",
    "SIGMOID": "Sigmoid colon",
    "ANUSRECTUMSIGMD": "Anus, rectum and sigmoid colon",
}
DESCRIPTIONS = ("StudyDescription", "SeriesDescription", "ProtocolName", "PerformedProcedureStepDescription")
OTHER_PROCEDURES = re.compile(
    r"\w*(?:[ck]olo(?:no)?|gastro|duodeno|esophago|osophago|sigmoido|re[ck]to|pro[ck]to|cholangio|bronc?h?o|laryngo"
    r"|rhino|[cz]ysto|uretero|hystero|[ck]olpo|laparo|thora[ck]o|arthro|dermo|dermato|\boto|ballo+n.?entero)s[ck]op\w*"
    r"|\b(?:egd|ogd|ercp|upper (?:gi )?endoscopy|lower gi endoscopy|magenspiegelung|darmspiegelung)\b"
)
CAPSULE = re.compile(r"[ck]apse?[uo]?l|pillcam|mirocam|capsocam|\b(?:vce|wce|sbce)\b")
OTHER_CAPSULES = re.compile(r"\b(?:[ck]olon|o?esophageal) ?[ck]aps\w+|capsule colonoscopy|pillcam (?:colon|eso|ugi)")
WHOLE_GUT = re.compile(r"small.?(?:bowel|intestin)|crohn|pan.?(?:enter|intestin|endo)|dunndarm|grele")


def reason_against(header: Dataset, instances: Sequence[Instance]) -> str | None:
    """Return why the series must get no score, by its modality, organ, description or pixel format, or None."""
    if text_of(header, "Modality").upper() not in MODALITIES:
        return "The series is of another modality than endoscopy."
    if organ := _other_organ(header):
        return f"The series is declared as {organ.lower()}, not as small bowel."
    if procedure := _other_procedure(header):
        return f'The study is described as "{procedure}", not as small-bowel capsule endoscopy.'
    for instance in instances:
        if not instance.is_video and (instance.layout.samples_per_pixel, instance.layout.bits_allocated) != (3, 8):
            return "The frames are not 8-bit true colour, so they are not capsule endoscopy images."
    return None


def _other_organ(header: Dataset) -> str | None:
    """A capsule passes other organs too, so they say nothing beside the small bowel."""
    declared = [_term(text_of(header, "BodyPartExamined"))]
    for keyword in ("AnatomicRegionSequence", "PrimaryAnatomicStructureSequence"):
        for region in items_of(header, keyword):
            value = text_of(region, "CodeValue")
            declared += [snomed_mapping["SRT"].get(value, value), _term(text_of(region, "CodeMeaning"))]
    if not any(declared) or {*SMALL_BOWEL, *map(_term, SMALL_BOWEL.values()), "SMALLBOWEL"}.intersection(declared):
        return None
    organs = _other_organs()
    return next((organs[each] for each in declared if each in organs), None)


@cache
def _other_organs() -> dict[str, str]:
    """Return the names of the endoscopy (CID 4040) and common (CID 4031) regions, by code and by Body Part Examined."""
    concepts = [*codes.cid4040.concepts.values(), *codes.cid4031.concepts.values()]
    named = {each.value: each.meaning for each in concepts} | {code: name for name, code in FURTHER_ORGANS.items()}
    others = {code: name for code, name in named.items() if code not in SMALL_BOWEL and not AROUND_IT.search(name)}
    return others | {_term(name): name for name in others.values()} | OTHER_SPELLINGS


def _other_procedure(header: Dataset) -> str | None:
    """A text that also names a capsule, as "capsule endoscopy after colonoscopy" does, is no objection."""
    texts = [text_of(header, keyword) for keyword in DESCRIPTIONS]
    texts += [text_of(code, "CodeMeaning") for code in items_of(header, "ProcedureCodeSequence")]
    for text in texts:
        plain = unicodedata.normalize("NFKD", text.lower().replace("_", " ")).encode("ascii", "ignore").decode()
        if CAPSULE.search(plain):
            found = None if WHOLE_GUT.search(plain) else OTHER_CAPSULES.search(plain)
        else:
            found = OTHER_PROCEDURES.search(plain)
        if found:
            return found[0]
    return None


def _term(name: str) -> str:
    return re.sub("[^A-Z]", "", name.upper())
