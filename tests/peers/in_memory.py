"""A PACS, a FHIR server and an HL7 receiver without sockets, which keep what a chart would show.

Each stands where the node's own sender meets the network.
"""

import json
from contextlib import contextmanager
from types import SimpleNamespace
from typing import NamedTuple
from urllib.parse import parse_qsl

import hl7
import httpx
from pydicom import Dataset

from dicom_node.errors import DeliveryError

SYSTEM = "http://hospital.example/mrn"
KINDS = {"P": "preliminary", "F": "signed", "C": "signed", "preliminary": "preliminary", "final": "signed"}
KINDS |= {"amended": "signed"}


class Result(NamedTuple):
    """A valid result as a destination shows it. `kind` is "preliminary" or "signed"."""

    patient: str
    kind: str
    score: int
    accession: str


class Peer:
    """`mood` is "up", "down", "busy", "refusing", or "mute", in which it stores and gives no answer.

    Attributes:
        arrivals: For everything that it stored, the study, the patient, and the `Result` unless it is a withdrawal.
        on_request: Is called before it stores something, and after.
    """

    def __init__(self):
        self.mood = "up"
        self.arrivals = []
        self.on_request = lambda: None


class Archive(Peer):
    """Like dcm4chee, it hides what a rejection note names, and refuses a note that names an object which it lacks."""

    destination = {"kind": "dicom", "ae_title": "PACS", "host": "127.0.0.1", "port": 1, "retire_earlier": True}  # noqa: RUF012

    def __init__(self):
        super().__init__()
        self.objects = {}
        self.hidden = set()
        self.refuses = lambda dataset: False

    @contextmanager
    def associated(self, ae_title, peer, contexts):
        if self.mood == "down":
            raise DeliveryError("No association could be made.")
        yield SimpleNamespace(is_established=True, accepted_contexts=contexts, send_c_store=self._answer)

    def shown(self):
        """Return the objects that no note hides, without the notes."""
        return [each for uid, each in self.objects.items() if uid not in self.hidden and each.Modality != "KO"]

    def results(self):
        return {(each.StudyInstanceUID, result) for each in self.shown() if (result := self.result_in(each))}

    @staticmethod
    def result_in(dataset):
        kind = KINDS.get(dataset.SeriesDescription.split()[-1])
        return kind and Result(dataset.PatientID, kind, int(dataset.ImageComments), dataset.AccessionNumber)

    def _answer(self, dataset):
        self.on_request()
        answer = Dataset()
        status = self._store(dataset)
        self.on_request()
        if self.mood != "mute":
            answer.Status = status
        return answer

    def _store(self, dataset):
        if self.mood == "busy":
            return 0xA700
        if self.mood == "refusing" or self.refuses(dataset):
            return 0xA778
        if dataset.SOPInstanceUID in self.objects:
            return 0xA770 if dataset.Modality == "KO" else 0
        if dataset.Modality == "KO":
            named = {item.ReferencedSOPSequence[0].ReferencedSOPInstanceUID for item in dataset.ContentSequence}
            if not named <= self.objects.keys() - self.hidden:
                return 0xA772
            self.hidden |= named
        else:
            self.arrivals.append((dataset.StudyInstanceUID, dataset.PatientID, self.result_in(dataset)))
        self.objects[dataset.SOPInstanceUID] = dataset
        return 0


class Interface(Peer):
    """It drops a repeated control id, and refuses the withdrawal of an order that it does not know."""

    destination = {"kind": "hl7", "host": "127.0.0.1", "port": 1}  # noqa: RUF012

    def __init__(self):
        super().__init__()
        self.messages = {}
        self.orders = {}

    def exchange(self, peer, content, on_connected):
        if self.mood == "down":
            raise DeliveryError("The connection was refused.")
        on_connected()
        self.on_request()
        message = hl7.parse(content.decode())
        code, error = self._store(message)
        self.on_request()
        if self.mood == "mute":
            raise DeliveryError("It timed out.")
        return f"MSH|^~\\&|EHR||LEWIS||20260101||ACK|1|P|2.5.1\rMSA|{code}|{message['MSH.10']}\rERR|||{error}".encode()

    def statuses(self):
        return [(message["PID.3"], message["OBX.11"]) for message in self.messages.values()]

    def results(self):
        return [each for each in self.orders.values() if each[1]]

    def _store(self, message):
        if self.mood in ("busy", "refusing"):
            return "AR", 207 if self.mood == "busy" else 200
        kind = KINDS.get(message["OBX.11"])
        if not kind and message["OBR.3"] not in self.orders:
            return "AE", 204
        if message["MSH.10"] not in self.messages:
            self.messages[message["MSH.10"]] = message
            result = kind and Result(message["PID.3"], kind, int(message["OBX.5"]), message["OBR.18"])
            study = study_of(message["OBR.18"])
            self.orders[message["OBR.3"]] = study, result
            self.arrivals.append((study, message["PID.3"], result))
        return "AA", 0


