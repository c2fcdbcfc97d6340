"""Teaching a bundle the landmarks.

The recordings are composed of real frames, but all their "patients" share the same few, and the colon's are from
another camera. So this tests the mechanism only, and says nothing of how well landmarks are found in a patient.
"""

import csv
import json
from collections import Counter
from dataclasses import replace
from itertools import cycle, islice

import numpy as np
import pytest

from dicom_node.examinations.files import open_recording
from dicom_node.research.readers import read_readers
from dicom_node.research.transits import labelled_transits
from dicom_node.store import versions
from lewis_model.bundles import Bundle
from lewis_model.data.dataset import Dataset, read_dataset
from lewis_model.data.images import read_image
from lewis_model.errors import DatasetError
from lewis_model.evaluation.transits import LabelledTransit, sectioned_videos, transit_of_frames, without_copies
from lewis_model.field_of_view import WHOLE_FRAME
from lewis_model.findings import Span
from lewis_model.inference.loading import load_engine
from lewis_model.inference.read import read_recording
from lewis_model.sections import LandmarkError, Section
from lewis_model.training.bundle_writer import revised
from lewis_model.training.drafts import copy_bundle
from lewis_model.training.section_head import add_section_head
from tests.samples import read_json, write_dicom
from tests.site import READER, Site

GALAR_COLUMNS = ("mouth", "esophagus", "stomach", "small intestine", "colon")
IN_ORDER = (Section.STOMACH, Section.SMALL_BOWEL, Section.COLON)


@pytest.fixture(scope="module")
def public(shared_data):
    return read_dataset([shared_data, shared_data / "more"])


@pytest.fixture(scope="module")
def compose(public):
    """Gives the files of so many frames of each section, in an order of the patient's own."""
    normal = [each for each in public.examples if each.split != "test" and not each.labels]
    pools = [[each.path for each in normal if each.section is section] for section in IN_ORDER]

    def files(patient, *lengths):
        random = np.random.RandomState(patient)
        drawn = (islice(cycle(random.permutation(pool)), length) for pool, length in zip(pools, lengths, strict=True))
        return [path for section in drawn for path in section]

    return files


def write_recording(path, files, **attributes):
    return write_dicom(path, [WHOLE_FRAME.blanked(read_image(each)) for each in files], **attributes)