class Store(Peer):
    """A FHIR store with transactions, conditional creates and `If-Match`. A patient's record has their ID as its id."""

    destination = {"kind": "fhir", "url": "http://127.0.0.1:1/", "patient_systems": {"HOSP": SYSTEM}}  # noqa: RUF012

    def __init__(self, patients):
        super().__init__()
        self.resources = {}
        for name in (*patients, *(f"{each}-new" for each in patients)):
            record = {"identifier": [{"system": SYSTEM, "value": name}], "birthDate": "1980-05-17"}
            self.resources[f"Patient/{name}"] = {"resourceType": "Patient", "id": name, **record}

    def merge(self, patient, *, undo=False):
        link = [] if undo else [{"type": "replaced-by", "other": {"reference": f"Patient/{patient}-new"}}]
        self.resources[f"Patient/{patient}"] |= {"active": undo, "link": link}

    def results(self):
        found = [self._result_in(each) for each in self._search("Observation", {})]
        return [(study, result) for study, _, result in found if result]

    def valid(self, kind):
        """Return the patients under whom a resource of this kind is valid, once for each."""
        return sorted(_patient_of(each) for each in self._search(kind, {}) if each["status"] != "entered-in-error")

    def transport(self, *_):
        return httpx.MockTransport(self._answer)

    def _answer(self, request):
        if self.mood == "down":
            raise httpx.ConnectError("Refused")
        if self.mood == "busy" or (self.mood == "refusing" and request.method != "GET"):
            return httpx.Response(503 if self.mood == "busy" else 422)
        path = request.url.path.strip("/")
        if request.method == "GET" and "/" in path:
            return httpx.Response(200, json=self.resources[path]) if path in self.resources else httpx.Response(404)
        if request.method == "GET":
            entries = [{"resource": each} for each in self._search(path, request.url.params)]
            return httpx.Response(200, json={"resourceType": "Bundle", "entry": entries})
        body = json.loads(request.content)
        update = {
            "resource": body,
            "request": {"method": "PUT", "url": path, "ifMatch": request.headers.get("If-Match")},
        }
        self.on_request()
        response = self._transact([update] if path else body["entry"])
        self.on_request()
        if self.mood == "mute":
            raise httpx.ReadTimeout("No answer")
        return response

    def _search(self, kind, parameters):
        def tokens(resource):
            return {
                "identifier": [f"{each['system']}|{each['value']}" for each in resource.get("identifier", [])],
                "_tag": [f"{each['system']}|{each['code']}" for each in resource.get("meta", {}).get("tag", [])],
                "part-of": [each.get("reference") for each in resource.get("partOf", [])],
            }

        of_kind = [each for each in self.resources.values() if each["resourceType"] == kind]
        return [each for each in of_kind if all(value in tokens(each)[name] for name, value in parameters.items())]

    def _transact(self, entries):
        answers = []
        for number, entry in enumerate(entries, len(self.resources)):
            request = entry["request"]
            url = request["url"]
            if request["method"] == "PUT":
                if request["ifMatch"] != f'W/"{self.resources[url]["meta"]["versionId"]}"':
                    return httpx.Response(412)
                answers.append({"status": "200", "location": url})
            elif found := "ifNoneExist" in request and self._search(url, dict(parse_qsl(request["ifNoneExist"]))):
                answers.append({"status": "200", "location": f"{url}/{found[0]['id']}"})
            else:
                answers.append({"status": "201", "location": f"{url}/{number}-{len(self.arrivals)}"})
        text = json.dumps([entry["resource"] for entry in entries])
        for entry, answer in zip(entries, answers, strict=True):
            text = text.replace(entry.get("fullUrl", answer["location"]), answer["location"])
        for entry, answer, resource in zip(entries, answers, json.loads(text), strict=True):
            if answer["status"] == "201" or entry["request"]["method"] == "PUT":
                self._write(answer["location"], resource)
        return httpx.Response(200, json={"entry": [{"response": answer} for answer in answers]})

    def _write(self, reference, resource):
        version = int(self.resources.get(reference, {}).get("meta", {}).get("versionId", 0)) + 1
        meta = resource.get("meta", {}) | {"versionId": str(version)}
        self.resources[reference] = resource | {"id": reference.partition("/")[2], "meta": meta}
        if resource["resourceType"] == "Observation":
            self.arrivals.append(self._result_in(resource))

    def _result_in(self, observation):
        accession = observation["basedOn"][0]["identifier"]["value"]
        patient = _patient_of(observation)
        kind = KINDS.get(observation["status"])
        result = kind and Result(patient, kind, observation["valueQuantity"]["value"], accession)
        return study_of(accession), patient, result


def study_of(accession):
    """Return the Study Instance UID, with which these tests' accession numbers begin."""
    return accession.partition("-")[0]


def _patient_of(resource):
    return resource["subject"]["reference"].removeprefix("Patient/").removesuffix("-new")