def write_galar(folder, number, files, lengths, frames="Galar_Frames_1_to_10"):
    """One video as Galar's publishers lay it out, with every fifth frame."""
    table = folder / f"Galar_labels_and_metadata/Labels/{number}.csv"
    for each in (table.parent, folder / frames / str(number)):
        each.mkdir(parents=True, exist_ok=True)
    with table.open("w", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(("index", "z-line", "ulcer", *GALAR_COLUMNS, "frame"))
        for index, (path, section) in enumerate(zip(files, np.repeat(GALAR_COLUMNS[2:], lengths), strict=True)):
            writer.writerow((index, 0, 0, *(int(column == section) for column in GALAR_COLUMNS), 5 * index))
            (folder / frames / f"{number}/frame_{5 * index:06}.PNG").symlink_to(path)


def test_galar_is_read_for_its_sections_alone(tmp_path, compose):
    for number in (1, 5, 61):
        write_galar(tmp_path, number, compose(number, 1, 2, 1), (1, 2, 1), f"Galar_Frames_{number}")
    (tmp_path / "Galar_Frames_61/61").rename(tmp_path / "061")
    (tmp_path / "Galar_labels_and_metadata/Labels/2.csv").write_text("not downloaded")
    dataset = read_dataset([tmp_path])
    assert {each.group: each.split for each in dataset.examples} == {
        "galar-1": "train",
        "galar-5": "val",
        "galar-61": "test",
    }
    assert [(each.frame, each.section) for each in sectioned_videos(dataset, ["test"])[0]] == [
        (0, "stomach"),
        (5, "small-bowel"),
        (10, "small-bowel"),
        (15, "colon"),
    ]
    assert dataset.labelled("train") == []


def test_galars_labels_without_its_frames_are_an_error(tmp_path):
    (tmp_path / "Labels").mkdir()
    (tmp_path / "Labels/1.csv").write_text("frame")
    with pytest.raises(DatasetError, match="none of its frames"):
        read_dataset([tmp_path])


def test_frames_picked_from_each_section_are_no_whole_recording(public, engine):
    first = next(each for each in public.examples if each.section is Section.STOMACH)
    stomach = [replace(first, frame=number) for number in range(100)]
    bowel = [replace(first, frame=number, section=Section.SMALL_BOWEL) for number in range(100, 300)]
    assert transit_of_frames(engine, stomach + bowel).is_whole
    assert not transit_of_frames(engine, stomach + [replace(each, frame=each.frame + 9) for each in bowel]).is_whole
    trimmed = [replace(each, section=Section.SMALL_BOWEL) for each in stomach] + bowel
    assert not transit_of_frames(engine, [*trimmed, replace(first, frame=300, section=Section.COLON)]).is_whole


def transits(patients, noise=0.1, late=0, name="p"):
    """Embeddings that show the section, but for noise. The labelled cecum comes so many frames after the seen one."""
    random = np.random.RandomState(0)
    seen = np.repeat([0, 1, 2], [100, 500, 300])
    return [
        LabelledTransit(
            f"{name}{number}",
            (np.eye(3)[seen] + random.normal(0, noise, (900, 3))).astype(np.float16),
            np.ones(900, bool),
            np.repeat([0, 1, 2], [100, 500 + late, 300 - late]).astype(np.int8),
            is_whole=True,
        )
        for number in range(patients)
    ]


@pytest.fixture
def draft(tmp_path):
    return copy_bundle(Bundle.open(), tmp_path / "draft")


@pytest.mark.parametrize(
    ("data", "allowed"),
    [
        (transits(10), (True, True)),
        (transits(9), (False, True)),
        (transits(9) * 2, (False, True)),
        (transits(11) + transits(1, late=15, name="late"), (False, True)),
        (transits(19) + transits(1, late=15, name="late"), (True, True)),
        (transits(12, noise=50), (False, False)),
    ],
    ids=["ten", "nine", "nine twice", "one in 12 is off", "one in 20 is off", "noise"],
)
def test_what_a_bundle_may_claim_follows_from_its_held_out_error(draft, data, allowed):
    add_section_head(draft, data)
    error = Bundle.open(draft.folder).description.landmark_error
    assert (error.allows_a_score, error.allows_suggestions) == allowed


def test_a_second_export_of_the_same_studies_adds_no_patients():
    first = transits(5)
    second = transits(6, name="again")
    further = replace(transits(1, noise=0.2)[0], patient="again0")
    kept = without_copies([*first, *second, further])
    assert len(kept) == 7
    assert len({each.patient for each in kept}) == 6


def test_patients_are_counted_by_name_and_not_by_recording(tmp_path, compose, engine):
    for number, patient in enumerate(("A", "a", "", "", "A")):
        write_recording(tmp_path / f"{number}.dcm", compose(number, 5, 10, 5), PatientID=patient)
    rows = "".join(f"{number}.dcm,6,16,{group}\n" for number, group in enumerate(("", "", "", "", "G", "H")))
    (tmp_path / "5.dcm").write_bytes((tmp_path / "4.dcm").read_bytes())
    (tmp_path / "studies.csv").write_text(f"recording,first_duodenal_frame,first_cecal_frame,group\n{rows}")
    found = labelled_transits(engine.bundle, Dataset([]), read_readers(tmp_path / "studies.csv"), ["train"])
    assert sorted(Counter(each.patient for each in found).values()) == [1, 2, 2]


def test_nothing_is_learnt_that_cannot_be_measured(draft):
    with pytest.raises(DatasetError, match="labelled in 2 patients"):
        add_section_head(draft, transits(2))
    with pytest.raises(DatasetError, match="whole recording"):
        add_section_head(draft, [replace(each, is_whole=False) for each in transits(12)])


def test_inherited_landmarks_stay_unless_new_patients_speak_against_them(draft):
    inherited = add_section_head(draft, transits(10))
    with pytest.raises(DatasetError, match="are kept"):
        add_section_head(inherited, transits(4))
    assert not add_section_head(inherited, transits(4, late=30)).description.landmark_error.allows_a_score


def test_the_shipped_bundle_claims_no_landmarks():
    assert Bundle.open().description.landmark_error is None


@pytest.mark.long
def test_galars_layout_teaches_landmarks_and_leaves_the_lesions_alone(tmp_path, compose, cli, engine):
    for number in (*range(1, 12), 61):
        write_galar(tmp_path, number, compose(number, 40, 220, 40), (40, 220, 40))
    said = cli("train", tmp_path, "--start", "shipped", "--out", tmp_path / "bundle")
    bundle = Bundle.open(tmp_path / "bundle")
    assert bundle.description.landmark_error.patients == 11
    assert bundle.description.sha256.items() > engine.bundle.description.sha256.items()
    assert bundle.description.calibration == engine.bundle.description.calibration
    assert "To use it" in said
    cli("evaluate", tmp_path, "--bundle", bundle.folder, "--out", tmp_path / "figures")
    assert [row["patients"] for row in read_json(tmp_path / "figures/metrics.json")["Landmarks"].values()] == [1]

    write_recording(tmp_path / "own.dcm", compose(98, 40, 220, 40))
    (tmp_path / "own.csv").write_text("recording,first_duodenal_frame,first_cecal_frame\nown.dcm,41,151")
    checked = ["evaluate", "--landmarks", "--studies", tmp_path / "own.csv", "--out", tmp_path / "figures"]
    cli(*checked, "--bundle", bundle.folder)
    (error,) = read_json(tmp_path / "figures/metrics.json")["Landmarks"].values()
    assert (error["patients"], error["allows_a_score"]) == (1, False)
    assert error["median"] > 0.8
    with pytest.raises(DatasetError, match="has no landmarks"):
        cli(*checked)

    def landmarks(error, *lengths):
        quick = load_engine(revised(bundle, landmark_error=error, calibration={}))
        recording = open_recording([write_recording(tmp_path / "new.dcm", compose(99, *lengths))])
        return read_recording(quick, recording).inference.landmarks

    passed = LandmarkError(10, 0.0, 10, 0.0)
    found = landmarks(passed, 60, 500, 60)
    assert found.automatic
    assert found.span.first_duodenal_frame == pytest.approx(61, abs=10)
    assert found.span.first_cecal_frame == pytest.approx(561, abs=10)
    assert not landmarks(passed, 0, 100, 30).automatic
    assert not landmarks(replace(passed, sure_patients=9), 60, 500, 60).automatic
    assert landmarks(LandmarkError(10, 0.5, 0, 1.0), 30, 60, 30) is None


@pytest.mark.long
def test_signed_studies_teach_a_node_to_give_the_ehr_a_lewis_score(tmp_path, draft, compose, cli, medplum):
    # Gates that no frame passes spare the studies that teach the landmarks their second pass.
    shut = {kind: replace(each, gate=50.0) for kind, each in draft.description.calibration.items()}
    site = Site(tmp_path / "before", model={"bundle": str(revised(draft, calibration=shut).folder)})
    for number in range(11):
        stomach = 50 + 5 * number
        files = compose(number, stomach, 950, 60)
        site.receive(write_recording(tmp_path / "study.dcm", files, PatientID=f"P{number}")).settle()
        span = Span(stomach + 1, stomach + 951)
        mark = lambda review, _, span=span: replace(review, span=span)  # noqa: E731
        versions.correct(site.store, site.study["id"], site.row().draft_version, READER, "", mark)
        site.sign()
    cli("export-training-data", "--out", tmp_path / "export", "--config", site.config)
    said = cli("train", tmp_path / "export", "--start", "shipped", "--out", tmp_path / "bundle")
    assert "gets an automatic Lewis score" in said

    site = Site(
        tmp_path / "after", model={"bundle": str(tmp_path / "bundle")}, destinations={"ehr": medplum.destination}
    )
    observations = {}
    for name, lengths in {"whole": (200, 1000, 150), "no-stomach": (0, 1000, 150)}.items():
        patient = medplum.add_patient(name)
        site.receive(write_recording(tmp_path / "study.dcm", compose(99, *lengths), PatientID=name)).settle()
        observations[name] = medplum.find("Observation", subject=patient)
    (whole,) = observations["whole"]
    assert whole["status"] == "preliminary"
    assert whole["code"]["coding"][0]["code"] == "lewis-score"
    assert whole["valueQuantity"]["value"] >= 0
    assert "automatic landmarks" in json.dumps(whole).lower()
    assert medplum.problems(whole) == []
    assert [each["code"]["coding"][0]["code"] for each in observations["no-stomach"]] == ["estimate"]
